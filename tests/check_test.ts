import assert from "node:assert/strict";
import "ajv";
import Ajv from "ajv-draft-04";
import addFormats from "ajv-formats";
import schema from "sarif-schema" with { type: "json" };
import { bytes, inFolder, inRepository, latin1, utf16 } from "./support/command.ts";
import { ciCommandIn, HIDDEN } from "./support/hostile.ts";

const BAD = "let a\u200bb = 1\n";

const IGNORING = {
  ".gitignore": "*.log\nout/\n",
  ".env": BAD,
  "a.log": BAD,
  "out/a": BAD,
  "src/.gitignore": "!b.log\n",
  "src/b.log": BAD,
};

Deno.test("in a repository, folders honour .gitignore, scan dotfiles and do not follow links", () =>
  inRepository(IGNORING, async (folder) => {
    await folder.must("ln -s out link");
    const { places, unscanned } = await folder.report([]);
    assert.deepEqual(places, [".env:1", "src/b.log:1"]);
    assert.deepEqual(unscanned, [{ file: "link", reason: "symlink" }]);
    assert.deepEqual((await folder.report(["./a.log", "out"])).places, ["a.log:1", "out/a:1"]);
    await folder.must("git add -f out/a");
    folder.write({ "out/b": BAD });
    assert.deepEqual((await folder.report(["."])).places, [".env:1", "out/a:1", "src/b.log:1"]);
    assert.deepEqual((await folder.report(["out"])).places, ["out/a:1", "out/b:1"]);
  }));

Deno.test("outside a repository, no .gitignore exempts anything", () =>
  inFolder(IGNORING, async (folder) => {
    assert.deepEqual((await folder.report(["."])).places, [".env:1", "a.log:1", "out/a:1", "src/b.log:1"]);
  }));

Deno.test("a download cannot exempt itself by posing as a repository or a submodule", () =>
  inRepository({}, async (folder) => {
    folder.write({ "own/.gitignore": "*\n", "own/a": BAD, "posing/.git": "gitdir: gone\n", "posing/a": BAD });
    await folder.must("git -C own init -q");
    assert.deepEqual((await folder.report(["."])).places, ["own/a:1", "posing/a:1"]);
    assert.deepEqual((await folder.report(["own"])).places, ["own/a:1"]);
  }));

Deno.test("the policy's prose key makes a slip a warning", () =>
  inFolder({ ".quorum-inert.yaml": "prose: [strings]\n", "strings/de.js": "x = 'Do\u00adnau'\n" }, async (folder) => {
    const { code, findings } = await folder.report(["."]);
    assert.deepEqual([code, findings[0].severity], [0, "warning"]);
  }));

Deno.test("a few bytes do not make a binary", () =>
  inFolder({
    nul: `\0${BAD}`,
    gif: `GIF89a=1;${BAD}`,
    mark: new Uint8Array([0xff, 0xfe, ...bytes(BAD)]),
    "padded.js": BAD + "\0".repeat(5000),
    script: `#!/bin/sh\n${BAD}${"\x01".repeat(5000)}`,
    wide: utf16(BAD),
    unmarked: utf16(BAD).subarray(2),
    legacy: new Uint8Array([...Array(50).fill(0xe0), ...bytes(BAD)]),
    image: Uint8Array.from({ length: 999 }, (_, index) => index * 137),
  }, async (folder) => {
    const { findings, unscanned } = await folder.report(["."]);
    assert.deepEqual([...new Set(findings.map(({ file }) => file))], [
      "gif",
      "legacy",
      "mark",
      "nul",
      "padded.js",
      "script",
      "unmarked",
      "wide",
    ]);
    assert.deepEqual(unscanned, [{ file: "image", reason: "binary" }]);
    assert.equal((await folder.report(["image"])).code, 0);
  }));

Deno.test("what could not be read is not clean", () =>
  inFolder({}, async (folder) => {
    assert.equal((await folder.inert(["check", "gone"])).code, 2);
    assert.match((await folder.inert(["check"], { input: "" })).err, /pass - .* or \./);
    assert.equal((await folder.inert(["check", "-"], { input: "" })).code, 0);
    assert.equal((await folder.inert(["check"], { input: "Only in new: a\n" })).code, 2);
    assert.equal((await folder.inert(["check"], { input: "Binary files a/n.js and b/n.js differ\n" })).code, 2);
    assert.equal((await folder.inert(["check"], { input: "Binary files a/Gemfile and b/Gemfile differ\n" })).code, 2);
    assert.equal((await folder.inert(["prompt", "check", "--format", "json", "gone"])).out, "");
    assert.match((await folder.inert(["check", "-"], { input: latin1("\xff\xfea\0b") })).err, /may not be valid/);
    assert.match((await folder.inert(["check", "--staged"])).err, /^Error: git .* failed: .*not a git repository/);
  }));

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
    for (const format of ["text", "json", "sarif", "gitlab", "github"]) {
      const { out } = await folder.inert(["check", "--format", format, "."]);
      assert.doesNotMatch((reports[format] = out).replaceAll("\n", ""), HIDDEN);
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

const POLICY =
  'fail-on: [ai-addressed-text]\nignore: ["vendor/**"]\nallow:\n  - paths: ["**/*.snap"]\n    characters: [U+200B]\n  - paths: [prompts]\n    rules: [chat-template-token]\n';

Deno.test("a policy reads the same however it was saved", async () => {
  const files = { "vendor/a": BAD, "x/.a.snap": `${BAD}\u202e`, "prompts/p": "<|end|>", "p": "<|end|>" };
  for (
    const policy of [
      POLICY,
      `\ufeff${POLICY.replaceAll("\n", "\r\n").replace("U+200B", "u+200b")}`,
      utf16(POLICY),
      POLICY.replace("[U+200B]", "[\n      U+200B,\n    ]"),
      `# note\n${POLICY}`.replaceAll("\n", "\r"),
    ]
  ) {
    await inFolder({ ...files, ".quorum-inert.yaml": policy }, async (folder) => {
      assert.deepEqual((await folder.report(["p", "prompts", "vendor", "x"])).places, ["p:1", "x/.a.snap:2"]);
      assert.equal((await folder.report(["p"])).code, 1);
    });
  }
});

Deno.test("only --config gives stdin a policy, and the printed policy reads back", () =>
  inFolder({ ".quorum-inert.yaml": "fail-on: [none]\n" }, async (folder) => {
    assert.equal((await folder.inert(["check", "-"], { input: BAD })).code, 1);
    folder.write({ "p.yaml": (await folder.inert(["check", "--print-config"])).out });
    assert.equal((await folder.inert(["check", "--config", "p.yaml", "-"], { input: BAD })).code, 0);
  }));

Deno.test("every problem of a policy is reported", () =>
  inFolder(
    { "p.yaml": "stict: true\nignroe: []\nallow:\n  - characters: [200B]\n    rules: [overide]\n" },
    async (folder) => {
      assert.deepEqual((await folder.inert(["check", "--config", "p.yaml", "."])).err.split("\n"), [
        'Error: p.yaml: allow[0].characters[0]: "200B" must be written like U+200B, or like U+2066-U+2069',
        'Error: p.yaml: allow[0].rules[0]: "overide" is not known; did you mean "override"?',
        'Error: p.yaml: stict: unknown key; did you mean "strict"?',
        'Error: p.yaml: ignroe: unknown key; did you mean "ignore"?',
        "",
      ]);
    },
  ));
