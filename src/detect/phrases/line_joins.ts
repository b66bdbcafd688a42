// What stands between the two halves of something that is broken over adjacent lines.

import { startsWith } from "../../unicode/bytes/arrays.ts";
import { CR, LF, SPACE_BYTE, TAB } from "../../unicode/bytes/utf8.ts";

const OPENERS = ["<!--", "//!", "/", "#", "*", "-", ";", "%", "> ", ">>", "!"];
const CLOSERS = ["-->", "*/", "\\"];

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
    if (at === end || bytes[at] > 0x3e) return at;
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
  if (bytes[at] === 0x2d || bytes[at] === 0x2a || bytes[at] === 0x5c) {
    const closer = CLOSERS.find((marker) => startsWith(bytes, at, end, marker));
    at = skipBlanks(bytes, at + (closer?.length ?? 0), end);
  }
  return at < end && bytes[at] === LF ? at : -1;
}
