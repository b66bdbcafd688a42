// The stretches of text around the prefilter's leads that are worth normalising.

import { CASE_DISTANCE, isSmallLetter } from "../../unicode/bytes/ascii.ts";
import { LETTER } from "../../unicode/trait_bits.ts";
import { traitsOf } from "../../unicode/traits.ts";
import { codePointAt, ESC, LF } from "../../unicode/bytes/utf8.ts";
import { isEmptyLine } from "./line_joins.ts";
import { PHRASE_REACH } from "./pattern.ts";

/** Walks from `from` towards `limit` until it has passed enough letters or meets an empty line. */
function walk(bytes: Uint8Array, from: number, limit: number, step: number): number {
  // Only letters count, so no amount of padding inside a phrase pushes a part of it out.
  for (let at = from, letters = 0; at !== limit; at += step) {
    const byte = bytes[at];
    if (byte === LF && isEmptyLine(bytes, at + 1, bytes.length)) return at;
    // The letter that ends a colour is padding too.
    if (byte === ESC) letters--;
    const isLetter = byte < 0x80
      ? isSmallLetter(byte | CASE_DISTANCE)
      : traitsOf(codePointAt(bytes, at, bytes.length)) & LETTER;
    if (isLetter && ++letters > PHRASE_REACH) return at;
  }
  return limit;
}

/**
 * Calls `visit` with each stretch, and the indices of its first offset and of the next stretch's. The offsets are in
 * rising order. Stretches that would overlap are joined.
 */
export function forEachSurrounding(
  bytes: Uint8Array,
  offsets: readonly number[],
  visit: (start: number, end: number, first: number, next: number) => void,
): void {
  for (let first = 0, floor = 0; first < offsets.length;) {
    const start = walk(bytes, offsets[first], floor, -1);
    let next = first + 1;
    let end: number;
    for (;; next++) {
      const isLast = next >= offsets.length;
      end = walk(bytes, offsets[next - 1], isLast ? bytes.length : offsets[next], 1);
      if (isLast || (end < offsets[next] && walk(bytes, offsets[next], end, -1) > end)) break;
      if (end < offsets[next] && bytes[end] === LF) break;
    }
    visit(start, end, first, next);
    first = next;
    floor = end;
  }
}
