import assert from "node:assert/strict";
import { inRepository, utf16 } from "../support/command.ts";

const OLD = "old\u200b\nkeep\n" + "filler\n".repeat(9);
const BAD = "a\u200bb\n";
const PLANT = String.raw`printf 'a\342\200\213b\n'`;

// Each of these hides or alters a line in `git diff --cached`.
for (
  const [cause, setup] of Object.entries({
    "colour": "git config color.ui always",
    "an external diff": "git config diff.external true; export GIT_EXTERNAL_DIFF=true",
    "textconv": "git config diff.x.textconv true; echo '* diff=x' > .git/info/attributes",
    "diff.relative": "git config diff.relative true; mkdir sub; cd sub",
    "other prefixes": "git config diff.noprefix true; git config diff.mnemonicPrefix true",
    "a missing order file": "git config diff.orderFile gone",
    "copy detection": "git config diff.renames copies",
    "ignored submodules": "git config diff.ignoreSubmodules all",
    "the -diff attribute": "echo '* -diff' > .gitattributes; git add .gitattributes",
    "a size threshold": "git config core.bigFileThreshold 1; git config diff.default.binary true",
    "a replace ref": "git replace $(git rev-parse :a) $(git rev-parse HEAD:a)",
    "intent to add": `${PLANT} > later; git add -N later`,
    "quoting and blank rows": "git config core.quotePath false; git config diff.suppressBlankEmpty true",
    "more context": "export GIT_DIFF_OPTS=-u9",
    "a clean working copy": "git show HEAD:a > a",
    "a file named HEAD": "touch HEAD; git add HEAD",
  })
) {
  Deno.test(`--staged finds the added line despite ${cause}`, () =>
    inRepository({ a: OLD }, async (folder) => {
      const { code, out } = await folder.shell(`${PLANT} >> a; git add a; ${setup}; qi check --staged --format json`);
      assert.deepEqual([code, JSON.parse(out).findings.map(({ file, line }) => [file, line])], [1, [["a", 12]]]);
    }));
}

Deno.test("a first commit is checked: NUL, UTF-16, links, submodules and SHA-256", () =>
  inRepository({}, async (folder) => {
    folder.write({
      nul: `\0\n${BAD}`,
      raw: utf16(BAD),
      "x.enc": utf16(BAD),
      ".gitattributes": "*.enc working-tree-encoding=UTF-16\n",
    });
    await folder.must(`rm -rf .git; git init -q --object-format=sha256; ln -s "$(${PLANT})" link; git add -A
      git update-index --add --cacheinfo "160000,${
      "1".repeat(64)
    },$(${PLANT})"; git config -f .gitmodules submodule.x.ignore all`);
    const { places, unscanned } = await folder.report(["--staged"]);
    assert.deepEqual(places, ["a\u200bb:undefined", "link:1", "nul:1", "nul:2", "raw:1", "x.enc:1"]);
    assert.deepEqual(unscanned, [{ file: "a\u200bb", reason: "submodule" }]);
  }));

Deno.test("only added lines and new names count", () =>
  inRepository(
    { a: OLD, "n\u200b": "x\n", "vendor/v": BAD, ".quorum-inert.yaml": "ignore: [vendor]\n" },
    async (folder) => {
      folder.write({ "n\u200b": "y\n" });
      await folder.must("git mv a b; echo more >> b; git add -A");
      assert.equal((await folder.report(["--staged"])).code, 0);
      folder.write({ b: `top\nold\u200b\nnew\n\n${OLD}` });
      await folder.must("git mv vendor/v v; git add -A");
      assert.deepEqual((await folder.report(["--staged"])).places, ["b:2", "v:1"]);
    },
  ));

Deno.test("a range counts from the merge base, under A's policy", () =>
  inRepository({ a: OLD }, async (folder) => {
    await folder.must(`git checkout -qb side; ${PLANT} > b; echo 'ignore: [b]' > .quorum-inert.yaml; git add -A`);
    assert.match((await folder.report(["--staged"])).err, /^warning: this commit changes \.quorum-inert\.yaml/);
    await folder.must(
      "git commit -qm side; git checkout -q main; echo > a; git commit -qam clean; git clone -q --depth 1 --no-single-branch file://$PWD shallow",
    );
    for (const range of ["main..side", "main...side"]) {
      assert.deepEqual((await folder.report(["--range", range])).places, ["b:1"]);
    }
    assert.deepEqual((await folder.report(["--range", `${"0".repeat(40)}..side`])).places, ["a:1", "b:1"]);
    const { code, err } = await folder.inert(["check", "--range", "origin/main..origin/side"], {
      cwd: `${folder.cwd}/shallow`,
    });
    assert.equal(code, 2);
    assert.match(err, /fetch-depth: 0/);
  }));
