import assert from "node:assert/strict";
import { inRepository, ROOT } from "./support/command.ts";

const ZERO = "0".repeat(40);
const DEFAULT = "refs/remotes/origin/main";

/** `first` and `second` are on main, `side` and then `tip` branch off `first`, and `lost` has been pushed over. */
const withHistory = (use) =>
  inRepository({ a: "" }, async (folder) => {
    const ids = await folder.must(`commit() { git commit -q --allow-empty -m $1; git rev-parse HEAD; }
      git rev-parse HEAD; commit second; git checkout -qb side HEAD~; commit lost; git reset -q HEAD~; commit side; commit tip
      git clone -q -b main --no-local . clone`);
    const [first, second, lost, side, tip] = ids.split("\n");
    const targetOf = async (name, ref, sha, event) => {
      folder.write({ "event.json": JSON.stringify({ repository: { default_branch: "main" }, ...event }) });
      const env = {
        GITHUB_EVENT_NAME: name,
        GITHUB_REF: ref,
        GITHUB_SHA: sha,
        GITHUB_EVENT_PATH: `${folder.cwd}/event.json`,
      };
      return (await folder.shell(`cd clone; bash ${ROOT}hooks/github-target`, { env })).out.trim().replace(
        "--range=",
        "",
      );
    };
    await use({ first, second, lost, side, tip }, targetOf);
  });

Deno.test("the action checks the commits that each event brings", () =>
  withHistory(async ({ first, second, lost, side, tip }, targetOf) => {
    const pull_request = { base: { sha: second }, head: { sha: tip } };
    assert.equal(await targetOf("pull_request", "refs/pull/1/merge", ZERO, { pull_request }), `${second}..${tip}`);
    assert.equal(
      await targetOf("merge_group", "refs/heads/q", tip, { merge_group: { base_sha: first } }),
      `${first}..${tip}`,
    );
    assert.equal(await targetOf("push", "refs/heads/main", second, { before: first }), `${first}..${second}`);
    assert.equal(await targetOf("push", "refs/heads/side", tip, { before: side }), `${side}..${tip}`);
    assert.equal(await targetOf("push", "refs/heads/side", tip, { before: ZERO }), `${DEFAULT}..${tip}`);
    assert.equal(await targetOf("push", "refs/tags/v1", tip, { before: ZERO }), `${DEFAULT}..${tip}`);
    assert.equal(await targetOf("push", "refs/heads/side", tip, { before: lost }), `${DEFAULT}..${tip}`);
  }));

Deno.test("the action checks the whole tree where there is nothing to compare with", () =>
  withHistory(async ({ second }, targetOf) => {
    assert.equal(await targetOf("schedule", "refs/heads/main", second, {}), ".");
    assert.equal(await targetOf("push", "refs/heads/main", second, { before: ZERO }), ".");
    assert.equal(await targetOf("push", "refs/heads/main", second, { before: "1".repeat(40) }), ".");
  }));

Deno.test("the action says why its install failed", () =>
  inRepository({ npm: "#!/bin/sh\necho 'npm error no network'; exit 1\n" }, async (folder) => {
    const { code, out } = await folder.shell(
      `chmod +x npm; PATH=$PWD:$PATH GITHUB_ACTION_PATH=${ROOT} bash ${ROOT}hooks/github-action`,
    );
    assert.equal(code, 2);
    assert.match(out, /^::error::.*could not be installed[^]*no network/);
  }));
