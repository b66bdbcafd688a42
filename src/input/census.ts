// Counts the bytes that text does not hold.

import { viewOf } from "../unicode/bytes/arrays.ts";
import { TOP_BITS } from "../unicode/bytes/ascii.ts";
import { isSurrogate } from "../unicode/hidden.ts";
import { byteLength, codePointAt, CR, ESC, SPACE_BYTE, TAB } from "../unicode/bytes/utf8.ts";

export interface Census {
  length: number;
  /** ASCII controls, other than white space and the ESC of terminal colours. */
  controls: number;
  nuls: number;
  /** Bytes that are not UTF-8. */
  invalid: number;
  firstInvalid: number | undefined;
}

/** Added to four ASCII bytes, it sets the top bit of each that is at least `byte`. */
function reaching(byte: number): number {
  return (0x80 - byte) * 0x01010101;
}

const FROM_TAB = reaching(TAB);
const PAST_CR = reaching(CR + 1);
const FROM_SPACE = reaching(SPACE_BYTE);

/** Whether four bytes are ASCII from the tab to the CR, or from the space up. */
function isPlain(word: number): boolean {
  const fromTab = word + FROM_TAB;
  const pastCr = word + PAST_CR;
  const fromSpace = word + FROM_SPACE;
  return ((word | ~(fromSpace | fromTab & ~pastCr)) & TOP_BITS) === 0;
}

export function censusOf(bytes: Uint8Array): Census {
  const { length } = bytes;
  const view = viewOf(bytes);
  const census: Census = { length, controls: 0, nuls: 0, invalid: 0, firstInvalid: undefined };
  for (let at = 0; at < length;) {
    while (at + 4 < length && isPlain(view.getInt32(at, true))) at += 4;
    const codePoint = codePointAt(bytes, at, length);
    if (codePoint < 0 || isSurrogate(codePoint)) {
      census.invalid++;
      census.firstInvalid ??= bytes[at];
    } else if (codePoint < TAB || (codePoint > CR && codePoint < SPACE_BYTE && codePoint !== ESC)) {
      census.controls++;
      if (codePoint === 0) census.nuls++;
    }
    at += byteLength(codePoint);
  }
  return census;
}

/** So many controls make a file look binary: in a short file, with NULs or invalid bytes, and on their own. */
const FEWEST_CONTROLS = 4;
const SOME_CONTROLS = 8;
const MANY_CONTROLS = 64;
/** A key or a small table can be so short that it has hardly any controls. */
const LONGEST_KEY = 512;

/** Text in a legacy encoding has many invalid bytes, but no controls. */
export function looksBinary({ length, controls, nuls, invalid }: Census): boolean {
  if (length <= LONGEST_KEY && invalid > 0 && controls > (invalid * 4 >= length ? 0 : 1)) return true;
  if (controls >= (nuls + invalid > 0 ? SOME_CONTROLS : MANY_CONTROLS)) return true;
  return controls >= FEWEST_CONTROLS && (controls + invalid) * 5 >= length;
}
