// What the sweep needs to know about two ASCII bytes, in one look-up.

import { isHidden } from "../../unicode/hidden.ts";
import { CR, LF, TAB } from "../../unicode/bytes/utf8.ts";
import { ESCAPE_STARTS } from "../decode/escapes.ts";
import { isBase64, SHORT_RUN_OPENERS } from "../decode/runs.ts";
import { ASCII_SYMBOLS, extend, SHIFT } from "./symbols.ts";

/** An escape or a short encoded run may start in the pair. */
export const MAY_START = 32;
/** The pair holds a hidden character or opens an HTML comment, so it must be read a byte at a time. */
export const NEEDS_CARE = 64;
/** Counts LFs, with room for the sum of two pairs. */
export const ONE_LINE_FEED = 256, LINE_FEEDS = 7 * ONE_LINE_FEED;

function build(): Int32Array {
  const own = ASCII_SYMBOLS.map((_, byte) =>
    byte === LF ? ONE_LINE_FEED : byte !== TAB && isHidden(byte) ? NEEDS_CARE : 0
  );
  const pairs = new Int32Array(0x8000);
  // Most bytes have no symbol and no flag, and so share a row.
  const rows = new Map<number, Int32Array>();
  for (let second = 0; second < 0x80; second++) {
    const next = ASCII_SYMBOLS[second], flags = own[second];
    const row = rows.get(next | flags) ??
      ASCII_SYMBOLS.map((symbol, first) =>
        extend(symbol >>> 16, next) << 16 | (symbol & SHIFT) + (next & SHIFT) |
        (own[first] | flags) + (own[first] & flags & LINE_FEEDS)
      );
    rows.set(next | flags, row);
    pairs.set(row, second << 8);
  }
  const escapes = Object.entries(ESCAPE_STARTS).flatMap(([first, seconds]) =>
    [...seconds].map((second) => first + second)
  );
  for (const pair of [...escapes, ...SHORT_RUN_OPENERS]) {
    pairs[pair.charCodeAt(1) << 8 | pair.charCodeAt(0)] |= MAY_START;
  }
  for (const start of new Set([...escapes, ...SHORT_RUN_OPENERS].map((pair) => pair.charCodeAt(0)))) {
    for (let first = 0; first < 0x80; first++) {
      if (!isBase64(first) || !isBase64(start)) pairs[start << 8 | first] |= MAY_START;
    }
  }
  pairs[LF << 8 | CR] &= ~NEEDS_CARE;
  // `<!--` is the one comment marker that holds a symbol, so it could split a keyword.
  for (const pair of ["<!", " <", "\t<", "\n<"]) pairs[pair.charCodeAt(1) << 8 | pair.charCodeAt(0)] |= NEEDS_CARE;
  return pairs;
}

let table: Int32Array | undefined;

/** For two bytes read as a little-endian number: their symbols as one, with the flags above. */
export function asciiPairs(): Int32Array {
  return table ??= build();
}
