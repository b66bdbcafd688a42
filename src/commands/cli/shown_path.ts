import { realPath } from "../../system/files.ts";
import { relative } from "../../system/paths.ts";

/** A path as findings give it: from the current folder, with no leading `./`. */
export function shownPath(path: string): string {
  // After a symlink, `..` does not lead back to where it seems to.
  const upToParent = /^.*[^./]\/\.\.(?=\/|$)/s.exec(path)?.[0];
  try {
    return relative(".", upToParent ? realPath(upToParent) + path.slice(upToParent.length) : path);
  } catch {
    return path;
  }
}
