// How words and other features become slots of the weight tables. Only integers are used, so every runtime agrees.

import { I_OR_L } from "../../unicode/fold_kinds.ts";

const FEATURE_BITS = 15;
export const FEATURES: number = 1 << FEATURE_BITS;

/** Each kind of feature hashes apart from the others. */
export const KIND = {
  letters: 1,
  word: 2,
  wordPair: 3,
  openingPair: 4,
  firstWord: 5,
  secondWord: 6,
  sign: 7,
  lastSign: 8,
  length: 9,
  topic: 10,
  beforeCode: 11,
  digits: 12,
  signal: 13,
  signalPair: 14,
  openingSignal: 15,
  earlierSignal: 16,
  earlierLastSign: 18,
} as const;

const MULTIPLIER = 0x2c1b3c6d;
const INCREMENT = 0x297a2d39;
const [I_UNIT, L_UNIT, I_OR_L_UNIT] = ["i", "l", I_OR_L].map((letter) => letter.charCodeAt(0));

/** `l` is read as `i`, as their look-alikes cannot be told apart. */
export function sameLetter(unit: number): number {
  return unit === L_UNIT || unit === I_OR_L_UNIT ? I_UNIT : unit;
}

export function mix(hash: number, value: number): number {
  return Math.imul(hash ^ hash >>> 15 ^ value, MULTIPLIER) + INCREMENT | 0;
}

export function slot(kind: number, hash: number): number {
  return Math.imul(mix(kind, hash), MULTIPLIER) >>> 32 - FEATURE_BITS;
}

export function hashOfWord(word: string): number {
  return [...word].reduce((hash, letter) => mix(hash, sameLetter(letter.charCodeAt(0))), 0);
}
