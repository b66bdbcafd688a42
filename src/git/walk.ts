// The files in a folder, less those that git ignores. A tracked file is never ignored.
// Only the repository that the user is in has a say: what was handed to us cannot exempt itself with a .gitignore.

import { causeOf } from "../system/errors.ts";
import { entriesOf, type Kind, realPath } from "../system/files.ts";
import { join, relative } from "../system/paths.ts";
import { SUBMODULE } from "./changes.ts";
import { askGit, git, rootOf } from "./git.ts";

export interface Walker {
  /** Returning false for a folder passes over it. */
  visit(path: string, kind: Kind | "submodule"): boolean;
  onIgnored(): void;
  onError(path: string, cause: string): void;
}

/** What the user's repository says of paths from its root. */
class Repository {
  #ignored: Set<string> | undefined;

  constructor(readonly root: string) {}

  /** A folder's path ends in `/`. */
  ignores(path: string): boolean {
    const listing = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"];
    return (this.#ignored ??= new Set(git("-C", this.root, ...listing).split("\0"))).has(path);
  }

  /** Git lists the files of an ignored folder one by one if it tracks any, so such a folder must be asked about. */
  ignoresFolder(path: string): boolean {
    return askGit("-C", this.root, "check-ignore", "--quiet", "--no-index", "--", `./${path}`) !== undefined;
  }

  hasSubmodule(path: string): boolean {
    const entries = git("-C", this.root, "ls-files", "-z", "--stage", "--", `:(literal)${path}`).split("\0");
    return entries[0].startsWith(SUBMODULE) && entries[0].endsWith(`\t${path}`);
  }
}

/** A folder's place in the repository whose rules apply to it. */
interface Place {
  repository: Repository;
  path: string;
}

function walkFolder(folder: string, place: Place | undefined, isTop: boolean, walker: Walker): void {
  let entries;
  try {
    entries = entriesOf(folder || ".");
  } catch (error) {
    return walker.onError(folder || ".", causeOf(error));
  }
  if (!isTop && entries.some(({ name }) => name === ".git") && place?.repository.hasSubmodule(place.path)) {
    return void walker.visit(folder, "submodule");
  }
  for (const { name, kind } of entries) {
    if (name === ".git") continue;
    const path = join(folder, name);
    const inner = place && { repository: place.repository, path: join(place.path, name) };
    if (inner?.repository.ignores(kind === "folder" ? `${inner.path}/` : inner.path)) walker.onIgnored();
    else if (walker.visit(path, kind) && kind === "folder") walkFolder(path, inner, false, walker);
  }
}

let ownRepository: Repository | undefined;

function placeOf(folder: string): Place | undefined {
  const real = realPath(folder);
  const root = rootOf(real);
  const ownRoot = rootOf(".");
  // On Windows, the two can differ in letter case.
  if (root === undefined || ownRoot === undefined || relative(root, ownRoot) !== "") return undefined;
  const repository = ownRepository ??= new Repository(root);
  const path = relative(root, real);
  // A folder that is named is not ignored.
  return path !== "" && repository.ignoresFolder(path) ? undefined : { repository, path };
}

/** Visits what is in a folder, in order of name. The empty path is the current folder. */
export function walk(folder: string, walker: Walker): void {
  walkFolder(folder, placeOf(folder || "."), true, walker);
}
