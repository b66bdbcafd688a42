// What stands between the two halves of something that is broken over adjacent lines.

import { startsWith } from "../../unicode/bytes/arrays.ts";
import { ASTERISK, BACKSLASH, GREATER_THAN, MINUS } from "../../unicode/bytes/ascii.ts";
import { CR, LF, SPACE_BYTE, TAB } from "../../unicode/bytes/utf8.ts";

const OPENERS = ["<!--", "//!", "/", "#", "*", "-", ";", "%", "> ", ">>", "!"];
const CLOSERS = ["-->", "*/", "\\"];

/** Blanks and all the openers are made of bytes up to this one, so most text is ruled out at once. */
export function mayBeMargin(byte: number): boolean {
  return byte <= GREATER_THAN;
}

/** Whether one of the closers starts with this byte. */
export function mayCloseLine(byte: number): boolean {
  return byte === MINUS || byte === ASTERISK || byte === BACKSLASH;
}

function skipBlanks(bytes: Uint8Array, at: number, end: number): number {
  while (at < end && (bytes[at] === SPACE_BYTE || bytes[at] === TAB || bytes[at] === CR)) at++;
  return at;
}

/** Whether the line that starts at `at` is empty. Nothing is joined across such a line. */
export function isEmptyLine(bytes: Uint8Array, at: number, end: number): boolean {
  return (at < end && bytes[at] === LF) || (at + 1 < end && bytes[at] === CR && bytes[at + 1] === LF);
}

/** Where the text of the line that starts at `at` begins, after indentation and comment markers. */
export function skipMarkers(bytes: Uint8Array, at: number, end: number): number {
  for (;;) {
    at = skipBlanks(bytes, at, end);
    if (at === end || !mayBeMargin(bytes[at])) return at;
    // The prefilter knows `<!--` only after white space.
    const opener = OPENERS.find((marker) =>
      startsWith(bytes, at, end, marker) && (marker !== "<!--" || bytes[at - 1] <= SPACE_BYTE)
    );
    if (opener === undefined) return at;
    at += opener.length;
  }
}

/** The line's LF if nothing but blanks and a comment's end stand between `at` and it, else -1. */
export function lineFeedAfter(bytes: Uint8Array, at: number, end: number): number {
  at = skipBlanks(bytes, at, end);
  if (mayCloseLine(bytes[at])) {
    const closer = CLOSERS.find((marker) => startsWith(bytes, at, end, marker));
    at = skipBlanks(bytes, at + (closer?.length ?? 0), end);
  }
  return at < end && bytes[at] === LF ? at : -1;
}
