// The prefilter reads only letters and four brackets, so spaces, punctuation, line breaks, marks and hidden characters
// cannot split a keyword. The latest 28 bits of symbols are a "gram": seven letters, or two East Asian ones.
//
// A symbol holds its bits in its top half, and in its low five bits how far it shifts the gram.

import { EAST_ASIAN, LETTER } from "../../unicode/trait_bits.ts";
import { traitsOf } from "../../unicode/traits.ts";

export const SHIFT = 31;
export const GRAM_BITS = 28;
export const GRAM_MASK = (1 << GRAM_BITS) - 1;

function symbol(bits: number, width: number): number {
  return bits << 16 | width;
}

/** A letter shares its symbol with its ROT13 partner, and `l` with `i`, whose look-alikes are the same. */
function letterSymbol(place: number): number {
  return symbol(1 + (place % 13 === 11 ? 8 : place % 13 === 12 ? 11 : place % 13), 4);
}

export const ASCII_SYMBOLS: Int32Array = new Int32Array(0x80);
for (let place = 0; place < 26; place++) {
  ASCII_SYMBOLS[0x41 + place] = ASCII_SYMBOLS[0x61 + place] = letterSymbol(place);
}
// Brackets are wide, so that `[INST]` and `<|` are long enough for keywords.
ASCII_SYMBOLS[0x5b] = ASCII_SYMBOLS[0x5d] = symbol(13, 8);
ASCII_SYMBOLS[0x3c] = symbol(14, 12);
ASCII_SYMBOLS[0x7c] = symbol(15, 12);

/** The symbol of a folded UTF-16 unit, or 0. */
export function symbolOf(unit: number): number {
  if (unit < 0x80) return ASCII_SYMBOLS[unit];
  if (unit === 0xec) return ASCII_SYMBOLS[0x69];
  const traits = traitsOf(unit);
  return traits & EAST_ASIAN ? symbol(unit, 16) : traits & LETTER ? symbol(1 + unit % 15, 4) : 0;
}

export function extend(gram: number, next: number): number {
  return gram << next | next >>> 16;
}
