// A gram list as text, so that start-up need not work it out.

import type { GramList } from "./keyword_index.ts";

export interface PackedGrams {
  /** Big-endian 32-bit numbers, in base64. */
  grams: string;
  ends: number[];
}

export function packGrams({ grams, ends }: GramList): PackedGrams {
  const bytes = [...grams].map((gram) =>
    String.fromCharCode(gram >>> 24, gram >> 16 & 0xff, gram >> 8 & 0xff, gram & 0xff)
  );
  return { grams: btoa(bytes.join("")), ends: [...ends] };
}

export function unpackGrams(packed: PackedGrams): GramList {
  const bytes = atob(packed.grams);
  const grams = new Int32Array(bytes.length / 4);
  for (let at = 0; at < bytes.length; at += 4) {
    grams[at >> 2] = bytes.charCodeAt(at) << 24 | bytes.charCodeAt(at + 1) << 16 | bytes.charCodeAt(at + 2) << 8 |
      bytes.charCodeAt(at + 3);
  }
  return { grams, ends: packed.ends };
}
