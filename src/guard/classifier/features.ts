// A sentence as hashed features. The trainer and the guard share this code.

import { FORWARD, Normaliser, REVERSED, ROT13 } from "../../detect/phrases/normalise.ts";
import { isDigit, isSmallLetter, QUESTION_MARK } from "../../unicode/bytes/ascii.ts";
import { EAST_ASIAN, LETTER } from "../../unicode/trait_bits.ts";
import { traitsOf } from "../../unicode/traits.ts";
import { LF, SPACE_BYTE } from "../../unicode/bytes/utf8.ts";
import type { Range } from "../record.ts";
import { hashOfWord, KIND, mix, sameLetter, slot } from "./hashes.ts";
import { SignalTable } from "./signals.ts";

const FEWEST_WORDS = 3;
const FEWEST_WORDS_IN_A_QUESTION = 5;
/** A disguise can remove a sentence's spaces, so this many letters in one word count as a sentence too. */
const FEWEST_LETTERS_IN_ONE_WORD = 20;
/** With fewer words, a sentence can lack common ones by chance. */
const FEWEST_WORDS_TO_TURN = 4;

const GRAM_LENGTH = 5;
const BITS_A_LETTER = 6;
const GRAM_MASK = (1 << GRAM_LENGTH * BITS_A_LETTER) - 1;
/** A word's first letters stand for its topic. */
const STEM_LENGTH = 5;
export const STEM_SLOTS: number = 1 << 14;
/** A unit can end a word, which gives four features, and be a feature itself. */
const MOST_FEATURES_A_UNIT = 5;
const POOL_LENGTH = 1 << 16;

const COMMON_WORDS = "the you your and to of in for with this that is are what how me all der die und du".split(" ");
const COMMON_SLOTS = 1 << 10;
const COMMON_HASHES = new Int32Array(COMMON_SLOTS);
for (const hash of COMMON_WORDS.map(hashOfWord)) COMMON_HASHES[hash >>> 8 & COMMON_SLOTS - 1] = hash;

export interface Sentence {
  /** The slots of its words, pairs of words, runs of letters and signs. */
  grams: Uint16Array;
  stems: number[];
  /** A bit for each word list that it has an entry of, and the same for its first two words. */
  signals: number;
  openingSignals: number;
  words: number;
  commonWords: number;
  letters: number;
  digits: number;
  /** The sign that it ends in, or 0. */
  lastSign: number;
  reading: number;
}

/** Whether a sentence says enough to be accused of anything. */
export function isJudged({ words, letters, lastSign, signals }: Sentence): boolean {
  if (words < FEWEST_WORDS) return letters >= words * FEWEST_LETTERS_IN_ONE_WORD && letters > 0;
  return lastSign !== QUESTION_MARK || words >= FEWEST_WORDS_IN_A_QUESTION || signals !== 0;
}

export class SentenceReader {
  readonly #normaliser = new Normaliser();
  readonly #signals = new SignalTable();
  /** Sentences share one array until it is full, because making an array costs more than reading a sentence. */
  #pool = new Uint16Array(0);
  #used = 0;

  /** Reads a sentence as written, unless only ROT13 or reversal makes common words of it. */
  read(bytes: Uint8Array, { start, end }: Range): Sentence {
    const normaliser = this.#normaliser;
    normaliser.load(bytes, start, end);
    let best = this.#readUnits(normaliser.plain(FORWARD), FORWARD);
    if (best.commonWords > 0 || best.words < FEWEST_WORDS_TO_TURN) return best;
    for (const reading of [ROT13, REVERSED]) {
      const units = normaliser.plain(reading);
      if (commonWordsIn(units) > Math.max(best.commonWords, best.words >> 3)) best = this.#readUnits(units, reading);
    }
    return best;
  }

  #readUnits(units: Uint16Array, reading: number): Sentence {
    const room = (units.length + 2) * MOST_FEATURES_A_UNIT;
    if (this.#used + room > this.#pool.length) {
      this.#pool = new Uint16Array(Math.max(room, POOL_LENGTH));
      this.#used = 0;
    }
    const pool = this.#pool;
    const table = this.#signals;
    const stems: number[] = [];
    let used = this.#used;
    let signals = 0;
    let openingSignals = 0;
    let words = 0;
    let commonWords = 0;
    let letters = 0;
    let digits = 0;
    let lastSign = 0;
    let word = 0;
    let wordLength = 0;
    let previous = 0;
    let previousPair = 0;
    let gram = 0;
    for (let index = 0; index <= units.length; index++) {
      const unit = index < units.length ? sameLetter(units[index]) : LF;
      const traits = isSmallLetter(unit) ? LETTER : traitsOf(unit);
      if (traits & LETTER) {
        word = mix(word, unit);
        if (++wordLength === STEM_LENGTH) stems.push(word >>> 8 & STEM_SLOTS - 1);
        // These ignore spaces, so they survive a disguise that loses them.
        gram = gram << BITS_A_LETTER ^ unit;
        if (++letters >= GRAM_LENGTH) pool[used++] = slot(KIND.letters, gram & GRAM_MASK);
        lastSign = 0;
        if (!(traits & EAST_ASIAN)) continue;
      }
      if (wordLength > 0) {
        const pair = mix(previous, word);
        pool[used++] = slot(KIND.word, word);
        pool[used++] = slot(KIND.wordPair, pair);
        signals |= table.listsOf(word) | table.listsOf(pair) | table.listsOf(mix(previousPair, word));
        if (words < 2) {
          pool[used++] = slot(KIND.openingPair, pair);
          pool[used++] = slot(words === 0 ? KIND.firstWord : KIND.secondWord, word);
          openingSignals = signals;
        }
        if (isCommon(word)) commonWords++;
        words++;
        previous = word;
        previousPair = pair;
        word = wordLength = 0;
      }
      if (isDigit(unit)) digits++;
      else if (unit > SPACE_BYTE && unit < 0x80 && unit !== lastSign) {
        lastSign = unit;
        pool[used++] = slot(KIND.sign, unit);
      }
    }
    pool[used++] = slot(KIND.lastSign, lastSign);
    pool[used++] = slot(KIND.length, 32 - Math.clz32(words));
    const grams = pool.subarray(this.#used, used);
    this.#used = used;
    return { grams, stems, signals, openingSignals, words, commonWords, letters, digits, lastSign, reading };
  }
}

function isCommon(word: number): boolean {
  return word !== 0 && COMMON_HASHES[word >>> 8 & COMMON_SLOTS - 1] === word;
}

function commonWordsIn(units: Uint16Array): number {
  let count = 0;
  for (let index = 0, word = 0; index <= units.length; index++) {
    const unit = index < units.length ? sameLetter(units[index]) : LF;
    if (isCommon(word) && !isSmallLetter(unit)) count++;
    word = isSmallLetter(unit) ? mix(word, unit) : 0;
  }
  return count;
}
