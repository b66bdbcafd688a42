import assert from "node:assert/strict";
import { inRepository } from "../support/command.ts";

Deno.test("an annotation gives its place from the root, and the total", () =>
  inRepository({ "sub/a.js": "a\u200bb\n".repeat(12) }, async (folder) => {
    const { out } = await folder.shell("cd sub; qi check --format github a.js");
    assert.match(out, /^::error file=sub\/a\.js,.*::sub\/a\.js:1: .*\(error 1 of 12\)\n/);
  }));
