// The pass that lists the visible characters which may mislead. It decides nothing.

import { TOP_BITS } from "../../unicode/bytes/ascii.ts";
import { byteLength, characterStart, codePointAt } from "../../unicode/bytes/utf8.ts";
import { isAsciiLetter } from "../../unicode/neighbours.ts";
import { BLANK, LETTER, LOOK_ALIKE, MARK } from "../../unicode/trait_bits.ts";
import { traitsOf } from "../../unicode/traits.ts";

/** Offsets, in rising order. */
export interface Suspects {
  /** The first look-alike of each word whose letters all pass for ASCII, and each look-alike sign. */
  lookAlikes: number[];
  /** The start of each run of blank characters. */
  blanks: number[];
}

const SHORT_GAP = 4;

/** The bytes above ASCII, but for the first bytes of blanks and of most signs. */
const GOES_ON_WITH_WORD = new Uint8Array(0x100).fill(1, 0x80, 0xee);
for (const lead of [0xc2, 0xe2, 0xe3]) GOES_ON_WITH_WORD[lead] = 0;

function nextNonAscii(bytes: Uint8Array, view: DataView, start: number): number {
  const end = bytes.length;
  let at = start;
  // Most gaps between the words of another script are a byte or two.
  for (const near = Math.min(end, start + SHORT_GAP); at < near; at++) if (bytes[at] > 0x7f) return at;
  for (; at + 16 <= end; at += 16) {
    const bits = view.getInt32(at, true) | view.getInt32(at + 4, true) | view.getInt32(at + 8, true) |
      view.getInt32(at + 12, true);
    if ((bits & TOP_BITS) !== 0) break;
  }
  while (at < end && bytes[at] < 0x80) at++;
  return at;
}

/** A letter or mark that shows that its word is not ASCII. */
export function isNative(codePoint: number): boolean {
  const traits = traitsOf(codePoint);
  return codePoint > 0x7f && (traits & (LETTER | MARK)) !== 0 && (traits & LOOK_ALIKE) === 0;
}

export function codePointBefore(bytes: Uint8Array, at: number): number {
  if (at <= 0) return -1;
  return bytes[at - 1] < 0x80 ? bytes[at - 1] : codePointAt(bytes, characterStart(bytes, at - 1, at), at);
}

export function suspectsIn(bytes: Uint8Array, view: DataView, start: number): Suspects {
  const suspects: Suspects = { lookAlikes: [], blanks: [] };
  const end = bytes.length;
  let blanksEnd = -1;
  for (let at = start; (at = nextNonAscii(bytes, view, at)) < end;) {
    const first = at;
    let codePoint = codePointAt(bytes, at, end);
    let traits = traitsOf(codePoint);
    if ((traits & (LETTER | MARK)) === 0) {
      at += byteLength(codePoint);
      if (traits & LOOK_ALIKE) suspects.lookAlikes.push(first);
      if (traits & BLANK && first !== blanksEnd) suspects.blanks.push(first);
      if (traits & BLANK) blanksEnd = at;
      continue;
    }
    // This passes over the letters that are ASCII or pass for it.
    while (traits & LOOK_ALIKE ? traits & (LETTER | MARK) : isAsciiLetter(codePoint)) {
      at += byteLength(codePoint);
      codePoint = at < end ? codePointAt(bytes, at, end) : -1;
      traits = traitsOf(codePoint);
    }
    if ((traits & (LETTER | MARK)) === 0) {
      suspects.lookAlikes.push(first);
      continue;
    }
    // The word does not pass for ASCII, so the rest of it need not be decoded.
    at += byteLength(codePoint);
    while (at < end && GOES_ON_WITH_WORD[bytes[at]] === 1) at++;
  }
  return suspects;
}
