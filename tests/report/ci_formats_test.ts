import assert from "node:assert/strict";
import { inRepository } from "../support/command.ts";

const inSubfolder = (use) =>
  inRepository({ "sub/a.js": "a\u200bb\n".repeat(12) }, (folder) => {
    const report = async (format) => (await folder.shell(`cd sub; qi check --format ${format} a.js`)).out;
    return use(report, folder);
  });

Deno.test("an annotation gives its place from the root, and the total", () =>
  inSubfolder(async (report) => {
    assert.match(await report("github"), /^::error file=sub\/a\.js,.*::sub\/a\.js:1: .*\(error 1 of 12\)\n/);
  }));

Deno.test("GitLab's paths start at the root", () =>
  inSubfolder(async (report) => assert.equal(JSON.parse(await report("gitlab"))[0].location.path, "sub/a.js")));

Deno.test("SARIF's paths start at the root, and its fingerprints differ and survive a move", () =>
  inSubfolder(async (report, folder) => {
    const results = async () => JSON.parse(await report("sarif")).runs[0].results;
    const fingerprints = async () => (await results()).map((result) => Object.values(result.partialFingerprints)[0]);
    assert.equal((await results())[0].locations[0].physicalLocation.artifactLocation.uri, "sub/a.js");
    const before = await fingerprints();
    assert.equal(new Set(before).size, 12);
    await folder.must("sed -i 1i// sub/a.js");
    assert.deepEqual(await fingerprints(), before);
  }));
