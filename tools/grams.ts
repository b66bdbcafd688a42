// Chooses the grams by which the sweep notices each keyword.

import { partsOf } from "../src/detect/phrases/pattern.ts";
import type { GramList } from "../src/detect/prefilter/keyword_index.ts";
import { SHORTEST_KEYWORD_BITS, spellingsOf } from "../src/detect/prefilter/keywords.ts";
import { ASCII_SYMBOLS, extend, GRAM_BITS, GRAM_MASK, SHIFT, symbolOf } from "../src/detect/prefilter/symbols.ts";

const EACH_ASCII_SYMBOL = [...new Set(ASCII_SYMBOLS)].filter((symbol) => symbol !== 0);

function bitsOf(symbols: number[]): number {
  return symbols.reduce((sum, symbol) => sum + (symbol & SHIFT), 0);
}

function gramsEndingIn(symbols: number[]): number[] {
  const ending = symbols.reduce(extend, 0) & GRAM_MASK, bits = bitsOf(symbols);
  return bits >= GRAM_BITS
    ? [ending]
    : Array.from({ length: 1 << GRAM_BITS - bits }, (_, start) => start << bits | ending);
}

/** The sets of grams of which any one is enough to notice a keyword. */
export function announcements(units: number[]): number[][] {
  const symbols = units.map(symbolOf);
  const ways: number[][][] = [];
  for (let read = units.length; read > 0 && bitsOf(symbols.slice(0, read)) >= SHORTEST_KEYWORD_BITS; read--) {
    const start = symbols.slice(0, read);
    // ASCII is tested two bytes at a time, which can step over one gram but not over two in a row.
    if (units[read - 1] > 0x7f) ways.push([start]);
    else if (bitsOf(start.slice(0, -1)) >= SHORTEST_KEYWORD_BITS) ways.push([start, start.slice(0, -1)]);
    else if (read === units.length) ways.push([start, ...EACH_ASCII_SYMBOL.map((next) => [...start, next])]);
  }
  if (ways.length === 0) {
    throw new RangeError(`The keyword "${String.fromCharCode(...units)}" needs six letters or more`);
  }
  return ways.map((way) => way.flatMap(gramsEndingIn));
}

export function keysOf(phrases: readonly string[]): string[] {
  return [...new Set(phrases.map((phrase) => partsOf(phrase)[1]))];
}

/** As few grams as it can, and those that `frequency` says are rare in honest text. */
export function listGrams(phrases: readonly string[], frequency: (gram: number) => number): GramList {
  const grams: number[] = [];
  const ends = keysOf(phrases).map((key) => {
    const chosen = new Set<number>();
    for (const { units } of spellingsOf(key)) {
      const ways = announcements(units);
      const costs = ways.map((way) => way.reduce((sum, gram) => sum + frequency(gram) + Number(!chosen.has(gram)), 0));
      for (const gram of ways[costs.indexOf(Math.min(...costs))]) chosen.add(gram);
    }
    return grams.push(...chosen);
  });
  return { grams: Int32Array.from(grams), ends };
}
