import assert from "node:assert/strict";
import { testEach } from "../support/cases.ts";
import { bytes, inert, inFolder, latin1, utf16 } from "../support/command.ts";

const BAD = "let a\u200bb = 1\n";
const IMAGE = Uint8Array.from({ length: 999 }, (_, index) => index * 137);

testEach("a few bytes do not make a binary", {
  "a NUL": { content: `\0${BAD}` },
  "a GIF's start": { content: `GIF89a=1;${BAD}` },
  "a false UTF-16 mark": { content: new Uint8Array([0xff, 0xfe, ...bytes(BAD)]) },
  "NULs after code": { name: "a.js", content: BAD + "\0".repeat(5000) },
  "controls after a script": { content: `#!/bin/sh\n${BAD}${"\x01".repeat(5000)}` },
  "UTF-16": { content: utf16(BAD) },
  "UTF-16 without a mark": { content: utf16(BAD).subarray(2) },
  "a legacy encoding": { content: new Uint8Array([...Array(50).fill(0xe0), ...bytes(BAD)]) },
}, ({ name = "a", content }) =>
  inFolder({ [name]: content }, async (folder) => {
    const { findings, unscanned } = await folder.report(["."]);
    assert.ok(findings.length > 0);
    assert.deepEqual(unscanned, []);
  }));

Deno.test("a binary is listed as unscanned, and passes", () =>
  inFolder({ image: IMAGE }, async (folder) => {
    const { code, unscanned } = await folder.report(["."]);
    assert.equal(code, 0);
    assert.deepEqual(unscanned, [{ file: "image", reason: "binary" }]);
  }));

Deno.test("a missing file is not clean", async () => assert.equal((await inert(["check", "gone"])).code, 2));

testEach("a diff that leaves out a file's text is not clean", {
  "a file on one side": "Only in new: a\n",
  "source called binary": "Binary files a/n.js and b/n.js differ\n",
  "source with no ending called binary": "Binary files a/Gemfile and b/Gemfile differ\n",
}, async (input) => assert.equal((await inert(["check"], { input })).code, 2));

Deno.test("an empty pipe with no path asks what is meant", async () => {
  assert.match((await inert(["check"], { input: "" })).err, /pass - .* or \./);
});

Deno.test("an empty pipe that is named is clean", async () => {
  assert.equal((await inert(["check", "-"], { input: "" })).code, 0);
});

Deno.test("UTF-16 that is cut off is named", async () => {
  assert.match((await inert(["check", "-"], { input: latin1("\xff\xfea\0b") })).err, /may not be valid/);
});

Deno.test("--staged outside a repository gives git's reason", () =>
  inFolder({}, async (folder) => {
    assert.match((await folder.inert(["check", "--staged"])).err, /^Error: git .* failed: .*not a git repository/);
  }));
