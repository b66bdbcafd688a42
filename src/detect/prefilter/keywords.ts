// The second pass of the prefilter: finds the rules' keywords among a text's symbols.

import { fromBinary } from "../../unicode/bytes/arrays.ts";
import type { ByteBuffer } from "../../unicode/bytes/byte_buffer.ts";
import { EXTRA_SYMBOLS, GRAM_LENGTH, HASH_BITS, hashOf, LATIN, longGramOf, ROTATED } from "./symbols.ts";

/** What `deno task generate` writes for a set of rules. The arrays are in base64, and little-endian. */
export interface KeywordTable {
  /** For each key, the indices of the phrases that have it. */
  phrasesOfKeys: number[][];
  /** Each spelling of each key, forwards and reversed: its length, its key in two bytes, 1 if reversed, its symbols. */
  keywords: string;
  /**
   * Pairs of 32-bit numbers in order of the short gram's hash: a gram, and its keyword's offset with, in the low byte,
   * its own place.
   */
  grams: string;
}

const BUCKET_SHIFT = 5;
const KEYWORD_HEADER = 4;

/** How a keyword stands in the text. ROT13 leaves accented letters alone, so a keyword can be partly rotated. */
export const PLAIN_KEY = 0;
export const ROTATED_KEY = 1;
export const PARTLY_ROTATED_KEY = 2;
export const REVERSED_KEY = 3;
export const NO_LATIN_KEY = 4;
const NO_KEY = -1;

export type KeywordListener = (phrases: readonly number[], how: number, start: number, end: number) => void;

export class Keywords {
  readonly #phrasesOfKeys: number[][];
  readonly #keywords: Uint8Array;
  readonly #grams: Int32Array;
  /** For each word of the bitmap, one more than the index of its last pair. */
  readonly #bucketEnds = new Int32Array(1 << HASH_BITS - BUCKET_SHIFT);
  /** A bit for each hash of a short gram that some keyword has, and the same for grams as they are listed. */
  readonly #bitmap = new Int32Array(1 << HASH_BITS - 5);
  readonly #listedBitmap = new Int32Array(1 << HASH_BITS - 5);
  #hits = new Int32Array(0);

  constructor({ phrasesOfKeys, keywords, grams }: KeywordTable) {
    this.#phrasesOfKeys = phrasesOfKeys;
    this.#keywords = fromBinary(atob(keywords));
    this.#grams = new Int32Array(fromBinary(atob(grams)).buffer);
    for (let index = 0; index < this.#grams.length; index += 2) {
      const gram = this.#grams[index];
      const hash = hashOf(gram | EXTRA_SYMBOLS);
      const listedHash = hashOf(gram);
      this.#bitmap[hash >> 5] |= 1 << hash;
      this.#listedBitmap[listedHash >> 5] |= 1 << listedHash;
      this.#bucketEnds[hash >> BUCKET_SHIFT] = index / 2 + 1;
    }
  }

  find(symbols: ByteBuffer, listener: KeywordListener): void {
    const { bytes, view, length } = symbols;
    const grams = this.#grams;
    const keywords = this.#keywords;
    const words = new Int32Array(bytes.buffer, 0, bytes.length >> 2);
    const hitCount = this.#keepListed(view, this.#findHits(words, length));
    for (let hit = 0; hit < hitCount; hit++) {
      const at = this.#hits[hit];
      const gram = longGramOf(view.getInt32(at, true), view.getInt32(at + 4, true));
      const shortGram = gram | EXTRA_SYMBOLS;
      const hash = hashOf(shortGram);
      for (let pair = this.#bucketEnds[hash >> BUCKET_SHIFT] - 1; pair >= 0; pair--) {
        if (grams[2 * pair] !== gram && grams[2 * pair] !== shortGram) {
          if (hashOf(grams[2 * pair] | EXTRA_SYMBOLS) < hash) break;
          continue;
        }
        const keyword = grams[2 * pair + 1] >> 8;
        const start = at - (grams[2 * pair + 1] & 0xff);
        const end = start + keywords[keyword];
        const how = start < 0 || end > length ? NO_KEY : this.#compare(keyword, bytes, start);
        if (how !== NO_KEY) {
          listener(this.#phrasesOfKeys[keywords[keyword + 1] | keywords[keyword + 2] << 8], how, start, end);
        }
      }
    }
  }

  /** The hot loop. Each keyword is listed by two grams in a row, so every second place is enough. */
  #findHits(words: Int32Array, length: number): number {
    if (this.#hits.length <= length / 2 + 4) this.#hits = new Int32Array(length + 8);
    const hits = this.#hits;
    const bitmap = this.#bitmap;
    // A keyword of just one gram is also listed with each symbol that can follow it, so that one may lie past the end.
    const lastWord = length + 1 - GRAM_LENGTH >> 2;
    let count = 0;
    for (let word = 0, first = words[0]; word <= lastWord; word++) {
      const second = words[word + 1];
      const hash = hashOf(longGramOf(first, second) | EXTRA_SYMBOLS);
      const nextHash = hashOf(longGramOf(first >>> 16 | second << 16, second >>> 16) | EXTRA_SYMBOLS);
      // A place is stored whether or not it is a hit, so there is no branch to mispredict.
      hits[count] = word << 2;
      count = count + (bitmap[hash >> 5] >> hash & 1) | 0;
      hits[count] = word << 2 | 2;
      count = count + (bitmap[nextHash >> 5] >> nextHash & 1) | 0;
      first = second;
    }
    return count;
  }

  /** Keeps the hits whose long or short gram may be listed, and returns their number. */
  #keepListed(symbols: DataView, hitCount: number): number {
    const hits = this.#hits;
    const bitmap = this.#listedBitmap;
    let count = 0;
    for (let hit = 0; hit < hitCount; hit++) {
      const at = hits[count] = hits[hit];
      const gram = longGramOf(symbols.getInt32(at, true), symbols.getInt32(at + 4, true));
      const hash = hashOf(gram);
      const shortHash = hashOf(gram | EXTRA_SYMBOLS);
      count += (bitmap[hash >> 5] >> hash | bitmap[shortHash >> 5] >> shortHash) & 1;
    }
    return count;
  }

  #compare(keyword: number, symbols: Uint8Array, start: number): number {
    const keywords = this.#keywords;
    const first = keyword + KEYWORD_HEADER;
    let rotated = 0;
    let latin = 0;
    for (let index = keywords[keyword] - 1; index >= 0; index--) {
      const expected = keywords[first + index];
      const difference = expected ^ symbols[start + index];
      if (difference !== 0 && (difference !== ROTATED || expected < LATIN)) return NO_KEY;
      rotated += Number(difference !== 0);
      latin += Number(expected >= LATIN);
    }
    if (keywords[keyword + 3] === 1) return rotated === 0 ? REVERSED_KEY : NO_KEY;
    if (latin === 0) return NO_LATIN_KEY;
    if (rotated === 0) return PLAIN_KEY;
    return rotated === latin ? ROTATED_KEY : PARTLY_ROTATED_KEY;
  }
}
