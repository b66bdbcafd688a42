import { relative } from "../system/paths.ts";

/** A path as findings give it: from the current folder, with no leading `./`. */
export function shownPath(path: string): string {
  return relative(".", path);
}
