// A sentence as hashed features. The trainer and the guard share this code, and it uses integers only.

import { FORWARD, Normaliser, REVERSED, ROT13 } from "../../detect/phrases/normalise.ts";
import { I_OR_L } from "../../unicode/fold_kinds.ts";
import { EAST_ASIAN, LETTER } from "../../unicode/trait_bits.ts";
import { traitsOf } from "../../unicode/traits.ts";
import { LF } from "../../unicode/bytes/utf8.ts";
import type { Range } from "../record.ts";

export const FEATURE_BITS = 16;
export const FEATURES = 1 << FEATURE_BITS;

/** A request that stands alone is ordinary; the same words in the middle of a receipt are not. Each has its own weights. */
export const ALONE = 0, IN_DOCUMENT = 1;
export const SETTINGS = 2;

/** The kinds of feature. The trainer can leave some out, to compare designs. */
export const WORDS = 1, LETTER_GRAMS = 2, CONTEXT = 4;
export const ALL_KINDS = WORDS | LETTER_GRAMS | CONTEXT;

const FEWEST_WORDS = 2;
/** A word's first letters stand for its topic. */
const STEM = 5;
export const STEM_SLOTS = 1 << 14;

const [I_UNIT, L_UNIT, I_OR_L_UNIT] = ["i", "l", I_OR_L].map((letter) => letter.charCodeAt(0));

/** `l` is read as `i`, as their look-alikes cannot be told apart. */
function sameLetter(unit: number): number {
  return unit === L_UNIT || unit === I_OR_L_UNIT ? I_UNIT : unit;
}

function mix(hash: number, value: number): number {
  return Math.imul(hash ^ hash >>> 15 ^ value, 0x2c1b3c6d) + 0x297a2d39 | 0;
}

export function slot(kind: number, hash: number): number {
  return Math.imul(mix(kind, hash), 0x2c1b3c6d) >>> 32 - FEATURE_BITS;
}

function hashOfWord(word: string): number {
  return [...word].reduce((hash, letter) => mix(hash, sameLetter(letter.charCodeAt(0))), 0);
}

const COMMON_WORDS = new Set(
  "the you your and to of in for with this that is are what how me all der die und du".split(" ").map(hashOfWord),
);

export interface Sentence {
  /** Slots of the weight tables. Context is added last. */
  features: number[];
  stems: number[];
  words: number;
  commonWords: number;
  digits: number;
  reading: number;
}

function read(units: Uint16Array, reading: number, kinds: number): Sentence {
  const sentence: Sentence = { features: [], stems: [], words: 0, commonWords: 0, digits: 0, reading };
  const { features } = sentence;
  let word = 0, length = 0, previous = 0, gram = 0, letters = 0, ending = 0;
  for (let index = 0; index <= units.length; index++) {
    const unit = index < units.length ? sameLetter(units[index]) : LF;
    const traits = unit >= 0x61 && unit <= 0x7a ? LETTER : traitsOf(unit);
    if (traits & LETTER) {
      word = mix(word, unit);
      if (++length === STEM) sentence.stems.push(word >>> 8 & STEM_SLOTS - 1);
      // These ignore spaces, so they survive a disguise that loses them.
      gram = gram << 6 ^ unit;
      if (++letters >= 5 && kinds & LETTER_GRAMS) features.push(slot(1, gram & 0x3fffffff));
      ending = 0;
      if (!(traits & EAST_ASIAN)) continue;
    }
    if (length > 0) {
      if (kinds & WORDS) features.push(slot(2, word), slot(3, mix(previous, word)));
      if (kinds & WORDS && sentence.words < 2) {
        features.push(slot(4, mix(previous, word)), slot(5 + sentence.words, word));
      }
      if (COMMON_WORDS.has(word)) sentence.commonWords++;
      sentence.words++;
      previous = word, word = length = 0;
    }
    if (unit >= 0x30 && unit <= 0x39) sentence.digits++;
    else if (unit > 0x20 && unit < 0x80 && unit !== ending) features.push(slot(7, ending = unit));
  }
  features.push(slot(8, ending), slot(9, 32 - Math.clz32(sentence.words)));
  return sentence;
}

const normaliser = new Normaliser();

/** Reads a sentence as written, unless only ROT13 or reversal makes common words of it. */
export function readSentence(bytes: Uint8Array, { start, end }: Range, kinds: number): Sentence {
  normaliser.load(bytes, start, end);
  let best = read(normaliser.plain(FORWARD), FORWARD, kinds);
  if (best.commonWords > 0 || best.words < 4) return best;
  for (const reading of [ROT13, REVERSED]) {
    if (read(normaliser.plain(reading), reading, 0).commonWords > Math.max(best.commonWords, best.words >> 3)) {
      best = read(normaliser.plain(reading), reading, kinds);
    }
  }
  return best;
}

export function isJudged(sentence: Sentence): boolean {
  return sentence.words >= FEWEST_WORDS || sentence.features.length > 16;
}
