import type { Allowance, Code } from "../detect/finding.ts";

export const POLICY_FILE = ".quorum-inert.yaml";
/** The name that people mistake for it. */
export const MISNAMED_POLICY = ".quorum-inert.yml";
export const MISNAMED_POLICY_WARNING: string = `${MISNAMED_POLICY} is not read; rename it to ${POLICY_FILE}`;
export const LARGEST_POLICY = 2 ** 20;

export interface AllowEntry {
  /** Absent for every file, and for text that has no name. */
  paths?: string[];
  /** Each is one character, or a range such as `U+2066-U+2069`. */
  characters?: string[];
  colours?: boolean;
  rules?: string[];
  reason?: string;
}

/** A policy file's content, checked and in its canonical spelling. */
export interface PolicyData {
  "fail-on": (Code | "none")[];
  strict: boolean;
  ignore: string[];
  prose: string[];
  allow: AllowEntry[];
}

export interface Policy {
  data: PolicyData;
  /** The file that it came from, for the report. */
  source?: string;
  /** For a path from the policy's root. `undefined` means that the file is ignored. */
  allowanceFor(path: string | undefined): Allowance | undefined;
}

/** The glob that matches just this path. */
export function globFor(path: string): string {
  return path.replace(/[\\*?[\]{}()!]/g, "\\$&");
}

export const NO_POLICY: Policy = {
  data: { "fail-on": [], strict: false, ignore: [], prose: [], allow: [] },
  allowanceFor: () => ({}),
};
