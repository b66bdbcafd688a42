// Colour and erase-line sequences (SGR and EL of ECMA-48): where they end, and which are plain.

import { toBinary } from "../unicode/bytes/arrays.ts";
import { isDigit, OPENING_BRACKET, SEMICOLON, ZERO } from "../unicode/bytes/ascii.ts";
import { ESC } from "../unicode/bytes/utf8.ts";
import { attributes } from "./colours.ts";

/** No honest colour has longer parameters. */
export const LONGEST_PARAMETERS = 64;

/** The bytes of a control sequence's parameters lie below this one. */
export const FIRST_FINAL_BYTE = 0x40;
export const SGR = 0x6d;
export const ERASE_LINE = 0x4b;
const CONCEAL = 8;

function isParameter(byte: number): boolean {
  return byte >= ZERO && byte <= SEMICOLON;
}

/** The length of the colour or erase-line sequence at `at`, or 0. */
export function styleLength(bytes: Uint8Array, at: number, end: number): number {
  if (bytes[at] !== ESC || bytes[at + 1] !== OPENING_BRACKET) return 0;
  const limit = Math.min(end, at + 3 + LONGEST_PARAMETERS);
  let final = at + 2;
  while (final < limit && isParameter(bytes[final])) final++;
  return final < limit && (bytes[final] === SGR || bytes[final] === ERASE_LINE) ? final + 1 - at : 0;
}

/** The same, but 0 for a colour that conceals text. */
export function plainStyleLength(bytes: Uint8Array, at: number, end: number): number {
  const length = styleLength(bytes, at, end);
  for (let digit = at + 2; digit < at + length; digit++) {
    const mayBeConceal = bytes[digit] === ZERO + CONCEAL && (bytes[digit - 1] === ZERO || !isDigit(bytes[digit - 1]));
    if (!mayBeConceal) continue;
    const parameters = toBinary(bytes, at + 2, at + length - 1);
    return attributes(parameters).some(([code]) => code === CONCEAL) ? 0 : length;
  }
  return length;
}

/** The length of a plain colour, or of the bare erase to the line's end that `grep` and `gcc` put after each; or 0. */
export function colourLength(bytes: Uint8Array, at: number, end: number): number {
  const length = plainStyleLength(bytes, at, end);
  return length > "\x1b[K".length && bytes[at + length - 1] === ERASE_LINE ? 0 : length;
}

/** Where the colour or erase-line sequence that ends just before `end` starts, or `end`. */
export function styleStart(bytes: Uint8Array, end: number): number {
  if (bytes[end - 1] !== SGR && bytes[end - 1] !== ERASE_LINE) return end;
  let start = end - 2;
  while (start > end - 2 - LONGEST_PARAMETERS && isParameter(bytes[start])) start--;
  return bytes[start] === OPENING_BRACKET && bytes[start - 1] === ESC ? start - 1 : end;
}
