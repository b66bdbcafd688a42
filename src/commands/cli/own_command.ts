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
  return [denoPath(), "run", "--quiet", "--no-prompt", "--config", realPath(config), ...permissions, realPath(script)];
}
