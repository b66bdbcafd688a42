import assert from "node:assert/strict";
import { testEach } from "../support/cases.ts";
import { COMMAND, inRepository, ROOT, text } from "../support/command.ts";

const PLANT = String.raw`printf 'a\342\200\213b\n'`;
const HOOK = ".git/hooks/pre-commit";
const commits = async (folder, script) => (await folder.shell(script)).code === 0;

for (
  const [what, script] of Object.entries({
    "its name": '#!/bin/sh\ncase "$0" in */pre-commit) test ! -e forbidden;; esac\n',
    "its source file": "#!/usr/bin/env bash\n[[ ${BASH_SOURCE[0]} != */pre-commit ]] || exec test ! -e forbidden\n",
  })
) {
  Deno.test(`a hook that looks at ${what} still works, and is put back as it was`, () =>
    inRepository({ a: "x\n" }, async (folder) => {
      folder.write({ [HOOK]: script });
      await folder.must(`chmod +x ${HOOK}; qi hook install; qi hook install; echo y > a; git commit -qam y`);
      assert.ok(!await commits(folder, "touch forbidden; echo z > a; git commit -am z"));
      assert.ok(!await commits(folder, `rm forbidden; ${PLANT} > a; git commit -am z`));
      await folder.must("qi hook uninstall");
      assert.equal(text(folder.read(HOOK)), script);
    }));
}

Deno.test("what an existing hook stages is checked", () =>
  inRepository({ a: "x\n" }, async (folder) => {
    folder.write({ [HOOK]: `#!/bin/sh\n${PLANT} > b; git add b; exit 0\n` });
    await folder.must(`chmod +x ${HOOK}; qi hook install`);
    assert.ok(!await commits(folder, "git commit --allow-empty -m x"));
  }));

for (
  const [what, setup] of Object.entries({
    "in another language": `printf '#!/usr/bin/env python3\\n' > ${HOOK}; chmod +x ${HOOK}`,
    "that is a symlink": `ln -s ../../hooks/pre-commit ${HOOK}`,
    "that is switched off": `cp hooks/pre-commit ${HOOK}; chmod -x ${HOOK}`,
    "that is tracked": "git config core.hooksPath hooks",
  })
) {
  Deno.test(`install leaves a hook ${what}, and prints the line to add`, () =>
    inRepository({ "hooks/pre-commit": "#!/bin/sh\ntrue\n" }, async (folder) => {
      const listing = "ls -l hooks .git/hooks; cat hooks/*";
      const before = await folder.must(`chmod +x hooks/*; ${setup}; ${listing}`);
      const { code, err } = await folder.inert(["hook", "install"]);
      assert.equal(code, 2);
      assert.match(err, /nothing was written.*quorum-inert check --staged/);
      assert.equal(await folder.must(listing), before);
    }));
}

const EARLIER = "#!/bin/sh\necho ran >> log\n";
const withFirstHook = (use) =>
  inRepository({ a: "x\n" }, async (folder) => {
    const released = Deno.readTextFileSync(`${ROOT}testdata/released/pre-commit`);
    const command = COMMAND.filter((word) => !/^--allow-(?:write|env)/.test(word)).map((word) => `'${word}'`).join(" ");
    folder.write({
      [HOOK]: released.replace("set -- quorum-inert", `set -- ${command}`),
      [`${HOOK}.before-quorum-inert`]: EARLIER,
    });
    await folder.must(`chmod +x ${HOOK}*`);
    await use(folder);
  });

Deno.test("the hook of version 0.1 still blocks", () =>
  withFirstHook(async (folder) => assert.match((await folder.shell(`${PLANT} > a; git commit -am x`)).err, /U\+200B/)));

Deno.test("the hook of version 0.1 can be uninstalled", () =>
  withFirstHook(async (folder) => {
    await folder.must("qi hook uninstall");
    assert.equal(text(folder.read(HOOK)), EARLIER);
  }));

Deno.test("installing over the hook of version 0.1 gives the earlier hook its name back", () =>
  withFirstHook(async (folder) => {
    await folder.must(`qi hook install; test ! -e ${HOOK}.before-quorum-inert; echo y > a; git commit -qam y`);
    assert.equal(text(folder.read("log")), "ran\n");
    assert.ok(!await commits(folder, `${PLANT} > a; git commit -am x`));
  }));

Deno.test("a checkout with core.autocrlf keeps the scripts' line ends", () =>
  inRepository({}, async (folder) => {
    const found = await folder.must(`cp -r ${ROOT}{hooks,bin,.gitattributes} .; git add -A; git commit -qm copy
      git clone -q -c core.autocrlf=true . clone; grep -rl $'\\r' clone/hooks clone/bin || true`);
    assert.equal(found, "");
  }));

testEach("hook run blocks when the framework starts it in a subfolder", {
  "for a commit": "GIT_INDEX_FILE=$PWD/../.git/index qi hook run a",
  "for a push": "git commit -qm x; PRE_COMMIT_FROM_REF=HEAD~ PRE_COMMIT_TO_REF=HEAD qi hook run a",
  "for all files": "git commit -qm x; qi hook run a",
}, (script) =>
  inRepository({ "sub/a": "x\n" }, async (folder) => {
    await folder.must(`${PLANT} > sub/a; git add -A`);
    assert.equal((await folder.shell(`cd sub; ${script}`)).code, 1);
  }));

Deno.test("hook run checks a symlink's target, and does not follow it", () =>
  inRepository({}, async (folder) => {
    await folder.must(`ln -s "$(${PLANT})" link; git add -A; git commit -qm x`);
    assert.match((await folder.inert(["hook", "run", "link"])).out, /link:1:2: error/);
  }));

testEach("installing again is refused for a hook", {
  "that is switched off": { setup: "chmod -x hooks/pre-commit", message: /chmod \+x/ },
  "that is now tracked": { setup: "git add hooks", message: /tracked by git/ },
}, ({ setup, message }) =>
  inRepository({}, async (folder) => {
    await folder.must(`git config core.hooksPath hooks; qi hook install; ${setup}`);
    const { code, err } = await folder.inert(["hook", "install"]);
    assert.equal(code, 2);
    assert.match(err, message);
  }));
