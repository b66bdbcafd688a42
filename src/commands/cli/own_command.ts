import { realPath } from "../../system/files.ts";
import { denoPath, environment } from "../../system/process.ts";

/** How a hook starts this very copy of the program, whatever PATH is. */
export function ownCommand(): string[] {
  const launcher = environment("QUORUM_INERT_LAUNCHER");
  if (launcher) return JSON.parse(launcher);
  const config = new URL("../../../deno.json", import.meta.url);
  const script = new URL("../../../cli.ts", import.meta.url);
  if (script.protocol !== "file:") throw new Error("install quorum-inert on this machine before you install its hook");
  const permissions = ["--allow-read", "--allow-run", "--allow-env"];
  const variables = new URL("../../../hooks/deno.env", import.meta.url);
  const options = ["--quiet", "--no-prompt", `--env-file=${realPath(variables)}`, "--config", realPath(config)];
  return [denoPath(), "run", ...options, ...permissions, realPath(script)];
}
