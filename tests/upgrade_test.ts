// The files in testdata/released are as version 0.1 wrote or read them. Its hook is tested in git/hook_test.ts.

import assert from "node:assert/strict";
import { renderEvidence } from "../mod.ts";
import { inert, inFolder, ROOT } from "./support/command.ts";
import { parseXml } from "./support/xml.ts";

const pathOf = (name) => `${ROOT}testdata/released/${name}`;
const textOf = (name) => Deno.readTextFileSync(pathOf(name));
const HIDDEN = "a\u200bb\n";
const TOKEN = "<|end|>\n";

Deno.test("a policy of 0.1 gives the report that 0.1 gave", () =>
  inFolder({ "vendor/a": HIDDEN, "a.snap": HIDDEN, "a.js": HIDDEN, "prompts/p": TOKEN, "p": TOKEN }, async (folder) => {
    const { out } = await folder.inert(["check", "--config", pathOf("policy.yaml"), "--format", "json", "."]);
    assert.deepEqual(JSON.parse(out), JSON.parse(textOf("report.json")));
  }));

Deno.test("a record of 0.1 renders with each of its segments and labels", () => {
  const record = JSON.parse(textOf("record.json"));
  const elements = parseXml(renderEvidence(record, textOf("evidence.txt"))).filter(({ attributes }) => attributes.id);
  assert.deepEqual(elements.map(({ name }) => name), record.segments.map(({ kind }) => kind));
});

Deno.test("a record of 0.1 verifies as intact, and made by other rules", async () => {
  assert.equal((await inert(["guard", "verify", pathOf("record.json"), pathOf("evidence.txt")])).code, 3);
});

Deno.test("a prompt dump of 0.1 has the problems that 0.1 found", async () => {
  const { out } = await inert(["prompt", "check", "--format", "json", pathOf("prompts.yaml")]);
  assert.deepEqual(JSON.parse(out), JSON.parse(textOf("prompt-problems.json")));
});
