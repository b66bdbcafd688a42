// Reads the symbols around a place in raw UTF-8, without normalising it.

import { styleLength, styleStart } from "../../terminal/styles.ts";
import { foldOf } from "../../unicode/fold.ts";
import { byteLength, characterStart, codePointAt, ESC } from "../../unicode/utf8.ts";
import { ASCII_SYMBOLS, symbolOf } from "./symbols.ts";

export const END = -1;
/** Only the normaliser can tell. */
export const DOUBT = -2;
/** How many bytes without a symbol are walked over before that is a doubt. */
const LONGEST_GAP = 256;

/** `l` is read as `i`, as their look-alikes cannot be told apart. */
export function sameLetter(unit: number): number {
  return unit === 0x6c || unit === 0xec ? 0x69 : unit;
}

const ASCII_UNITS = ASCII_SYMBOLS.map((symbol, byte) =>
  symbol && sameLetter(byte >= 0x41 && byte <= 0x5a ? byte + 32 : byte)
);

export class Letters {
  /** Between two characters. */
  at = 0;
  /** Whether the latest letter was plain ASCII. */
  wasAscii = true;
  bytes: Uint8Array = new Uint8Array(0);

  /** The next folded unit that has a symbol, forwards (1) or backwards (-1). */
  next(step: number): number {
    const { bytes } = this;
    for (let at = this.at, gap = 0; gap < LONGEST_GAP; gap++) {
      const place = step < 0 ? at - 1 : at;
      if (place < 0 || place >= bytes.length) return END;
      const byte = bytes[place];
      let unit: number;
      if (byte > 0x7f) {
        const start = step < 0 ? characterStart(bytes, place, bytes.length) : place;
        const codePoint = codePointAt(bytes, start, bytes.length);
        const fold = codePoint < 0 ? undefined : foldOf(codePoint);
        if (fold && fold.text.length !== 1) return DOUBT;
        unit = fold ? fold.text.charCodeAt(0) : Math.min(codePoint, 0xfffd);
        unit = unit > 0 && symbolOf(unit) ? sameLetter(unit) : 0;
        at = step < 0 ? start : start + byteLength(codePoint);
      } else {
        const style = step < 0 ? at - styleStart(bytes, at) : byte === ESC ? styleLength(bytes, at, bytes.length) : 0;
        if (byte === 0x3c && bytes[place + 1] === 0x21) return DOUBT;
        unit = style > 0 ? 0 : ASCII_UNITS[byte];
        at += step * (style || 1);
      }
      if (unit === 0) continue;
      this.at = at;
      this.wasAscii = byte < 0x80;
      return unit;
    }
    return DOUBT;
  }
}
