// The rows by which a diff's parts are known, and the guess whether input is a diff at all.

import { startsWith } from "../../unicode/bytes/arrays.ts";
import { BAR, isDigit, MINUS, PLUS } from "../../unicode/bytes/ascii.ts";
import { CR, encodeText, LF, SPACE_BYTE } from "../../unicode/bytes/utf8.ts";

export const SECTION_START = /^(?:diff -\S|Index: \S)/;
export const GIT_START = /^diff --(?:git|cc|combined) /;
export const LOG_START = /^commit [\da-f]{7,64}\b/;
export const ONE_LINE_LOG = /^[\da-f]{7,64} /;
export const MAIL_START = /^From [\da-f]{40,64} Mon Sep 17 00:00:00 2001$/;
export const HG_START = /^# HG changeset patch$/;
export const ONLY_IN = /^Only in (.+?): (.+)$/s;
export const BINARY_FILES = /^Binary files? (.+) (?:differ|has changed)$/s;
/** The rows of `--raw`, `--numstat`, `--summary` and `--submodule`, and the last one of `--stat`. */
const SUMMARY_FORMS = [
  String.raw`:+\d{6} \d{6} `,
  String.raw`(?:\d+|-)\t(?:\d+|-)\t`,
  String.raw` (?:create|delete) mode \d{6} `,
  String.raw`Submodule \S+ [\da-f]+\.\.`,
  String.raw` \d+ files? changed`,
];
const SUMMARY = new RegExp(`^(?:${SUMMARY_FORMS.join("|")})`);

const isPlusOrMinus = (byte: number) => byte === PLUS || byte === MINUS;

/** A file's row of `--stat`, such as ` a.c | 3 ++-`. A log can be made of little else, so it is read as bytes. */
export function isStatRow(row: Uint8Array): boolean {
  if (row[0] !== SPACE_BYTE || !(row[1] > SPACE_BYTE)) return false;
  let at = row.indexOf(BAR, 2) + 1;
  if (at === 0 || row[at] !== SPACE_BYTE) return false;
  while (row[at] === SPACE_BYTE) at++;
  if (startsWith(row, at, row.length, "Bin")) return !(row[at + 3] > SPACE_BYTE);
  if (!isDigit(row[at])) return false;
  while (isDigit(row[at])) at++;
  if (row[at] === SPACE_BYTE) {
    at++;
    while (isPlusOrMinus(row[at])) at++;
  }
  return at === row.length || row[at] === LF || (row[at] === CR && row[at + 1] === LF);
}

export function isSummary(row: string): boolean {
  return SUMMARY.test(row) || (row.startsWith(" ") && isStatRow(encodeText(row)));
}

const HUNK_START = /^@@+ -\d+(?:,\d+)? [-+]\d/;
/** `git log --graph` is no unified diff, but its reader should be told so. */
const GRAPH_START = /^\*[ |]* commit [\da-f]{7,64}\b/;

const NUMBERS = /^[\d-]/;
/** Other first rows that git and GNU diff write. Each could also start a plain text. */
const PREAMBLE_FORMS = [
  // A commit's id, but no date or time, with which a log's lines may start.
  String.raw`(?!\d{8,14}\b)[\da-f]{7,64}(?: |$)`,
  String.raw`tag \S+$`,
  String.raw` +[\d.]+% \S`,
  "Common subdirectories: ",
  "Files .+ are identical$",
];
const PREAMBLE = new RegExp(`^(?:${PREAMBLE_FORMS.join("|")})`);
export const LATER_SECTION = /^diff --(?:git|cc|combined) |^diff -.*\r?\n--- /m;

/** Whether input that starts with this row is a diff if a section comes later. */
export function isPreamble(first: string): boolean {
  return PREAMBLE.test(first) || isSummary(first);
}

/** Whether input that starts with these two rows, without colours, is a diff. */
export function startsLikeDiff(first: string, second: string): boolean {
  if (first.startsWith("--- ")) return second.startsWith("+++ ");
  if (first.startsWith("*** ")) return second.startsWith("--- ");
  if (first.startsWith("Index: ")) return second.startsWith("====");
  if (first.startsWith("diff -")) {
    return GIT_START.test(first) || /^(?:---|\*\*\*|Binary) /.test(second);
  }
  if (ONE_LINE_LOG.test(first)) return second.startsWith("diff --");
  // Rows of `--numstat` could be any table of numbers, so a section must follow them.
  if (isSummary(first) && !NUMBERS.test(first) && isSummary(second)) return true;
  if (isSummary(first)) return second.startsWith("diff --") || (first.startsWith(":") && second === "");
  return [LOG_START, MAIL_START, HG_START, HUNK_START, GRAPH_START, ONLY_IN, BINARY_FILES].some((start) =>
    start.test(first)
  );
}
