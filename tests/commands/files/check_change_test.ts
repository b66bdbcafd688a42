import assert from "node:assert/strict";
import { LARGEST_CHANGED_FILE } from "../../../src/commands/files/changed_files.ts";
import { testEach } from "../../support/cases.ts";
import { DENO_ARGS, exec, inRepository, PERMISSIONS, ROOT, text } from "../../support/command.ts";

const BAD = "a\u200bb\n";

Deno.test("a path and the index give the same findings and the same count in a flag", () => {
  const many = Array.from({ length: 24 }, (_, index) => String.fromCodePoint(0xe0041 + index)).join("");
  return inRepository({ a: "x\n" }, async (folder) => {
    folder.write({ a: `x\n${many}\n` });
    await folder.must("git add -A");
    const [byPath, staged] = [await folder.report(["a"]), await folder.report(["--staged"])];
    assert.deepEqual(staged.findings, byPath.findings);
    assert.match(staged.flags[0].detail, /and 16 more on 1 added line/);
  });
});

Deno.test("converting line ends makes no finding new", () =>
  inRepository({ a: BAD }, async (folder) => {
    folder.write({ a: BAD.replace("\n", "\r\n") });
    assert.equal((await folder.shell("git add -A; qi check --staged")).code, 0);
  }));

testEach("a warning does not block", {
  "check": "qi check a.md",
  "check --staged": "git add -A; qi check --staged",
  "the filter": "qi --fail-on hidden-characters a.md",
}, (script) =>
  inRepository({}, async (folder) => {
    folder.write({ "a.md": "Auf\u200clage\n" });
    const { code, out } = await folder.shell(script);
    assert.equal(code, 0);
    assert.match(out, /U\+200C/);
  }));

Deno.test("an oversize staged file does not count as scanned", () =>
  inRepository({}, async (folder) => {
    const { code, out } = await folder.shell(
      `yes | head -c ${LARGEST_CHANGED_FILE + 1} > big.txt; git -c core.compression=1 add -A; qi check --staged`,
    );
    assert.equal(code, 2);
    assert.match(out, /big\.txt: unscanned: it is larger[^]*0 files scanned/);
  }));

Deno.test("a staged file is not held in memory, nor are its findings", () =>
  inRepository({ "a.js": "b\x01".repeat(200_000) }, async (folder) => {
    folder.write({ "a.js": "a\x01".repeat(400_000) + "\n".repeat(9_000_000) });
    await folder.must("git add -A");
    const command = [Deno.execPath(), ...DENO_ARGS, "--v8-flags=--max-old-space-size=64", ...PERMISSIONS];
    const { out } = await exec([...command, `${ROOT}cli.ts`, "check", "--staged"], { cwd: folder.cwd });
    assert.match(out, /400000 errors/);
  }));

testEach("a commit's message", {
  "is not checked by default": { args: ["HEAD~2..HEAD"], places: /^$/ },
  "is checked with --messages": { args: ["HEAD~2..HEAD", "--messages"], places: /^commit \w{12}:3$/ },
  "is not checked outside the range": { args: ["HEAD~..HEAD", "--messages"], places: /^$/ },
}, ({ args, places }) =>
  inRepository({ a: "" }, async (folder) => {
    folder.write({ message: `subject\n\n${BAD}` });
    await folder.must("git commit -q --allow-empty -F message; git commit -q --allow-empty -m clean");
    assert.match((await folder.report(["--range", ...args])).places.join(), places);
  }));

testEach(
  "--messages is refused for",
  { "the index": "--staged", "a file": "a" },
  (target) =>
    inRepository(
      { a: "" },
      async (folder) => assert.equal((await folder.inert(["check", "--messages", target])).code, 2),
    ),
);

Deno.test("a range with an empty side is an error", () =>
  inRepository({ a: "" }, async (folder) => {
    for (const range of ["..HEAD", "HEAD..", "..", "...HEAD", ""]) {
      assert.match((await folder.inert(["check", `--range=${range}`])).err, /both sides named/);
    }
  }));

Deno.test("a blobless clone fetches the blobs of a range in one go", () =>
  inRepository({ a: "" }, async (folder) => {
    folder.write(Object.fromEntries([1, 2, 3, 4, 5].map((number) => [`f${number}`, `${number}${BAD}`])));
    await folder.must(`git add -A; git commit -qm five; git config uploadpack.allowFilter true
      git clone -q --no-checkout --filter=blob:none file://$PWD clone`);
    const { out } = await folder.shell("cd clone; GIT_TRACE=$PWD/../trace qi check --range HEAD~..HEAD", {
      env: { GIT_NO_LAZY_FETCH: "0" },
    });
    assert.match(out, /5 errors/);
    assert.equal(text(folder.read("trace")).match(/built-in: git fetch/g).length, 1);
  }));
