import assert from "node:assert/strict";
import { testEach } from "../../support/cases.ts";
import { inert, ROOT } from "../../support/command.ts";

testEach("a bad argument gets one line and exit 2", {
  "a misspelt option": { args: ["--redable"], message: /did you mean "--readable"/ },
  "an unknown choice": { args: ["--input", "patch"], message: /auto, text, diff/ },
  "an unknown encoding": { args: ["--encoding", "klingon"], message: /unknown encoding/ },
  "an unknown code": { args: ["--fail-on", "hidden"], message: /hidden-characters/ },
  "a missing value": { args: ["--report"], message: /needs a value/ },
  "a name with a CI command": { args: ["no\n::such"], message: /cannot read no<U\+000A>::such: No such file/ },
}, async ({ args, message }) => {
  const { code, err } = await inert(args);
  assert.equal(code, 2);
  assert.match(err, /^Error: .*\n$/);
  assert.match(err, message);
});

Deno.test("help has examples", async () => assert.match((await inert(["--help"])).out, /Examples:\n +git log -p/));

testEach("--version agrees with", { Deno: "deno.json", npm: "package.json" }, async (file) => {
  const { version } = JSON.parse(Deno.readTextFileSync(ROOT + file));
  assert.equal((await inert(["--version"])).out, `quorum-inert ${version}\n`);
});
