// The prefilter reads only letters and four brackets, so that no space, sign or hidden character splits a keyword.
// Each becomes one ASCII byte, a symbol, or four if it says as much as a word does.

import { I_OR_L } from "../../unicode/fold_kinds.ts";
import { EAST_ASIAN } from "../../unicode/trait_bits.ts";
import { traitsOf } from "../../unicode/traits.ts";

export const LATIN = 0x60;
/** A Latin letter and its ROT13 partner differ in this bit alone. */
export const ROTATED = 0x10;
export const WIDEST = 4;

/** The symbols of one text. Their array is reused, so each text gets a new object by which to know it. */
export interface SymbolText {
  readonly symbols: Uint8Array;
  readonly length: number;
}

const CYRILLIC = 0x40;
const SIGN = 0x20;
const BRACKETS: Record<string, number[]> = {
  "[": [SIGN | 13],
  "]": [SIGN | 13],
  "<": [SIGN | 14, SIGN | 14, SIGN | 14, SIGN | 14],
  "|": [SIGN | 15, SIGN | 15, SIGN | 15, SIGN | 15],
};
/** The look-alikes of `i` and `l` cannot be told apart, and so neither can their ROT13 partners. */
const READ_AS: Record<string, string> = { l: "i", [I_OR_L]: "i", y: "v" };

const knownSymbols = new Map<string, readonly number[]>();

/** The symbols of one folded, lower-case UTF-16 unit. Letters of scripts that no rule is written in have none. */
export function symbolsOf(character: string): readonly number[] {
  let symbols = knownSymbols.get(character);
  if (!symbols) {
    symbols = newSymbolsOf(character);
    knownSymbols.set(character, symbols);
  }
  return symbols;
}

function newSymbolsOf(character: string): number[] {
  const unit = (READ_AS[character] ?? character).charCodeAt(0);
  const place = unit - "a".charCodeAt(0);
  if (place >= 0 && place < 26) return [LATIN | (place < 13 ? place : ROTATED | place - 13)];
  if (unit >= 0x430 && unit <= 0x45f) return [CYRILLIC | unit & 0x1f];
  if (traitsOf(unit) & EAST_ASIAN) return [12, 8, 4, 0].map((shift) => SIGN | ROTATED | unit >> shift & 0xf);
  return BRACKETS[character] ?? [];
}

/** Also true of the symbol of a square bracket, which is only one. */
export function isOfWideCharacter(symbol: number): boolean {
  return symbol < CYRILLIC;
}

export const GRAM_LENGTH = 6;
/** A keyword that is long enough is also known by two more symbols, which rules out most hits of its gram. */
export const LONG_GRAM_LENGTH = 8;
/** Where a long gram has those two. In a short one, these bits are all set. */
export const EXTRA_SYMBOLS = 0xf0f00000 | 0;

/** The low four bits of eight symbols, which ROT13 leaves alone. `first` holds four of them, and `second` the rest. */
export function longGramOf(first: number, second: number): number {
  return first & 0x0f0f0f0f | (second & 0x0f0f0f0f) << 4;
}

export const HASH_BITS = 20;

export function hashOf(gram: number): number {
  return Math.imul(gram, 0x2c1b3c6d) >>> 32 - HASH_BITS;
}
