// Paths with `/`, as git writes them, on every system.

import * as path from "node:path";
import { currentFolder } from "./files.ts";

function withSlashes(native: string): string {
  return path.sep === "/" ? native : native.replaceAll(path.sep, "/");
}

/** `folder` is absolute. */
export function resolved(folder: string, name: string): string {
  return withSlashes(path.resolve(folder, name));
}

export function absolute(name: string): string {
  return resolved(path.isAbsolute(name) ? name : currentFolder(), name);
}

/** The way from a folder to a path, which is empty for the folder itself. */
export function relative(from: string, to: string): string {
  return withSlashes(path.relative(absolute(from), absolute(to)));
}

/** Unlike `path.join`, it leaves `..` alone, which after a link is not the folder before it. */
export function join(folder: string, name: string): string {
  return folder === "" ? name : `${folder.replace(/\/$/, "")}/${name}`;
}

export function parentOf(name: string): string {
  return path.dirname(absolute(name));
}
