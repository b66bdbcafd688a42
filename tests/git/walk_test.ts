import assert from "node:assert/strict";
import { testEach } from "../support/cases.ts";
import { inFolder, inRepository } from "../support/command.ts";

const BAD = "let a\u200bb = 1\n";

const IGNORING = {
  ".gitignore": "*.log\nout/\n",
  ".env": BAD,
  "a.log": BAD,
  "out/a": BAD,
  "out/b": BAD,
  "src/.gitignore": "!b.log\n",
  "src/b.log": BAD,
};

testEach("in a repository", {
  "a folder honours .gitignore, and has its dotfiles scanned": { paths: [], places: [".env:1", "src/b.log:1"] },
  "an ignored file is scanned if it is named": { paths: ["./a.log"], places: ["a.log:1"] },
  "an ignored folder is scanned if it is named": { paths: ["out"], places: ["out/a:1", "out/b:1"] },
  "a tracked file is scanned despite .gitignore": {
    setup: "git add -f out/a",
    paths: ["."],
    places: [".env:1", "out/a:1", "src/b.log:1"],
  },
  "a named folder is scanned whole, though a part is tracked": {
    setup: "git add -f out/a",
    paths: ["out"],
    places: ["out/a:1", "out/b:1"],
  },
}, ({ setup = "", paths, places }) =>
  inRepository(IGNORING, async (folder) => {
    await folder.must(setup);
    assert.deepEqual((await folder.report(paths)).places, places);
  }));

Deno.test("a link to a folder is listed, and not followed", () =>
  inRepository({ ".gitignore": "out/\n", "out/a": BAD }, async (folder) => {
    await folder.must("ln -s out link");
    const { places, unscanned } = await folder.report([]);
    assert.deepEqual(places, []);
    assert.deepEqual(unscanned, [{ file: "link", reason: "symlink" }]);
  }));

Deno.test("outside a repository, no .gitignore exempts anything", () =>
  inFolder(IGNORING, async (folder) => {
    assert.deepEqual((await folder.report(["."])).places, [".env:1", "a.log:1", "out/a:1", "out/b:1", "src/b.log:1"]);
  }));

testEach("a download cannot exempt itself", {
  "as a repository": { setup: "git -C download init -q", path: "." },
  "as a repository that is named": { setup: "git -C download init -q", path: "download" },
  "as a submodule": { setup: "rm download/.gitignore; echo 'gitdir: gone' > download/.git", path: "." },
}, ({ setup, path }) =>
  inRepository({}, async (folder) => {
    folder.write({ "download/.gitignore": "*\n", "download/a": BAD });
    await folder.must(setup);
    assert.deepEqual((await folder.report([path])).places, ["download/a:1"]);
  }));
