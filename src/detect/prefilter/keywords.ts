// A key's spellings, and the grams that announce them.

import { keywordsOf } from "../phrases/pattern.ts";
import { sameLetter } from "./letters.ts";
import { GRAM_BITS, GRAM_MASK, SHIFT, symbolOf } from "./symbols.ts";

/** Six letters. */
export const SHORTEST_KEYWORD_BITS = GRAM_BITS - 4;

export interface Keyword {
  /** Its units that have a symbol, in the order in which text holds them. */
  units: number[];
  symbols: number[];
  isReversed: boolean;
}

/** Every spelling of a key, forwards and reversed. */
export function spellingsOf(key: string): Keyword[] {
  const keywords: Keyword[] = [], seen = new Set<string>();
  for (const spelling of keywordsOf(key)) {
    const units: number[] = [];
    for (let at = 0; at < spelling.length; at++) {
      if (symbolOf(spelling.charCodeAt(at))) units.push(sameLetter(spelling.charCodeAt(at)));
    }
    if (seen.size === seen.add(String.fromCharCode(...units)).size) continue;
    const symbols = units.map(symbolOf);
    keywords.push({ units, symbols, isReversed: false }, {
      units: units.toReversed(),
      symbols: symbols.toReversed(),
      isReversed: true,
    });
  }
  return keywords;
}

/** How many of the keyword's units have been read when it shows this gram. One too many means that it has just ended. */
export function placesOf(gram: number, { units, symbols }: Keyword): number[] {
  const places: number[] = [];
  let ending = 0, bits = 0;
  for (let read = 1; read <= units.length; read++) {
    const symbol = symbols[read - 1];
    ending = ending << symbol | symbol >>> 16, bits += symbol & SHIFT;
    if (bits >= SHORTEST_KEYWORD_BITS && ((gram ^ ending) & GRAM_MASK >> Math.max(0, GRAM_BITS - bits)) === 0) {
      places.push(read);
    }
  }
  if (bits - (symbols[symbols.length - 1] & SHIFT) >= SHORTEST_KEYWORD_BITS) return places;
  // The gram's last symbol is not the keyword's, and has any of the three widths of ASCII.
  const isFollowed = (width: number) =>
    ((gram >> width ^ ending) & GRAM_MASK >> Math.max(width, GRAM_BITS - bits)) === 0;
  return [4, 8, 12].some(isFollowed) ? [...places, units.length + 1] : places;
}
