import assert from "node:assert/strict";
import "ajv";
import Ajv from "ajv-draft-04";
import addFormats from "ajv-formats";
import schema from "sarif-schema" with { type: "json" };
import { OPTIONS } from "../../src/commands/cli/option_table.ts";
import { inFolder } from "../support/command.ts";
import { ciCommandIn, HIDDEN } from "../support/hostile.ts";

const BAD = "let a\u200bb = 1\n";

Deno.test("the text report reads like a compiler's", () =>
  inFolder({ "a.js": "\t\u65e5\u672c = 'x\u{e0068}\u{e0069}'\r\n" }, async (folder) => {
    assert.deepEqual((await folder.inert(["check", "a.js"])).out.split("\n"), [
      "a.js:1:9: error: hidden-characters: U+E0068 TAG LATIN SMALL LETTER H, U+E0069 TAG LATIN SMALL LETTER I",
      " 1 | \u65e5\u672c = 'x<U+E0068><U+E0069>'",
      "   |          ^^^^^^^^^^^^^^^^^^",
      '   = it spells "hi" (tag-characters)',
      "   = help: remove it, or write it as an escape, such as \\u{e0068}",
      '   = help: or add to "allow" in .quorum-inert.yaml: { paths: ["a.js"], characters: [U+E0068, U+E0069] }',
      "",
      '"quorum-inert fix a.js" removes or escapes what it safely can, and says what it leaves.',
      "1 error, 0 warnings; 1 file scanned, 0 ignored, 0 unscanned.",
      "",
    ]);
  }));

Deno.test("every format is inert, and valid for its consumer", () =>
  inFolder({ "::a,\n##[x] %.js": `${BAD}${BAD}##[x] <|end|>\n`, "b.bin": "\0".repeat(99) }, async (folder) => {
    const reports = {};
    for (const format of OPTIONS.format.choices) {
      const { out } = await folder.inert(["check", "--format", format, "."]);
      reports[format] = out;
      assert.doesNotMatch(out.replace(/[\t\n]/g, ""), HIDDEN);
      assert.equal(ciCommandIn(format === "github" ? out.replace(/^::(?:error|warning) /gm, "") : out), undefined);
    }
    const ajv = new Ajv({ strict: false, unicodeRegExp: false });
    addFormats(ajv);
    assert.ok(ajv.validate(schema, JSON.parse(reports.sarif)), ajv.errorsText());
    assert.equal(new Set(JSON.parse(reports.gitlab).map(({ fingerprint }) => fingerprint)).size, 4);
    assert.equal(
      reports.github.split("\n")[2],
      "::error file=<U+003A>%3Aa%2C<U+000A>##<U+005B>x] %25.js,line=1,col=6,endColumn=7,title=hidden-characters::<U+003A>:a,<U+000A>##<U+005B>x] %25.js:1: Hidden character U+200B. (error 2 of 3)",
    );
  }));
