// `deno task install`: installs the `filter` task as the command quorum-inert.

import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { basename, join, resolve } from "node:path";
import { quoteForShell } from "../src/system/shell.ts";
import config from "../deno.json" with { type: "json" };

const NAME = "quorum-inert";
const root = Deno.env.get("DENO_INSTALL_ROOT") || join(homedir(), ".deno");
const [_deno, _run, ...words] = config.tasks.filter.split(" ");
const args = ["install", "--global", "--force", "--root", root, "--name", NAME, "--config", "deno.json", ...words];
const { code } = await new Deno.Command(Deno.execPath(), { args }).spawn().status;
if (code !== 0) Deno.exit(code);

// `deno install` leaves `--env-file` out of the scripts that it writes, and Deno would then look for updates.
const variables = resolve("hooks/deno.env");
const script = join(basename(root) === "bin" ? root : join(root, "bin"), NAME);
for (const [path, quoted] of [[script, quoteForShell(variables)], [`${script}.cmd`, `"${variables}"`]]) {
  if (!existsSync(path)) continue;
  const text = Deno.readTextFileSync(path).replace(/"?--quiet"?/, (quiet) => `${quiet} --env-file=${quoted}`);
  Deno.writeTextFileSync(path, text);
}
console.log(`Installed ${script}. Make sure that its folder is on your PATH, and keep this clone where it is.`);
