import assert from "node:assert/strict";
import { inert, ROOT } from "../../support/command.ts";

Deno.test("bad arguments get one line and exit 2", async () => {
  for (
    const [args, message] of [
      [["--redable"], /did you mean "--readable"/],
      [["--input", "patch"], /auto, text, diff/],
      [["--encoding", "klingon"], /unknown encoding/],
      [["--fail-on", "hidden"], /hidden-characters/],
      [["--report"], /needs a value/],
      [["no\n::such"], /cannot read no<U\+000A>::such: No such file/],
    ]
  ) {
    const { code, err } = await inert(args);
    assert.equal(code, 2);
    assert.match(err, /^Error: .*\n$/);
    assert.match(err, message);
  }
});

Deno.test("help has examples, and the versions agree", async () => {
  assert.match((await inert(["--help"])).out, /Examples:\n +git log -p/);
  const { out } = await inert(["--version"]);
  for (const file of ["deno.json", "package.json"]) {
    assert.equal(out, `quorum-inert ${JSON.parse(Deno.readTextFileSync(ROOT + file)).version}\n`);
  }
});
