// The `fix` command that a report recommends, ready to be pasted into a shell.

import { inertLine } from "../../inert/line.ts";
import { quoteForShell } from "../../system/shell.ts";
import type { Options } from "../cli/option_table.ts";
import { optionWords } from "../cli/option_words.ts";

/** With more files than this, the command names their folders. */
const MOST_NAMED = 20;

/** A name that a report cannot show as it is cannot be pasted, so its folder stands in for it. */
function pasteable(path: string): string {
  const parts = path.split("/");
  const firstOdd = parts.findIndex((part) => inertLine(part) !== part || part.includes('"'));
  return firstOdd < 0 ? path : parts.slice(0, firstOdd).join("/") || ".";
}

/** The command for `--staged`, or for these files, which lie under `folders`. It keeps the options that matter. */
export function fixAdvice(options: Options, files: string[] | "--staged", folders: string[] = []): string {
  const words = ["quorum-inert", "fix", ...optionWords(options, "strict", "config", "exclude")];
  if (files === "--staged") words.push(files);
  else {
    const paths = new Set((files.length > MOST_NAMED ? folders : files).map(pasteable));
    for (const path of paths) words.push(path.startsWith("-") ? `./${path}` : path);
  }
  return `"${words.map(quoteForShell).join(" ")}" removes or escapes what it safely can, and says what it leaves.`;
}
