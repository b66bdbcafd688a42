// The files that `check PATH…` and `fix PATH…` work on, and the policy that governs them.

import type { Allowance } from "../../detect/finding.ts";
import { rootOf } from "../../git/git.ts";
import { walk } from "../../git/walk.ts";
import {
  MISNAMED_POLICY,
  MISNAMED_POLICY_WARNING,
  NO_POLICY,
  type Policy,
  POLICY_FILE,
} from "../../policy/settings.ts";
import { causeOf, isOutputError } from "../../system/errors.ts";
import { currentFolder, kindAt, realPath } from "../../system/files.ts";
import { absolute, isWithin, join, parentOf, relative } from "../../system/paths.ts";
import { say, warning } from "../cli/messages.ts";
import { shownPath } from "../cli/shown_path.ts";

export interface TargetVisitor {
  /** Whether a symlink that is named stands for its target. One that is met in a folder never does. */
  followsNamedLinks: boolean;
  onFile(path: string, allowance: Allowance): void;
  /** Something that has a name but no text of its own. */
  onOther(path: string, allowance: Allowance, kind: "symlink" | "submodule" | "other"): void;
  onIgnored(): void;
  onError(path: string, cause: string): void;
}

let root: string | undefined;

/** The repository's root; outside one, the current folder. */
export function policyRoot(): string {
  return root ??= rootOf(".") ?? currentFolder();
}

export function fromPolicyRoot(path: string): string {
  return policyRoot() === currentFolder() && !path.startsWith("../") ? path : relative(policyRoot(), path);
}

export async function policyOnDisk(): Promise<Policy> {
  const path = shownPath(join(policyRoot(), POLICY_FILE));
  if (kindAt(path)) return (await import("../cli/policy_file.ts")).policyAt(path);
  if (kindAt(join(policyRoot(), MISNAMED_POLICY))) say(warning(MISNAMED_POLICY_WARNING));
  return NO_POLICY;
}

/** A path that reaches the repository through a link outside it, such as `$PWD`, is still under its policy. */
function withinRepository(path: string, isFolder: boolean): string {
  if (!path.startsWith("..")) return path;
  const folder = isFolder ? absolute(path) : parentOf(path);
  try {
    const real = join(realPath(folder), relative(folder, path));
    return isWithin(policyRoot(), real) ? shownPath(real) : path;
  } catch {
    return path;
  }
}

export function forEachTarget(paths: string[], policy: Policy, visitor: TargetVisitor): void {
  const seen = new Set<string>();
  const visit = (path: string, kind: "file" | "folder" | "symlink" | "submodule" | "other"): boolean => {
    if (seen.has(path)) return false;
    // One operand alone cannot lead to a file twice.
    if (paths.length > 1) seen.add(path);
    const allowance = policy === NO_POLICY || path === "" ? {} : policy.allowanceFor(fromPolicyRoot(path));
    try {
      if (!allowance) visitor.onIgnored();
      else if (kind === "file") visitor.onFile(path, allowance);
      else if (kind !== "folder") visitor.onOther(path, allowance, kind);
    } catch (error) {
      if (isOutputError(error)) throw error;
      visitor.onError(path, causeOf(error));
    }
    return allowance !== undefined;
  };
  for (const given of paths) {
    let path = shownPath(given);
    let kind;
    try {
      kind = kindAt(given, visitor.followsNamedLinks);
    } catch (error) {
      visitor.onError(path, causeOf(error));
      continue;
    }
    path = withinRepository(path, kind === "folder");
    if (kind === undefined) {
      visitor.onError(path || given, given.includes("\ufffd") ? "its name is not UTF-8" : "No such file or directory");
    } else if (visit(path, kind === "other" ? "file" : kind) && kind === "folder") {
      walk(path, { ...visitor, visit });
    }
  }
}
