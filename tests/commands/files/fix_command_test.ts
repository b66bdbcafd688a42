import assert from "node:assert/strict";
import { inFolder, inRepository, latin1 } from "../../support/command.ts";

const BAD = "let a\u200bb = 1\n";
const namedCommand = (report) => /"quorum-inert (fix.*?)" /.exec(report)?.[1];

for (const commit of ["git commit -am x", 'git commit -m x "it\'s.js"', "git add . && git commit -m x"]) {
  Deno.test(`the named command unblocks ${commit}, from a subfolder`, () =>
    inRepository({ "d/it's.js": "" }, async (folder) => {
      folder.write({ "d/it's.js": BAD });
      const { err } = await folder.shell(`qi hook install; cd d; ${commit}`);
      await folder.must(`cd d; qi ${namedCommand(err)}; ${commit}`);
      assert.equal(await folder.must('git show "HEAD:d/it\'s.js"'), "let ab = 1\n");
    }));
}

Deno.test("the named command keeps --strict, and no name is read as an option", () =>
  inFolder({ "-a.js": "// \u0646\u200c\u0647\n" }, async (folder) => {
    const { out } = await folder.inert(["check", "--strict", "."]);
    await folder.must(`qi ${namedCommand(out)}; qi check --strict .`);
  }));

Deno.test("fix is not recommended where it would change nothing", () =>
  inFolder({
    "a.sh": 'echo "a\u200bb"\n',
    "b.js": "// \x1b\n",
    "c.js": latin1("// \xe9 a\xe2\x80\x8bb\n"),
    "d\u200b.js": "",
  }, async (folder) => {
    const { code, out } = await folder.inert(["check", "."]);
    assert.equal(code, 1);
    assert.equal(namedCommand(out), undefined);
    assert.equal(namedCommand((await folder.inert(["check", "-"], { input: BAD })).out), undefined);
  }));
