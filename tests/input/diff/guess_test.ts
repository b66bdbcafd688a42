import assert from "node:assert/strict";
import { testEach } from "../../support/cases.ts";
import { inRepository } from "../../support/command.ts";

testEach("this output is known for a diff", {
  "git show --oneline --stat": "git show --oneline --stat -p",
  "git diff --numstat": "git diff --numstat -p HEAD~",
  "git diff --shortstat": "git diff --shortstat -p HEAD~",
  "git diff --dirstat": "git diff --dirstat -p HEAD~",
  "git diff-tree": "git diff-tree -p HEAD",
  "git log that starts with an empty commit": "git commit -q --allow-empty -m none; git log --oneline -p -2",
  "git show of a tag": "git tag -am one v1; git show v1",
  "GNU diff that starts with a folder": "mkdir -p a/b d/b; diff -uN a d",
}, (command) =>
  inRepository({ "d/x.sh": "ls\n" }, async (folder) => {
    folder.write({ "d/x.sh": "ls\nrm\u00a0-rf x\n" });
    const { out } = await folder.shell(`git commit -qam x; { ${command}; } | qi check --format short -`);
    assert.match(out, /^(?:d\/)?x\.sh:2:3: error/);
  }));

Deno.test("a list of commits alone is plain text", () =>
  inRepository({}, async (folder) => {
    const { out } = await folder.inert(["check", "--format", "short", "-"], { input: "1234567 a\n89abcde a\u200bb\n" });
    assert.match(out, /^<stdin>:2:10: error/);
  }));
