// The rows by which a diff's parts are known, and the guess whether input is a diff at all.

export const SECTION_START = /^(?:diff -\S|Index: \S)/;
export const GIT_START = /^diff --(?:git|cc|combined) /;
export const LOG_START = /^commit [\da-f]{7,64}\b/;
export const ONE_LINE_LOG = /^[\da-f]{7,64} /;
export const MAIL_START = /^From [\da-f]{40,64} Mon Sep 17 00:00:00 2001$/;
export const HG_START = /^# HG changeset patch$/;
export const ONLY_IN = /^Only in (.+?): (.+)$/s;
export const BINARY_FILES = /^Binary files? (.+) (?:differ|has changed)$/s;
/** The rows of `--raw`, `--stat`, `--numstat`, `--summary` and `--submodule`. */
export const SUMMARY =
  /^(?::+\d{6} \d{6} | \S[^|]*\| +(?:\d+(?: [+-]*)?$|Bin\b)| \d+ files? changed| (?:create|delete) mode \d{6} |(?:\d+|-)\t(?:\d+|-)\t|Submodule \S+ [\da-f]+\.\.)/;

const HUNK_START = /^@@+ -\d+(?:,\d+)? [-+]\d/;
/** `git log --graph` is no unified diff, but its reader should be told so. */
const GRAPH_START = /^\*[ |]* commit [\da-f]{7,64}\b/;

/** Whether input that starts with these two rows, without colours, is a diff. */
export function startsLikeDiff(first: string, second: string): boolean {
  if (first.startsWith("--- ")) return second.startsWith("+++ ");
  if (first.startsWith("*** ")) return second.startsWith("--- ");
  if (first.startsWith("Index: ")) return second.startsWith("====");
  if (first.startsWith("diff -")) {
    return GIT_START.test(first) || /^(?:---|\*\*\*|Binary) /.test(second);
  }
  if (ONE_LINE_LOG.test(first)) return second.startsWith("diff --");
  if (SUMMARY.test(first)) {
    return SUMMARY.test(second) && !/^[\d-]/.test(first) || second.startsWith("diff --") ||
      (first.startsWith(":") && second === "");
  }
  return [LOG_START, MAIL_START, HG_START, HUNK_START, GRAPH_START, ONLY_IN, BINARY_FILES].some((start) =>
    start.test(first)
  );
}
