// `quorum-inert hook install|uninstall|run`

import { stagedChange } from "../git/changes.ts";
import { installHook, uninstallHook } from "../git/hook.ts";
import { inertLine } from "../inert/line.ts";
import { relative } from "../system/paths.ts";
import { environment, keepOnly } from "../system/process.ts";
import { stdout } from "../system/stdio.ts";
import { notKnown, parseArguments } from "./cli/arguments.ts";
import { ACTIONS } from "./cli/option_table.ts";
import { ownCommand } from "./cli/own_command.ts";
import { checkCommit } from "./check.ts";
import { policyRoot } from "./files/targets.ts";

function areAllStaged(paths: Set<string>): boolean {
  return paths.isSubsetOf(stagedChange().touched);
}

/**
 * The pre-commit framework passes the staged files, a range's files or, under `--all-files`, all of them. In a
 * workspace it starts in a subfolder and names them from there, while git names them from the root.
 */
async function runForFramework(files: string[]): Promise<number> {
  const from = environment("PRE_COMMIT_FROM_REF");
  const to = environment("PRE_COMMIT_TO_REF");
  const paths = new Set(files.map((file) => relative(policyRoot(), file)));
  const chosen = paths.size > 0 ? paths : undefined;
  if (from && to) return checkCommit({ quiet: true, range: `${from}..${to}` }, chosen);
  // Git sets GIT_INDEX_FILE for a commit's hooks; during a merge the framework also passes files that are not staged.
  const isCommit = environment("GIT_INDEX_FILE") !== undefined || areAllStaged(paths);
  if (isCommit) return checkCommit({ quiet: true }, chosen);
  const { checkPaths } = await import("./files/check_paths.ts");
  return checkPaths(files.map((file) => `./${file}`), { quiet: true }, false);
}

export async function main(args: string[]): Promise<number> {
  // The framework appends file names, and one may look like an option.
  if (args[0] === "run" && args[1] !== "--help") return runForFramework(args.slice(1));
  const { operands: [action, ...rest] } = await parseArguments("hook", args);
  if (action === undefined || rest.length > 0) throw new Error("usage: quorum-inert hook install|uninstall");
  if (!ACTIONS.hook.includes(action)) throw await notKnown("hook action", action, ACTIONS.hook);
  const command = action === "install" ? ownCommand() : undefined;
  const denoDir = environment("DENO_DIR");
  keepOnly("read", "write", "run");
  stdout.write(`${inertLine(command ? installHook(command, denoDir) : uninstallHook())}\n`);
  return 0;
}
