import { start } from "../system/child.ts";
import { decodeText } from "../unicode/utf8.ts";
import type { Version } from "./changes.ts";
import { git, GIT_OPTIONS, GitError } from "./git.ts";

/** Puts new content into the index, and leaves the work tree alone. */
export async function stage({ path, mode }: Version, bytes: Uint8Array): Promise<void> {
  const args = ["hash-object", "-w", "--no-filters", "--stdin"];
  const child = start("git", [...GIT_OPTIONS, ...args], "piped");
  const writer = child.stdin.getWriter();
  const [{ code, stdout, stderr }] = await Promise.all([
    child.output(),
    writer.write(bytes).then(() => writer.close()).catch(() => {}),
  ]);
  if (code !== 0) throw new GitError(args, stderr, code);
  git("update-index", "--cacheinfo", `${mode},${decodeText(stdout).trim()},${path}`);
}
