// The files in a folder, less those that git ignores. A tracked file is never ignored.

import { causeOf } from "../system/errors.ts";
import { entriesOf, type Kind, readFile, realPath } from "../system/files.ts";
import { join, relative } from "../system/paths.ts";
import { decodeText } from "../unicode/utf8.ts";
import { askGit, git, rootOf } from "./git.ts";

export interface Walker {
  /** Returning false for a folder passes over it. */
  visit(path: string, kind: Kind | "submodule"): boolean;
  onIgnored(): void;
  onError(path: string, cause: string): void;
}

/** For a path from the folder that the test belongs to. A folder's ends in `/`. */
type IgnoreTest = (path: string) => boolean | undefined;

interface Scope {
  test: IgnoreTest;
  /** The way from the test's folder to the one being read. */
  prefix: string;
}

const ignoredByRoot = new Map<string, Set<string>>();

function repositoryScope(root: string, folder: string): Scope {
  if (!ignoredByRoot.has(root)) {
    const listed = git("-C", root, "ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory");
    ignoredByRoot.set(root, new Set(listed.split("\0")));
  }
  const ignored = ignoredByRoot.get(root)!;
  return { test: (path) => ignored.has(path), prefix: relative(root, folder) };
}

/** Outside a repository, git cannot be asked. */
async function gitignoreScope(file: string): Promise<Scope> {
  const rules = (await import("ignore")).default({ ignorecase: false, allowRelativePaths: true }).add(
    decodeText(readFile(file, 2 ** 24)),
  );
  const test = (path: string) => {
    const { ignored, unignored } = rules.test(path);
    return ignored || (unignored ? false : undefined);
  };
  return { test, prefix: "" };
}

async function walkFolder(
  folder: string,
  scopes: Scope[],
  isInRepository: boolean,
  isTop: boolean,
  walker: Walker,
): Promise<void> {
  let entries;
  try {
    entries = entriesOf(folder || ".");
  } catch (error) {
    return walker.onError(folder || ".", causeOf(error));
  }
  if (!isTop && entries.some(({ name }) => name === ".git")) {
    // A submodule has a file of that name. Any other repository is read under its own rules.
    if (!isInRepository || entries.some(({ name, kind }) => name === ".git" && kind === "folder")) {
      return await walk(folder, walker);
    }
    return void walker.visit(folder, "submodule");
  }
  if (!isInRepository && entries.some(({ name, kind }) => name === ".gitignore" && kind === "file")) {
    scopes = [await gitignoreScope(join(folder, ".gitignore")), ...scopes];
  }
  for (const { name, kind } of entries) {
    if (name === ".git") continue;
    const path = join(folder, name);
    let isIgnored: boolean | undefined;
    for (const { test, prefix } of scopes) isIgnored ??= test(join(prefix, kind === "folder" ? `${name}/` : name));
    if (isIgnored) walker.onIgnored();
    else if (walker.visit(path, kind) && kind === "folder") {
      await walkFolder(
        path,
        scopes.map(({ test, prefix }) => ({ test, prefix: join(prefix, name) })),
        isInRepository,
        false,
        walker,
      );
    }
  }
}

/** Visits what is in a folder, in order of name. The empty path is the current folder. */
export function walk(folder: string, walker: Walker): Promise<void> {
  const real = realPath(folder || "."), root = rootOf(real);
  // Git lists the files of an ignored folder one by one if it tracks any, but a folder that is named is not ignored.
  const isUnruled = root === undefined ||
    (root !== real &&
      askGit("-C", root, "check-ignore", "--quiet", "--no-index", "--", `./${relative(root, real)}`) !== undefined);
  return walkFolder(folder, isUnruled ? [] : [repositoryScope(root, real)], root !== undefined, true, walker);
}
