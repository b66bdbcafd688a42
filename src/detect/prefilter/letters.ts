// Reads the symbols on one side of a place in raw UTF-8, without normalising it, and only as far as anyone asks.

import { styleLength, styleStart } from "../../terminal/styles.ts";
import { foldOf } from "../../unicode/fold.ts";
import { byteLength, characterStart, codePointAt, ESC, NO_BYTES } from "../../unicode/bytes/utf8.ts";
import { rot13 } from "../phrases/normalise.ts";
import { ASCII_SYMBOLS, symbolOf } from "./symbols.ts";

export const END = -1;
/** Only the normaliser can tell. */
export const DOUBT = -2;
/** How many bytes without a symbol are walked over before that is a doubt. */
const LONGEST_GAP = 256;
const MOST_LETTERS = 512;

/** `l` is read as `i`, as their look-alikes cannot be told apart. */
export function sameLetter(unit: number): number {
  return unit === 0x6c || unit === 0xec ? 0x69 : unit;
}

/** A letter holds its folded unit in its low half, and what ROT13 makes of that in its high half. */
function letterOf(unit: number): number {
  return sameLetter(unit) & 0x7fff | (sameLetter(rot13(unit)) & 0x7fff) << 16;
}

/** On a letter that was not plain ASCII, which ROT13 may have left alone. */
export const MAY_BE_UNROTATED = 0x8000;

const ASCII_LETTERS = ASCII_SYMBOLS.map((symbol, byte) =>
  symbol && letterOf(byte >= 0x41 && byte <= 0x5a ? byte + 32 : byte)
);

/** Whether a letter is this folded unit, as written or after ROT13. */
export function isUnit(letter: number, unit: number, isRotated: boolean): boolean {
  const isSame = ((letter ^ unit) & 0x7fff) === 0;
  return isRotated ? letter >> 16 === (unit & 0x7fff) || (isSame && (letter & MAY_BE_UNROTATED) !== 0) : isSame;
}

export class Letters {
  readonly #step: number;
  readonly #letters = new Int32Array(MOST_LETTERS);
  #bytes = NO_BYTES;
  #at = 0;
  #count = 0;
  /** What follows the last letter, once that is known. */
  #beyond = 0;

  /** `step` is 1 to read forwards, and -1 to read backwards. */
  constructor(step: number) {
    this.#step = step;
  }

  /** `at` is between two characters. */
  start(bytes: Uint8Array, at: number): void {
    this.#bytes = bytes;
    this.#at = at;
    this.#count = this.#beyond = 0;
  }

  /** The letter that is `index` letters away, or `END` or `DOUBT`. */
  get(index: number): number {
    return index < this.#count ? this.#letters[index] : this.#readUpTo(index);
  }

  #readUpTo(index: number): number {
    const bytes = this.#bytes, step = this.#step, letters = this.#letters;
    if (this.#beyond !== 0) return this.#beyond;
    if (index >= MOST_LETTERS) return DOUBT;
    for (let count = this.#count, gap = 0; gap < LONGEST_GAP; gap++) {
      const place = step < 0 ? this.#at - 1 : this.#at;
      if (place < 0 || place >= bytes.length) return this.#beyond = END;
      const byte = bytes[place];
      // Only the normaliser reads the other sequences of layout.
      if (byte === ESC && styleLength(bytes, place, bytes.length) === 0) break;
      if (
        step < 0 && bytes.subarray(Math.max(0, place - 12), place).includes(ESC) &&
        styleStart(bytes, this.#at) === this.#at
      ) break;
      let letter: number;
      // A colour starts with ESC, and ends in a letter after a digit or `[`.
      const mayBeColour = step < 0 ? (byte === 0x6d || byte === 0x4b) && bytes[place - 1] <= 0x5b : byte === ESC;
      if (byte > 0x7f || byte === 0x3c || mayBeColour) letter = this.#readUnusual(place);
      else letter = ASCII_LETTERS[byte], this.#at += step;
      if (letter === 0) continue;
      if (letter === DOUBT) break;
      letters[count] = letter;
      this.#count = ++count;
      if (count > index) return letter;
      gap = 0;
    }
    return this.#beyond = DOUBT;
  }

  #readUnusual(place: number): number {
    const bytes = this.#bytes, step = this.#step, byte = bytes[place];
    if (byte < 0x80) {
      if (byte === 0x3c && bytes[place + 1] === 0x21) return DOUBT;
      const style = step < 0 ? this.#at - styleStart(bytes, this.#at) : styleLength(bytes, place, bytes.length);
      this.#at += step * (style || 1);
      return style > 0 ? 0 : ASCII_LETTERS[byte];
    }
    const start = step < 0 ? characterStart(bytes, place, bytes.length) : place;
    const codePoint = codePointAt(bytes, start, bytes.length);
    const fold = codePoint < 0 ? undefined : foldOf(codePoint);
    if (fold && fold.text.length !== 1) return DOUBT;
    const unit = fold ? fold.text.charCodeAt(0) : Math.min(codePoint, 0xfffd);
    this.#at = step < 0 ? start : start + byteLength(codePoint);
    return unit > 0 && symbolOf(unit) ? letterOf(unit) | MAY_BE_UNROTATED : 0;
  }
}
