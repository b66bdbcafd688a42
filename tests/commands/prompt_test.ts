import assert from "node:assert/strict";
import { inert, inFolder, utf16 } from "../support/command.ts";
import { ciCommandIn } from "../support/hostile.ts";
import { parseXml } from "../support/xml.ts";

Deno.test("prompt wrap is inert and exact", async () => {
  const input = "::a ##[b] <c>\t\u2714\ufe0f ##\u200b";
  const { out } = await inert(["prompt", "wrap", "--tag", "post", "--attr", "id=7=8"], { input: `\n${input}` });
  assert.equal(ciCommandIn(out), undefined);
  assert.deepEqual(parseXml(out), [{
    name: "post",
    attributes: { id: "7=8" },
    text: `\n${input.replace("\u200b", "[U+200B]")}`,
  }]);
  assert.equal(ciCommandIn((await inert(["prompt", "wrap", "--fence", "log"], { input })).out), undefined);
});

Deno.test("prompt check reads dumps and templates", () =>
  inFolder({
    "p/dump.YAML": utf16("prompts:\r\n  - { name: a, file: a.txt }\r\n"),
    "p/a.txt": "\ufeffx\r\nPick 7 of {N}.",
    "bad.json": '{"promts": []}',
  }, async (folder) => {
    const { code, out } = await folder.inert(["prompt", "check", "--format", "json", "p/dump.YAML", "p/a.txt"]);
    assert.deepEqual([code, ...JSON.parse(out).map(({ prompt, line, rule }) => `${prompt}:${line}:${rule}`)], [
      1,
      "a:2:typed-number",
      "a:2:unfilled-placeholder",
      "p/a.txt:2:typed-number",
    ]);
    assert.match(
      (await folder.inert(["prompt", "check", "bad.json"])).err,
      /promts: unknown key; did you mean "prompts"/,
    );
  }));

Deno.test("a template is no dump for holding a line that starts with its key", async () => {
  const { code, out } = await inert(["prompt", "check", "-"], { input: "Answer these\nprompts: a: b\n" });
  assert.deepEqual([code, out], [0, "0 problem(s) in 1 prompt(s).\n"]);
});

Deno.test("a dump on standard input is known by its first key", async () => {
  const input = "# mine\n\nstale: [old]\nprompts: [{ name: a, template: old }]\n";
  assert.match((await inert(["prompt", "check", "-"], { input })).out, /stale-wording/);
});
