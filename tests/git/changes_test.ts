import assert from "node:assert/strict";
import { testEach } from "../support/cases.ts";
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
      assert.equal(code, 1);
      assert.deepEqual(JSON.parse(out).findings.map(({ file, line }) => `${file}:${line}`), ["a:12"]);
    }));
}

testEach("a first commit is checked", {
  "a file with a NUL": { files: { a: `\0\n${BAD}` }, places: ["a:1", "a:2"] },
  "UTF-16": { files: { a: utf16(BAD) }, places: ["a:1"] },
  "UTF-16 that git converts": {
    files: { a: utf16(BAD), ".gitattributes": "a working-tree-encoding=UTF-16\n" },
    places: ["a:1"],
  },
  "a link's target": { setup: `ln -s "$(${PLANT})" a`, places: ["a:1"] },
  "with SHA-256": { files: { a: BAD }, setup: "rm -rf .git; git init -q --object-format=sha256", places: ["a:1"] },
}, ({ files = {}, setup = "", places }) =>
  inRepository({}, async (folder) => {
    folder.write(files);
    await folder.must(`${setup}\ngit add -A`);
    assert.deepEqual((await folder.report(["--staged"])).places, places);
  }));

Deno.test("a submodule's name is checked, and its content listed as unscanned", () =>
  inRepository({}, async (folder) => {
    await folder.must(`git update-index --add --cacheinfo "160000,${"1".repeat(40)},$(${PLANT})"
      git config -f .gitmodules submodule.x.ignore all`);
    const { findings, unscanned } = await folder.report(["--staged"]);
    assert.deepEqual(findings.map(({ file }) => file), ["a\u200bb"]);
    assert.deepEqual(unscanned, [{ file: "a\u200bb", reason: "submodule" }]);
  }));

const WITH_OLD_FINDINGS = { a: OLD, "n\u200b": "x\n", "vendor/v": BAD, ".quorum-inert.yaml": "ignore: [vendor]\n" };

testEach("only what is new counts", {
  "not an old name": { files: { "n\u200b": "y\n" }, places: [] },
  "not a renamed file's old line": { setup: "git mv a b; echo more >> b", places: [] },
  "a second copy of an old line": { files: { a: `top\nold\u200b\nnew\n\n${OLD}` }, places: ["a:2"] },
  "a file that leaves an ignored folder": { setup: "git mv vendor/v v", places: ["v:1"] },
}, ({ files = {}, setup = "", places }) =>
  inRepository(WITH_OLD_FINDINGS, async (folder) => {
    folder.write(files);
    await folder.must(`${setup}\ngit add -A`);
    assert.deepEqual((await folder.report(["--staged"])).places, places);
  }));

Deno.test("a commit that changes the policy gets a warning", () =>
  inRepository({ a: OLD }, async (folder) => {
    await folder.must("echo 'ignore: [b]' > .quorum-inert.yaml; git add -A");
    assert.match((await folder.report(["--staged"])).err, /^warning: this commit changes \.quorum-inert\.yaml/);
  }));

/** `side` adds a finding and a policy that ignores it. `main` has since removed an old finding. */
const withBranches = (use) =>
  inRepository({ a: OLD }, async (folder) => {
    await folder.must(`git checkout -qb side; ${PLANT} > b; echo 'ignore: [b]' > .quorum-inert.yaml; git add -A
      git commit -qm side; git checkout -q main; echo > a; git commit -qam clean`);
    await use(folder);
  });

testEach(
  "a range counts from the merge base, under the first side's policy",
  {
    "two dots": { range: "main..side", places: ["b:1"] },
    "three dots": { range: "main...side", places: ["b:1"] },
    "a new branch": { range: `${"0".repeat(40)}..side`, places: ["a:1", "b:1"] },
  },
  ({ range, places }) =>
    withBranches(async (folder) => assert.deepEqual((await folder.report(["--range", range])).places, places)),
);

Deno.test("a range in a shallow clone says how to fetch the rest", () =>
  withBranches(async (folder) => {
    await folder.must("git clone -q --depth 1 --no-single-branch file://$PWD shallow");
    const { code, err } = await folder.shell("cd shallow; qi check --range origin/main..origin/side");
    assert.equal(code, 2);
    assert.match(err, /fetch-depth: 0/);
  }));

Deno.test("git's limit on renames does not make old findings new", () =>
  inRepository({ a: `a\n${OLD}`, b: `b\n${OLD}`, c: `c\n${OLD}` }, async (folder) => {
    await folder.must(
      "git config diff.renameLimit 1; for f in a b c; do mv $f ${f}2; echo more >> ${f}2; done; git add -A",
    );
    assert.deepEqual((await folder.report(["--staged"])).places, []);
  }));

Deno.test("a staged policy can be a link", () =>
  inRepository({}, async (folder) => {
    folder.write({ "config/real": "ignore: [a]\n", a: BAD, b: BAD });
    await folder.must("ln -s ./config/real .quorum-inert.yaml; git add -A");
    assert.deepEqual((await folder.report(["--staged"])).places, ["b:1"]);
  }));

Deno.test("a staged policy that links out of the repository is named", () =>
  inRepository({}, async (folder) => {
    const { err } = await folder.shell("ln -s ../real.yaml .quorum-inert.yaml; git add -A; qi check --staged");
    assert.match(err, /Error: \.quorum-inert\.yaml is a link to \.\.\/real\.yaml/);
  }));
