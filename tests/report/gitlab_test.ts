import assert from "node:assert/strict";
import { inRepository } from "../support/command.ts";

Deno.test("a path starts at the root", () =>
  inRepository({ "sub/a.js": "a\u200bb\n" }, async (folder) => {
    const { out } = await folder.shell("cd sub; qi check --format gitlab a.js");
    assert.equal(JSON.parse(out)[0].location.path, "sub/a.js");
  }));
