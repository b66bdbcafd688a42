import assert from "node:assert/strict";
import { inFolder, inRepository } from "../support/command.ts";

const BAD = "let a\u200bb = 1\n";

const IGNORING = {
  ".gitignore": "*.log\nout/\n",
  ".env": BAD,
  "a.log": BAD,
  "out/a": BAD,
  "src/.gitignore": "!b.log\n",
  "src/b.log": BAD,
};

Deno.test("in a repository, folders honour .gitignore, scan dotfiles and do not follow links", () =>
  inRepository(IGNORING, async (folder) => {
    await folder.must("ln -s out link");
    const { places, unscanned } = await folder.report([]);
    assert.deepEqual(places, [".env:1", "src/b.log:1"]);
    assert.deepEqual(unscanned, [{ file: "link", reason: "symlink" }]);
    assert.deepEqual((await folder.report(["./a.log", "out"])).places, ["a.log:1", "out/a:1"]);
    await folder.must("git add -f out/a");
    folder.write({ "out/b": BAD });
    assert.deepEqual((await folder.report(["."])).places, [".env:1", "out/a:1", "src/b.log:1"]);
    assert.deepEqual((await folder.report(["out"])).places, ["out/a:1", "out/b:1"]);
  }));

Deno.test("outside a repository, no .gitignore exempts anything", () =>
  inFolder(IGNORING, async (folder) => {
    assert.deepEqual((await folder.report(["."])).places, [".env:1", "a.log:1", "out/a:1", "src/b.log:1"]);
  }));

Deno.test("a download cannot exempt itself by posing as a repository or a submodule", () =>
  inRepository({}, async (folder) => {
    folder.write({ "own/.gitignore": "*\n", "own/a": BAD, "posing/.git": "gitdir: gone\n", "posing/a": BAD });
    await folder.must("git -C own init -q");
    assert.deepEqual((await folder.report(["."])).places, ["own/a:1", "posing/a:1"]);
    assert.deepEqual((await folder.report(["own"])).places, ["own/a:1"]);
  }));
