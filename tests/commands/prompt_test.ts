import assert from "node:assert/strict";
import { testEach } from "../support/cases.ts";
import { inert, inFolder, utf16 } from "../support/command.ts";
import { ciCommandIn } from "../support/hostile.ts";
import { parseXml } from "../support/xml.ts";

const HOSTILE = "\n::a ##[b] <c>\t\u2714\ufe0f ##\u200b";

testEach("prompt wrap leaves no CI command", { "in a tag": "--tag", "in a fence": "--fence" }, async (option) => {
  const { out } = await inert(["prompt", "wrap", option, "post"], { input: HOSTILE });
  assert.match(out, /U\+200B/);
  assert.equal(ciCommandIn(out), undefined);
});

Deno.test("prompt wrap keeps the text and the attributes exact", async () => {
  const { out } = await inert(["prompt", "wrap", "--tag", "post", "--attr", "id=7=8"], { input: HOSTILE });
  const text = HOSTILE.replace("\u200b", "[U+200B]");
  assert.deepEqual(parseXml(out), [{ name: "post", attributes: { id: "7=8" }, text }]);
});

const PROMPTS = {
  "p/dump.YAML": utf16("prompts:\r\n  - { name: a, file: a.txt }\r\n"),
  "p/a.txt": "\ufeffx\r\nPick 7 of {N}.",
};

testEach("prompt check reads", {
  "a dump": { file: "p/dump.YAML", expected: ["a:2:typed-number", "a:2:unfilled-placeholder"] },
  "a template": { file: "p/a.txt", expected: ["p/a.txt:2:typed-number"] },
}, ({ file, expected }) =>
  inFolder(PROMPTS, async (folder) => {
    const { code, out } = await folder.inert(["prompt", "check", "--format", "json", file]);
    assert.equal(code, 1);
    assert.deepEqual(JSON.parse(out).map(({ prompt, line, rule }) => `${prompt}:${line}:${rule}`), expected);
  }));

Deno.test("a dump's misspelt key gets a suggestion", () =>
  inFolder({ "bad.json": '{"promts": []}' }, async (folder) => {
    const { err } = await folder.inert(["prompt", "check", "bad.json"]);
    assert.match(err, /promts: unknown key; did you mean "prompts"/);
  }));

Deno.test("a missing file gives no report that looks clean", async () => {
  assert.equal((await inert(["prompt", "check", "--format", "json", "gone"])).out, "");
});

Deno.test("a template is no dump for holding a line that starts with its key", async () => {
  const result = await inert(["prompt", "check", "-"], { input: "Answer these\nprompts: a: b\n" });
  assert.deepEqual(result, { code: 0, out: "0 problem(s) in 1 prompt(s).\n", err: "" });
});

Deno.test("a dump on standard input is known by its first key", async () => {
  const input = "# mine\n\nstale: [old]\nprompts: [{ name: a, template: old }]\n";
  assert.match((await inert(["prompt", "check", "-"], { input })).out, /stale-wording/);
});

Deno.test("millions of empty lines are read", async () => {
  assert.equal((await inert(["prompt", "check", "-"], { input: `${"\r\n".repeat(5_000_000)}x` })).code, 0);
});

testEach("an option of the other action is refused", {
  wrap: ["--kind", "tool"],
  check: ["--tag", "post"],
}, async (option, action) => {
  assert.match((await inert(["prompt", action, ...option, "-"], { input: "a" })).err, /^Error: --\w+ is for prompt/);
});
