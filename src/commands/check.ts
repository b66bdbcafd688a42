// `quorum-inert check`

import { stdinIsPipeOrFile } from "../system/stdio.ts";
import { parseArguments } from "./cli/arguments.ts";
import type { Options } from "./cli/option_table.ts";

/** Checks what is staged or, with `options.range`, that range. `paths` narrows it. */
export async function checkCommit(options: Options, paths?: Set<string>): Promise<number> {
  const [{ rangeChange, stagedChange }, { ChangedFiles }, { checkChange }] = await Promise.all([
    import("../git/changes.ts"),
    import("./files/changed_files.ts"),
    import("./files/check_change.ts"),
  ]);
  const { range, messages = false } = options;
  if (options.input !== undefined) throw new Error("--input cannot apply to a commit or a range, which hold files");
  if (messages && range === undefined) {
    throw new Error("--messages needs a diff or --range; what is staged has no message yet");
  }
  const files = new ChangedFiles(() => range === undefined ? stagedChange() : rangeChange(range, messages));
  if (paths) files.change.files = files.change.files.filter(({ path }) => paths.has(path));
  return checkChange(files, options);
}

export async function main(args: string[]): Promise<number> {
  const { options, operands } = await parseArguments("check", args);
  const modes = [options.staged, options.range !== undefined, operands.length > 0].filter(Boolean);
  if (modes.length > 1) throw new Error("give paths, --staged or --range, but only one of them");
  if (options.staged || options.range !== undefined) return checkCommit(options);
  const readsStdin = operands.length === 0 && !options["print-config"] && stdinIsPipeOrFile();
  return (await import("./files/check_paths.ts")).checkPaths(
    operands.length > 0 || readsStdin ? operands : ["."],
    options,
  );
}
