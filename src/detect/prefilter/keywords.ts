// A key's spellings, the grams that announce them, and the test whether one is really there.

import { byteLength, codePointAt } from "../../unicode/utf8.ts";
import { keywordsOf } from "../pattern.ts";
import { DOUBT, type Letters, sameLetter } from "./letters.ts";
import { ASCII_SYMBOLS, extend, GRAM_BITS, GRAM_MASK, SHIFT, symbolOf } from "./symbols.ts";

/** Six letters. */
const SHORTEST_KEYWORD_BITS = GRAM_BITS - 4;
const EACH_ASCII_SYMBOL = [...new Set(ASCII_SYMBOLS)].filter((symbol) => symbol !== 0);

export interface Keyword {
  /** Its units that have a symbol, in the order in which text holds them. */
  units: number[];
  isReversed: boolean;
  /** How many units have been read when the gram appears. It is one too many if the gram runs past the keyword. */
  read: number;
}

function bitsOf(symbols: number[]): number {
  return symbols.reduce((sum, symbol) => sum + (symbol & SHIFT), 0);
}

/** Every gram that ends in these symbols. */
function gramsEndingIn(symbols: number[]): number[] {
  const ending = symbols.reduce(extend, 0) & GRAM_MASK, bits = bitsOf(symbols);
  return bits >= GRAM_BITS
    ? [ending]
    : Array.from({ length: 1 << GRAM_BITS - bits }, (_, start) => start << bits | ending);
}

/** How much a gram would cost to watch for. */
export type GramCost = (gram: number) => number;

/** The ways to announce a keyword. Each lists the symbols that have been read when one of its grams appears. */
function announcements(units: number[]): number[][][] {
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
  return ways;
}

/** Calls `visit` for each spelling of a key, forwards and reversed, with each gram of its cheapest announcement. */
export function forEachGram(key: string, cost: GramCost, visit: (gram: number, keyword: Keyword) => void): void {
  const spellings = keywordsOf(key).map((keyword) =>
    [...keyword].filter((unit) => symbolOf(unit.charCodeAt(0))).join("")
  );
  for (const spelling of new Set(spellings)) {
    for (const isReversed of [false, true]) {
      const units = [...spelling].map((unit) => sameLetter(unit.charCodeAt(0)));
      if (isReversed) units.reverse();
      const ways = announcements(units);
      const costs = ways.map((way) => way.flatMap(gramsEndingIn).reduce((sum, gram) => sum + cost(gram), 0));
      for (const read of ways[costs.indexOf(Math.min(...costs))]) {
        const keyword = { units, isReversed, read: read.length };
        for (const gram of gramsEndingIn(read)) visit(gram, keyword);
      }
    }
  }
}

export const AS_WRITTEN = 1, ROTATED = 2, IN_DOUBT = 4;

/** Where the keyword that `readingsAt` last found starts and ends, unless it was in doubt. */
export const found = { start: 0, end: 0 };

export function rotated(unit: number): number {
  return unit < 0x61 || unit > 0x7a ? unit : sameLetter(unit < 0x6e ? unit + 13 : unit - 13);
}

/** The readings, as bits, in which the keyword may stand where its gram appeared: with the character at `at`. */
export function readingsAt({ units, read, isReversed }: Keyword, letters: Letters, at: number): number {
  const { bytes } = letters;
  let readings = isReversed ? AS_WRITTEN : AS_WRITTEN | ROTATED;
  letters.at = found.end = at + byteLength(codePointAt(bytes, at, bytes.length));
  if (read > units.length) {
    if (letters.next(-1) === DOUBT) return readings | IN_DOUBT;
    found.end = letters.at;
  }
  // First back from the gram, then on from it.
  const before = Math.min(read, units.length);
  for (let count = 0; count < units.length; count++) {
    if (count === before) letters.at = found.end;
    const unit = letters.next(count < before ? -1 : 1), expected = units[count < before ? before - 1 - count : count];
    if (unit === DOUBT) return readings | IN_DOUBT;
    // `l` has become `i`, and so has its ROT13 partner `y`. ROT13 leaves an accented letter as it is.
    const isRotated = rotated(unit) === expected || (unit === 0x69 && expected === 0x79) ||
      (unit === expected && !letters.wasAscii);
    readings &= Number(unit === expected) | (isRotated ? ROTATED : 0);
    if (readings === 0) return 0;
    found[count < before ? "start" : "end"] = letters.at;
  }
  return readings;
}
