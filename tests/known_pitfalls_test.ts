// Each row of testdata/pitfalls.jsonl is modelled on a bug report against another tool.

import assert from "node:assert/strict";
import { inertText } from "../mod.ts";
import { readRows } from "../tools/rows.ts";
import { bytes, inRepository, latin1, ROOT, utf16 } from "./support/command.ts";
import { streamed } from "./support/hostile.ts";

/** Commits the row's file under the hook, and compares what `check` finds. */
const finds = (expected, more) => (row) =>
  inRepository({}, async (folder) => {
    folder.write({
      [row.path]: row.bytes,
      ...row.id === "narrow-exception" && { ".quorum-inert.yaml": "allow: [{ paths: [t.rs], characters: [U+2066] }]" },
    });
    const { findings, unscanned } = await folder.report([row.path]);
    assert.deepEqual(
      findings.map(({ line, column, characters, rule }) => `${line}:${column} ${characters ?? rule}`),
      expected,
    );
    assert.equal(unscanned.length, Number(row.id === "image"));
    const { code } = await folder.shell(
      "git config core.hooksPath hooks; qi hook install; git add -A; git commit -m x",
    );
    assert.equal(code, Number(expected.some((found) => found.includes("U+"))));
    await more?.(row, folder);
  });
const fixesTo = (expected) => async (row, folder) => {
  await folder.inert(["fix", row.path]);
  assert.deepEqual(folder.read(row.path), expected ?? row.bytes);
};
const prints = (expected, options = { readable: true }) => async (row) =>
  assert.equal((await streamed(row.bytes, [1], options)).output, expected ?? row.input);

const CHECKS = {
  "persian-joiner": finds([], async (row, folder) => {
    await fixesTo()(row, folder);
    await prints()(row);
  }),
  "profession-emoji": finds([]),
  "emoji-selector": finds([]),
  "form-feed": finds([]),
  "no-break-space": finds([]),
  "byte-order-mark": finds([]),
  "image": finds([]),
  "soft-hyphen": finds(["1:14 U+00AD"]),
  "override": finds(["1:14 U+202E", "1:18 U+2066"]),
  "narrow-exception": finds(["2:10 U+202E"]),
  "legacy-encoding": finds([]),
  "utf-16": finds(["1:8 U+200B"], fixesTo(utf16('$a = "x$([char]0x200b)y"\r\n'))),
  "columns": finds(["1:6 U+200B"]),
  "hooks-path": finds(["1:6 U+200B"]),
  "colours": prints("ok 4 tests\n"),
  "title": prints("ready\n"),
  "spinner": prints("copy 3/3\n"),
  "github-commands": prints("msg: tidy ##<U+005B>warning]sample\n  <U+003A>:notice::sample\n", {}),
  "azure-command": prints("Consider ##<U+0076>so[task.logissue type=warning]sample here\n", {}),
  "split-character": prints(),
  "lone-surrogate": (row) => assert.equal(inertText(row.input), "a<U+DC80>b\n"),
  "described-attack": finds(["1:22 override"]),
  "endless-sequence": (row) =>
    assert.equal(inertText(row.input.replace("1;", "1;".repeat(2_000_000)), { readable: true }), "\n"),
};

for (const row of readRows(`${ROOT}testdata/pitfalls.jsonl`)) {
  const input = row.inputIsLatin1Bytes ? latin1(row.input) : bytes(row.input);
  Deno.test(`${row.id}: ${row.situation}`, () => CHECKS[row.id]({ ...row, bytes: input }));
}
