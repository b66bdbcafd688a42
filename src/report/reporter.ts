import type { Excerpt } from "../detect/excerpt.ts";
import type { Finding } from "../detect/finding.ts";
import type { Flag } from "./flag.ts";

export interface Unscanned {
  file: string;
  reason: string;
}

/** Whether a file went unscanned only because it has no text, which leaves the exit status alone. */
export function hasNoText(reason: string): boolean {
  return ["binary", "symlink", "submodule"].includes(reason);
}

export interface Summary {
  scanned: number;
  ignored: number;
  /** The policy file, if there was one. */
  policy?: string | undefined;
  /** What to do next, a line each. */
  advice?: string[];
}

export interface Advice {
  /** How to get rid of a finding. */
  help: string;
  /** Whether `fix` will do that. */
  isFixable?: boolean;
}

/** What a format needs beside the findings. */
export interface ReportContext {
  write: Write;
  isColoured: boolean;
  /** A file's path from the repository's root. */
  fromRoot(file: string): string;
  adviceOn(finding: Finding, excerpt: Excerpt): Advice;
}

/** One report format. It writes as findings come, and all that it writes is inert. */
export interface Reporter {
  finding(finding: Finding, blocks: boolean, excerpt: () => Excerpt): void;
  flag?(flag: Flag): void;
  unscanned?(entry: Unscanned): void;
  end?(summary: Summary): void;
}

export type Write = (text: string) => void;

/** What formats that need a path call standard input. */
export const STDIN_NAME = "stdin";
