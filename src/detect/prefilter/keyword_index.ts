// The keywords of a set of phrases: a Bloom filter of grams that says "perhaps", and a table that says which.

import { FORWARD, READINGS, REVERSED, ROT13 } from "../normalise.ts";
import { partsOf } from "../pattern.ts";
import {
  AS_WRITTEN,
  forEachGram,
  found,
  type GramCost,
  IN_DOUBT,
  type Keyword,
  readingsAt,
  ROTATED,
} from "./keywords.ts";
import { Letters } from "./letters.ts";
import { Side, Skeleton } from "./skeleton.ts";
import { GRAM_MASK } from "./symbols.ts";

/** Its four low bits are 0, so the product forgets what lies beyond a gram. */
export const GRAM_HASH = 0x2c1b3c6d << 4;
/** Leaves 15 bits, which pick a word of the bitmap. The gram's own low bits pick the bit. */
export const GRAM_HASH_SHIFT = 17;
const SECOND_HASH = 0x297a2d39 << 4;

/** The grams of all distinct keys in a row, and where each key's end. */
export interface GramList {
  grams: Int32Array;
  ends: readonly number[];
}

interface Key {
  source: string;
  phrases: { index: number; before: string; after: string; skeletons?: Skeleton[] }[];
  /** Worked out when one of the key's grams first appears. */
  keywords?: Map<number, Keyword[]>;
}

function keysOf(phrases: readonly string[]): Key[] {
  const keys = new Map<string, Key>();
  phrases.forEach((phrase, index) => {
    const [before, source, after] = partsOf(phrase);
    if (!keys.has(source)) keys.set(source, { source, phrases: [] });
    keys.get(source)!.phrases.push({ index, before, after });
  });
  return [...keys.values()];
}

function keywordsByGram({ source }: Key, listed: Int32Array): Map<number, Keyword[]> {
  const keywords = new Map<number, Keyword[]>(), grams = new Set(listed);
  forEachGram(source, (gram) => Number(!grams.has(gram)), (gram, keyword) => {
    keywords.get(gram)?.push(keyword) ?? keywords.set(gram, [keyword]);
  });
  return keywords;
}

/** Picks grams that announce every keyword: as few as it can, and those that `frequency` says are rare in honest text. */
export function listGrams(phrases: readonly string[], frequency: GramCost = () => 0): GramList {
  const grams: number[] = [];
  const ends = keysOf(phrases).map(({ source }) => {
    const chosen = new Set<number>();
    forEachGram(source, (gram) => frequency(gram) + Number(!chosen.has(gram)), (gram) => chosen.add(gram));
    return grams.push(...chosen);
  });
  return { grams: Int32Array.from(grams), ends };
}

/** Honest text holds many keywords as written, so those are also tested for the rest of their phrase. */
function fitsBetween(phrase: Key["phrases"][number], left: Side, right: Side): boolean {
  const [before, after] = phrase.skeletons ??= [new Skeleton(phrase.before, -1), new Skeleton(phrase.after, 1)];
  return before.longest < after.longest
    ? before.mayMatch(left) && after.mayMatch(right)
    : after.mayMatch(right) && before.mayMatch(left);
}

export class KeywordIndex {
  readonly bitmap: Int32Array = new Int32Array(1 << 32 - GRAM_HASH_SHIFT);
  readonly #secondBitmap = new Int32Array(1 << 32 - GRAM_HASH_SHIFT);
  readonly #phrases: readonly string[];
  readonly #list: GramList;
  readonly #candidates = new Map<number, { key: Key; keyword: Keyword }[]>();
  readonly #letters = new Letters();
  #keys: Key[] | undefined;

  constructor(phrases: readonly string[], list: GramList = listGrams(phrases)) {
    this.#phrases = phrases;
    this.#list = list;
    const { bitmap } = this, second = this.#secondBitmap, { grams } = list;
    for (let index = 0; index < grams.length; index++) {
      const gram = grams[index];
      bitmap[Math.imul(gram, GRAM_HASH) >>> GRAM_HASH_SHIFT] |= 1 << gram;
      second[Math.imul(gram, SECOND_HASH) >>> GRAM_HASH_SHIFT] |= 1 << (gram >> 8);
    }
  }

  mayHold(gram: number): boolean {
    return (this.bitmap[Math.imul(gram, GRAM_HASH) >>> GRAM_HASH_SHIFT] >> gram &
      this.#secondBitmap[Math.imul(gram, SECOND_HASH) >>> GRAM_HASH_SHIFT] >> (gram >> 8) & 1) !== 0;
  }

  /** Adds `at` and `phrase * READINGS + reading` to `leads` for each phrase whose key may hold the character at `at`. */
  confirm(gram: number, bytes: Uint8Array, at: number, leads: number[]): void {
    const candidates = this.#candidates.get(gram & GRAM_MASK) ?? this.#findCandidates(gram & GRAM_MASK);
    this.#letters.bytes = bytes;
    for (let candidate = 0; candidate < candidates.length; candidate++) {
      const { key, keyword } = candidates[candidate];
      const readings = readingsAt(keyword, this.#letters, at);
      if (readings === 0) continue;
      const sides = this.#sides(false);
      // ROT13 does not change a key in another script, but it may change the rest of the phrase.
      const rotatedSides = readings === (AS_WRITTEN | ROTATED) ? this.#sides(true) : undefined;
      for (const phrase of key.phrases) {
        const first = phrase.index * READINGS;
        if (readings & ROTATED && (!rotatedSides || fitsBetween(phrase, ...rotatedSides))) {
          leads.push(at, first + ROT13);
        }
        if (!(readings & AS_WRITTEN)) continue;
        if (keyword.isReversed) leads.push(at, first + REVERSED);
        else if (readings & IN_DOUBT || fitsBetween(phrase, ...sides)) leads.push(at, first + FORWARD);
      }
    }
  }

  #sides(isRotated: boolean): [Side, Side] {
    return [new Side(this.#letters, found.start, -1, isRotated), new Side(this.#letters, found.end, 1, isRotated)];
  }

  #findCandidates(gram: number): { key: Key; keyword: Keyword }[] {
    const { grams, ends } = this.#list;
    const candidates = [];
    for (let index = grams.indexOf(gram); index >= 0; index = grams.indexOf(gram, index + 1)) {
      const place = ends.findIndex((end) => end > index), key = (this.#keys ??= keysOf(this.#phrases))[place];
      key.keywords ??= keywordsByGram(key, grams.subarray(ends[place - 1] ?? 0, ends[place]));
      for (const keyword of key.keywords.get(gram) ?? []) candidates.push({ key, keyword });
    }
    if (candidates.length > 0 || this.#candidates.size < 2 * grams.length) this.#candidates.set(gram, candidates);
    return candidates;
  }
}
