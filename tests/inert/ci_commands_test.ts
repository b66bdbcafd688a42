import assert from "node:assert/strict";
import { DENO_ARGS, exec, inFolder, ROOT } from "../support/command.ts";

Deno.test("a row in the table is all that a new CI system needs", () =>
  inFolder({}, async (folder) => {
    const rows = [
      '{ prefix: "[command]", breakAt: 0, reach: COLUMN_ZERO, source: "" }',
      '{ prefix: "fold:(", breakAt: 4, reach: MID_LINE, ignoresCase: true, onlyFor: "travis", source: "" }',
    ];
    await folder.must(
      `cp -r ${ROOT}{src,cli.ts} .; sed -i 's/^export const CI_COMMANDS.*/& ${rows.join()},/' src/inert/ci_commands.ts`,
    );
    const filter = async (...args) =>
      (await exec([Deno.execPath(), ...DENO_ARGS, "cli.ts", ...args], {
        cwd: folder.cwd,
        input: "[command]a then FOLD:(b\n",
      })).out;
    assert.equal(await filter(), "<U+005B>command]a then FOLD:(b\n");
    assert.equal(await filter("--ci", "travis"), "<U+005B>command]a then FOLD<U+003A>(b\n");
    assert.equal(await filter("--ci", "none"), "[command]a then FOLD:(b\n");
  }));
