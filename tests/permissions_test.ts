import assert from "node:assert/strict";
import { DENO_ARGS, exec, inRepository, ROOT } from "./support/command.ts";

const REPORTER = `addEventListener("unload", () => {
  const granted = ["read", "write", "run", "env", "net"].filter((name) => Deno.permissions.querySync({ name }).state === "granted");
  console.error("left: " + granted.join(" "));
});
await import(${JSON.stringify(`file://${ROOT}cli.ts`)});`;

for (
  const [command, left] of Object.entries({
    "-": "",
    "a": "read",
    "run true": "",
    "check -": "",
    "check a": "read",
    "check .": "read run",
    "check --staged": "read",
    "fix --dry-run a": "read run",
    "fix a": "read write run",
    "guard": "",
    "prompt wrap": "",
    "mcp true": "",
    "agent install codex": "read write",
  })
) {
  Deno.test(`"${command}" ends with ${left ? `only ${left}` : "no"} permission`, () =>
    inRepository({ a: "x\n", "reporter.js": REPORTER }, async ({ cwd }) => {
      const args = [Deno.execPath(), ...DENO_ARGS, "--allow-all", "reporter.js", ...command.split(" ")];
      assert.equal((await exec(args, { cwd, input: "x\n" })).err, `left: ${left}\n`);
    }));
}
