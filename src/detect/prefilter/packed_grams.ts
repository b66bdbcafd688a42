// A gram list as text, so that start-up need not work it out.

import type { GramList } from "./keyword_index.ts";

export interface PackedGrams {
  /** Five characters a gram, six bits in each. */
  grams: string;
  ends: number[];
}

/** From `0` on, 64 characters in a row are printable. */
const ZERO = 0x30;

function packGram(gram: number): string {
  return String.fromCharCode(...[24, 18, 12, 6, 0].map((shift) => ZERO + (gram >> shift & 63)));
}

export function packGrams({ grams, ends }: GramList): PackedGrams {
  return { grams: [...grams].map(packGram).join(""), ends: [...ends] };
}

export function unpackGrams({ grams: text, ends }: PackedGrams): GramList {
  const grams = new Int32Array(text.length / 5);
  for (let at = 0, index = 0; at < text.length; at += 5) {
    grams[index++] = text.charCodeAt(at) - ZERO << 24 | text.charCodeAt(at + 1) - ZERO << 18 |
      text.charCodeAt(at + 2) - ZERO << 12 | text.charCodeAt(at + 3) - ZERO << 6 | text.charCodeAt(at + 4) - ZERO;
  }
  return { grams, ends };
}

/** It can say yes by chance, but never says no wrongly. */
export function holdsGram({ grams }: PackedGrams, gram: number): boolean {
  return grams.includes(packGram(gram));
}
