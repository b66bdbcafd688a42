import assert from "node:assert/strict";
import { inRepository } from "../../support/command.ts";

const BAD = "let a\u200bb = 1\n";

Deno.test("a range that changes the policy is told to merge that first", () =>
  inRepository({ a: "" }, async (folder) => {
    folder.write({ a: BAD, ".quorum-inert.yaml": "ignore: [a]\n" });
    const { code, err } = await folder.shell("git add -A; git commit -qm x; qi check --range HEAD~..HEAD");
    assert.equal(code, 1);
    assert.match(err, /changes \.quorum-inert\.yaml.*merge the policy first/);
  }));

Deno.test("a policy that is not staged is pointed out", () =>
  inRepository({ a: "" }, async (folder) => {
    folder.write({ a: BAD, ".quorum-inert.yaml": "ignore: [a]\n" });
    assert.match((await folder.shell("git add a; qi check --staged")).out, /stage it first/);
  }));
