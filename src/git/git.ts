import { runToEnd } from "../system/child.ts";
import { kindAt } from "../system/files.ts";
import { absolute, join, parentOf } from "../system/paths.ts";
import { decodeText } from "../unicode/bytes/utf8.ts";

/** A replace ref could hide a change, and `core.fsmonitor` would run a program of the repository's choosing. */
export const GIT_OPTIONS: readonly string[] = ["--no-replace-objects", "-c", "core.fsmonitor=false"];

export class GitError extends Error {
  constructor(args: string[], stderr: Uint8Array, readonly status: number) {
    const lines = decodeText(stderr).trim().split("\n");
    const cause = lines.find((line) => /^(?:fatal|error):/.test(line)) ?? lines[0];
    super(`git ${args[args[0] === "-C" ? 2 : 0]} failed: ${cause || `exit status ${status}`}`);
  }
}

/** Git's output. The environment and the folder are left as they are, because a hook's index depends on both. */
export function gitBytes(...args: string[]): Uint8Array {
  const { code, stdout, stderr } = runToEnd("git", [...GIT_OPTIONS, ...args]);
  if (code !== 0) throw new GitError(args, stderr, code);
  return stdout;
}

export function git(...args: string[]): string {
  return decodeText(gitBytes(...args));
}

/** One line of output, or `undefined` if git answers "no" with status 1. */
export function askGit(...args: string[]): string | undefined {
  try {
    return git(...args).replace(/\n$/, "");
  } catch (error) {
    if (error instanceof GitError && error.status === 1) return undefined;
    throw error;
  }
}

/** The work tree that holds a folder. It needs no git process. */
export function rootOf(folder: string): string | undefined {
  for (let path = absolute(folder);; path = parentOf(path)) {
    if (kindAt(join(path, ".git"))) return path;
    if (path === parentOf(path)) return undefined;
  }
}
