// What the sweep needs to know about two ASCII bytes, in one look-up.

import { isHidden } from "../../unicode/hidden.ts";
import { CR, LF, TAB } from "../../unicode/utf8.ts";
import { ESCAPE_STARTS } from "../decode/escapes.ts";
import { continuesRun, isBase64, SHORT_RUN_OPENERS } from "../decode/runs.ts";
import { ASCII_SYMBOLS, extend, SHIFT } from "./symbols.ts";

/** The pair can be part of a run of base64 or hex. */
export const IN_RUN = 32;
/** The pair must be read a byte at a time. */
export const NEEDS_CARE = 64;

function isSuspectControl(byte: number): boolean {
  return isHidden(byte) && byte !== TAB && byte !== LF;
}

function build(): Int32Array {
  const pairs = new Int32Array(0x8000);
  for (let second = 0; second < 0x80; second++) {
    const next = ASCII_SYMBOLS[second];
    const character = String.fromCharCode(second);
    const startsEscape = character in ESCAPE_STARTS,
      opensRun = SHORT_RUN_OPENERS.some((opener) => opener[0] === character);
    for (let first = 0; first < 0x80; first++) {
      const symbol = ASCII_SYMBOLS[first];
      const needsCare = isSuspectControl(second) || (isSuspectControl(first) && !(first === CR && second === LF)) ||
        startsEscape || (opensRun && !isBase64(first));
      pairs[second << 8 | first] = extend(symbol >>> 16, next) << 16 | (symbol & SHIFT) + (next & SHIFT) |
        (continuesRun(first, second) ? IN_RUN : 0) | (needsCare ? NEEDS_CARE : 0);
    }
  }
  const escapes = Object.entries(ESCAPE_STARTS).flatMap(([first, seconds]) =>
    [...seconds].map((second) => first + second)
  );
  // `<!--` is the one comment marker that holds a symbol, so it can split a keyword.
  for (const pair of [...escapes, ...SHORT_RUN_OPENERS, "<!", "!-"]) {
    pairs[pair.charCodeAt(1) << 8 | pair.charCodeAt(0)] |= NEEDS_CARE;
  }
  return pairs;
}

let table: Int32Array | undefined;

/** For two bytes read as a little-endian number: their symbols as one, with `IN_RUN` and `NEEDS_CARE`. */
export function asciiPairs(): Int32Array {
  return table ??= build();
}
