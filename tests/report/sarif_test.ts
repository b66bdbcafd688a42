import assert from "node:assert/strict";
import { inert, inRepository } from "../support/command.ts";

const FILES = { "sub/a.js": "a\u200bb\n".repeat(12) };

async function resultsIn(folder) {
  const { out } = await folder.shell("cd sub; qi check --format sarif a.js");
  return JSON.parse(out).runs[0].results;
}

async function fingerprintsIn(folder) {
  return (await resultsIn(folder)).map((result) => Object.values(result.partialFingerprints)[0]);
}

Deno.test("a path starts at the root", () =>
  inRepository(FILES, async (folder) => {
    const [{ locations }] = await resultsIn(folder);
    assert.equal(locations[0].physicalLocation.artifactLocation.uri, "sub/a.js");
  }));

Deno.test("fingerprints differ for findings that are alike", () =>
  inRepository(FILES, async (folder) => assert.equal(new Set(await fingerprintsIn(folder)).size, 12)));

Deno.test("fingerprints survive a move to another line", () =>
  inRepository(FILES, async (folder) => {
    const before = await fingerprintsIn(folder);
    await folder.must("sed -i 1i// sub/a.js");
    assert.deepEqual(await fingerprintsIn(folder), before);
  }));

Deno.test("a file that could not be read makes the run unsuccessful", async () => {
  const { out } = await inert(["check", "--format", "sarif", "gone"]);
  assert.equal(JSON.parse(out).runs[0].invocations[0].executionSuccessful, false);
});
