import assert from "node:assert/strict";
import "ajv";
import Ajv from "ajv-draft-04";
import addFormats from "ajv-formats";
import schema from "sarif-schema" with { type: "json" };
import { OPTIONS } from "../../src/commands/cli/option_table.ts";
import { inFolder } from "../support/command.ts";
import { ciCommandIn, HIDDEN } from "../support/hostile.ts";

const BAD = "let a\u200bb = 1\n";

const HOSTILE = { "::a,\n##[x] %.js": `${BAD}${BAD}##[x] <|end|>\n`, "b.bin": "\0".repeat(99) };
const reportAs = (format) =>
  inFolder(HOSTILE, async (folder) => (await folder.inert(["check", "--format", format, "."])).out);

for (const format of OPTIONS.format.choices) {
  Deno.test(`a report is inert: ${format}`, async () => {
    const report = await reportAs(format);
    assert.match(report, /hidden-characters/);
    assert.doesNotMatch(report.replace(/[\t\n]/g, ""), HIDDEN);
    assert.equal(ciCommandIn(format === "github" ? report.replace(/^::(?:error|warning) /gm, "") : report), undefined);
  });
}

Deno.test("SARIF is valid by its schema", async () => {
  const ajv = new Ajv({ strict: false, unicodeRegExp: false });
  addFormats(ajv);
  assert.ok(ajv.validate(schema, JSON.parse(await reportAs("sarif"))), ajv.errorsText());
});

Deno.test("GitLab's fingerprints differ for findings that are alike", async () => {
  assert.equal(new Set(JSON.parse(await reportAs("gitlab")).map(({ fingerprint }) => fingerprint)).size, 4);
});

Deno.test("an annotation escapes a file's name", async () => {
  assert.equal(
    (await reportAs("github")).split("\n")[2],
    "::error file=<U+003A>%3Aa%2C<U+000A>##<U+005B>x] %25.js,line=1,col=6,endColumn=7,title=hidden-characters::" +
      "<U+003A>:a,<U+000A>##<U+005B>x] %25.js:1: Hidden character U+200B. (error 2 of 3)",
  );
});
