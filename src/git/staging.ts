// Writes to the index, and converts between its content and the work tree's.

import { start } from "../system/child.ts";
import { decodeText } from "../unicode/bytes/utf8.ts";
import type { Version } from "./changes.ts";
import { git, GIT_OPTIONS, gitBytes, GitError } from "./git.ts";

/** Returns the id of the new blob. */
export async function storeBlob(bytes: Uint8Array): Promise<string> {
  const args = ["hash-object", "-w", "--no-filters", "--stdin"];
  const child = start("git", [...GIT_OPTIONS, ...args], "piped");
  const writer = child.stdin.getWriter();
  const [{ code, stdout, stderr }] = await Promise.all([
    child.output(),
    writer.write(bytes).then(() => writer.close()).catch(() => {}),
  ]);
  if (code !== 0) throw new GitError(args, stderr, code);
  return decodeText(stdout).trim();
}

/** Gives a staged file another blob, and leaves the work tree alone. */
export function stage(root: string, { path, mode, blob }: Version): void {
  const [tag] = git("-C", root, "ls-files", "-v", "--", `:(literal)${path}`);
  // Decoding has changed such a name, so git knows no file by it.
  if (tag === undefined) throw new Error("its name is not UTF-8");
  // A new entry has no marks. Without them, a file outside a sparse checkout would seem to be deleted.
  const marks = [
    ...tag.toUpperCase() === "S" ? ["--skip-worktree"] : [],
    ...tag === tag.toLowerCase() ? ["--assume-unchanged"] : [],
  ];
  git("-C", root, "update-index", "--add", "--cacheinfo", `${mode},${blob},${path}`);
  for (const mark of marks) git("-C", root, "update-index", mark, "--", path);
}

/** A blob as git would check it out: in the path's `working-tree-encoding`, and with its line ends. */
export function checkedOut(root: string, path: string, blob: string): Uint8Array {
  return gitBytes("-C", root, "cat-file", "--filters", `--path=${path}`, blob);
}
