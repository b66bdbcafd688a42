// Paths with `/`, as git writes them, on every system.

import * as nativePath from "node:path";
import { currentFolder } from "./files.ts";

type Platform = Pick<typeof nativePath, "sep" | "resolve" | "relative" | "isAbsolute" | "dirname">;

export interface Paths {
  isAbsolute(name: string): boolean;
  /** `folder` is absolute. */
  resolved(folder: string, name: string): string;
  absolute(name: string): string;
  /** The way from a folder to a path. It is empty for the folder itself, and absolute for another drive. */
  relative(from: string, to: string): string;
  /** Whether a path is this folder or lies below it. */
  isWithin(folder: string, name: string): boolean;
  /** A root is its own parent. */
  parentOf(name: string): string;
}

/** Tests pass the Windows half of `node:path`. */
export function pathsOn(platform: Platform, workingFolder: () => string): Paths {
  const resolved = (folder: string, name: string) => platform.resolve(folder, name).replaceAll(platform.sep, "/");
  const absolute = (name: string) => resolved(workingFolder(), name);
  const relative = (from: string, to: string) =>
    platform.relative(absolute(from), absolute(to)).replaceAll(platform.sep, "/");
  const rootOf = (name: string) => resolved(absolute(name), "/").toLowerCase();
  return {
    isAbsolute: platform.isAbsolute,
    resolved,
    absolute,
    // `node:path` would climb out of a network share into another.
    relative: (from, to) => rootOf(from) === rootOf(to) ? relative(from, to) : absolute(to),
    isWithin: (folder, name) => rootOf(folder) === rootOf(name) && relative(folder, name).split("/")[0] !== "..",
    parentOf: (name) => platform.dirname(absolute(name)),
  };
}

export const { isAbsolute, resolved, absolute, relative, isWithin, parentOf }: Paths = pathsOn(
  nativePath,
  currentFolder,
);

/** Unlike `path.join`, it leaves `..` alone, which after a link is not the folder before it. */
export function join(folder: string, name: string): string {
  return folder === "" ? name : `${folder.replace(/\/$/, "")}/${name}`;
}
