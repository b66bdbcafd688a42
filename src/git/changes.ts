// Which files a commit or a range changes. Only plumbing is used, and only for names and object ids, so no setting,
// attribute or diff driver can hide a line.

import { kindAt, readFile } from "../system/files.ts";
import { decodeText } from "../unicode/bytes/utf8.ts";
import { askGit, git } from "./git.ts";

export interface Version {
  path: string;
  mode: string;
  blob: string;
}

export interface ChangedFile extends Version {
  /** What the file was in each parent that had it. */
  earlier: Version[];
  isUnmerged: boolean;
}

export interface Change {
  files: ChangedFile[];
  /** The revision whose policy file counts. It is empty for the index, and absent if there is none. */
  policyRevision: string | undefined;
  /** Every path that differs from the first parent, deleted ones too. */
  touched: Set<string>;
  /** Where the content is kept. `git commit -a` and `git commit PATH` take it from the work tree, and stage nothing. */
  source: "index" | "work tree" | "commits";
  /** The commits whose messages are to be checked. */
  commits: string[];
}

export const SUBMODULE = "160000";
export const SYMLINK = "120000";

/** Git stops looking for moved and edited files at this many. Its own limit is lower, and a setting can change it. */
const MOST_RENAMES = 10_000;
const RAW = ["--raw", "-z", "--no-abbrev", "-M", `-l${MOST_RENAMES}`, "--no-relative", "--ignore-submodules=none"];
const LARGEST_MERGE_HEAD = 2 ** 20;
const ALL_ZERO = /^0{7,}$/;

/** Adds deleted and renamed paths to `gone`. */
function parseRaw(output: string, gone = new Set<string>()): ChangedFile[] {
  const fields = output.split("\0");
  const files: ChangedFile[] = [];
  for (let next = 0; fields[next];) {
    const [oldMode, mode, oldBlob, blob, status] = fields[next++].slice(1).split(" ");
    const oldPath = fields[next++];
    const path = /^[RC]/.test(status) ? fields[next++] : oldPath;
    if (status === "D" || path !== oldPath) gone.add(oldPath);
    const earlier = ALL_ZERO.test(oldBlob) ? [] : [{ path: oldPath, mode: oldMode, blob: oldBlob }];
    if (status !== "D") files.push({ path, mode, blob, earlier, isUnmerged: status === "U" });
  }
  return files;
}

function changeFrom(raw: string, policyRevision: string | undefined, source: Change["source"]): Change {
  const touched = new Set<string>();
  const files = parseRaw(raw, touched);
  for (const { path } of files) touched.add(path);
  return { files, policyRevision, touched, source, commits: [] };
}

/** Its id depends on the repository's hash function. */
function emptyTree(): string {
  return git("hash-object", "-t", "tree", "--stdin").trim();
}

export function stagedChange(): Change {
  const diffIndex = (parent: string) => git("diff-index", "--cached", ...RAW, "--ita-invisible-in-index", parent, "--");
  const paths = ["--git-path", "index", "--git-path", "MERGE_HEAD"];
  const [index, mergeFile, head] = git("rev-parse", ...paths, "--revs-only", "HEAD^{tree}").split("\n");
  // `git commit -a` and `git commit PATH` give the hook a lock file as its index, and drop it if the commit fails.
  const change = changeFrom(diffIndex(head || emptyTree()), "", index.endsWith(".lock") ? "work tree" : "index");

  // In a merge, only what is new to every parent counts.
  const otherParents = kindAt(mergeFile)
    ? decodeText(readFile(mergeFile, LARGEST_MERGE_HEAD)).match(/^[\da-f]+$/gm) ?? []
    : [];
  for (const parent of otherParents) {
    const differing = new Map(parseRaw(diffIndex(parent)).map((file) => [file.path, file.earlier]));
    change.files = change.files.filter(({ path }) => differing.has(path));
    for (const file of change.files) file.earlier.push(...differing.get(file.path)!);
  }
  return change;
}

function missing(problem: string): Error {
  const isShallow = askGit("rev-parse", "--is-shallow-repository") === "true";
  const advice = "fetch its history (fetch-depth: 0 in actions/checkout, or git fetch --unshallow)";
  return new Error(isShallow ? `${problem}: the clone is shallow; ${advice}` : problem);
}

function commitNamed(revision: string): string {
  const commit = askGit("rev-parse", "--quiet", "--verify", "--end-of-options", `${revision}^{commit}`);
  if (!commit) throw missing(`cannot find the commit ${revision}`);
  return commit;
}

/** A clone made with `--filter` fetches each missing blob on its own, unless a diff asks for them all at once. */
function fetchBlobs(base: string, end: string): void {
  const isPartial = askGit("config", "--get-regexp", String.raw`^(remote\..*\.promisor|extensions\.partialclone)$`);
  if (isPartial) {
    git("diff-tree", "-r", "--shortstat", "--no-renames", "--no-ext-diff", "--no-textconv", base, end, "--");
  }
}

/** `A..B` and `A...B` both mean what B adds to its merge base with A. */
export function rangeChange(range: string, listsCommits: boolean): Change {
  const [, from, to] = /^(.*?)\.{2,3}(.*)$/s.exec(range) ?? [];
  // An empty side is most often a variable that was not set, and HEAD..HEAD would pass anything.
  if (!from || !to) throw new Error(`--range needs the form A..B with both sides named, not "${range}"`);
  // A push that deletes a branch adds nothing.
  if (ALL_ZERO.test(to)) return changeFrom("", undefined, "commits");
  const end = commitNamed(to);
  const start = ALL_ZERO.test(from) ? undefined : commitNamed(from);
  const base = start === undefined ? emptyTree() : askGit("merge-base", start, end);
  if (!base) throw missing(`${from} and ${to} have no merge base`);
  fetchBlobs(base, end);
  const change = changeFrom(git("diff-tree", "-r", ...RAW, base, end, "--"), start, "commits");
  if (!listsCommits) return change;
  const commits = git("rev-list", "--reverse", end, ...start ? [`^${start}`] : [], "--");
  return { ...change, commits: commits.match(/\S+/g) ?? [] };
}
