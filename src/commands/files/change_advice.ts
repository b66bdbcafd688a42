// What to do next when a commit or a range is blocked.

import { decodeWhole } from "../../input/decoding.ts";
import { LARGEST_POLICY, POLICY_FILE } from "../../policy/settings.ts";
import { currentFolder, kindAt, readFile } from "../../system/files.ts";
import { join, relative } from "../../system/paths.ts";
import type { Options } from "../cli/option_table.ts";
import type { ChangedFiles } from "./changed_files.ts";
import { fixAdvice } from "./fix_command.ts";
import { policyRoot } from "./targets.ts";

function isPolicyOnDiskStaged(staged: string | undefined): boolean {
  const path = join(policyRoot(), POLICY_FILE);
  if (kindAt(path) !== "file") return true;
  try {
    const withoutCrs = (text: string | undefined) => text?.replaceAll("\r", "");
    return withoutCrs(decodeWhole(readFile(path, LARGEST_POLICY))) === withoutCrs(staged);
  } catch {
    return false;
  }
}

function adviceOnPolicy({ change, policyText }: ChangedFiles): string[] {
  if (change.policyRevision !== "") {
    return [`A range is checked under the ${POLICY_FILE} from before it, so merge a change to the policy first.`];
  }
  if (isPolicyOnDiskStaged(policyText)) return [];
  return [`The ${POLICY_FILE} in the work tree differs from the staged one, which is in force; stage it first.`];
}

function adviceOnFix({ change }: ChangedFiles, options: Options, fixable: string[]): string[] {
  if (fixable.length === 0) return [];
  if (change.source === "index") return [fixAdvice(options, "--staged")];
  // Git runs a hook at the root, wherever the person who commits is, so only a whole path is sure to work.
  const root = policyRoot();
  const shown = (path: string) =>
    change.source === "work tree" ? join(root, path) : relative(currentFolder(), join(root, path)) || ".";
  return [fixAdvice(options, fixable.map(shown), [shown("")])];
}

/** `fixable` holds paths from the repository's root. */
export function adviceOnChange(files: ChangedFiles, options: Options, fixable: string[]): string[] {
  const onPolicy = options.config === undefined ? adviceOnPolicy(files) : [];
  return [...adviceOnFix(files, options, fixable), ...onPolicy];
}
