import assert from "node:assert/strict";
import { bytes, inFolder, latin1, utf16 } from "../support/command.ts";

const BAD = "let a\u200bb = 1\n";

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
