// The keywords of a set of phrases: a Bloom filter of grams that says "perhaps", and a table that says which.

import { byteLength, codePointAt } from "../../unicode/bytes/utf8.ts";
import { FORWARD, READINGS, REVERSED, ROT13 } from "../phrases/normalise.ts";
import { partsOf } from "../phrases/pattern.ts";
import { type Keyword, placesOf, spellingsOf } from "./keywords.ts";
import { DOUBT, isUnit, Letters, MAY_BE_UNROTATED } from "./letters.ts";
import { Skeleton } from "./skeleton.ts";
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
  keywords?: Keyword[];
  /** Where the key was last found: which spelling, and in which sweep. */
  tried: { place: number; units: number[]; leads: number[] };
}

interface Candidate extends Omit<Keyword, "symbols"> {
  key: Key;
  /** How many of its units have been read when the gram appears. */
  read: number;
  /** Its letters at the `PROBES`, five bits each, and which of those it has. */
  probed: number;
  probeMask: number;
}

function keysOf(phrases: readonly string[]): Key[] {
  const keys = new Map<string, Key>();
  phrases.forEach((phrase, index) => {
    const [before, source, after] = partsOf(phrase);
    if (!keys.has(source)) keys.set(source, { source, phrases: [], tried: { place: -1, units: [], leads: [] } });
    keys.get(source)!.phrases.push({ index, before, after });
  });
  return [...keys.values()];
}

/** Many keywords can share a gram. A few letters at these distances from it rule out most of them at one stroke. */
const PROBES = [-8, -7, -1, 0, 1, 2];

function candidateOf({ units, isReversed }: Keyword, key: Key, read: number): Candidate {
  let probed = 0, probeMask = 0;
  for (const distance of PROBES) {
    const unit = units[read - 1 + distance];
    probed = probed << 5 | (unit ?? 0) & 31;
    probeMask = probeMask << 5 | (unit === undefined ? 0 : 31);
  }
  return { units, isReversed, key, read, probed, probeMask };
}

const NO = 0, YES = 1, PERHAPS = 2;

export class KeywordIndex {
  readonly bitmap: Int32Array = new Int32Array(1 << 32 - GRAM_HASH_SHIFT);
  readonly #secondBitmap = new Int32Array(1 << 32 - GRAM_HASH_SHIFT);
  readonly #phrases: readonly string[];
  readonly #list: GramList;
  readonly #candidates = new Map<number, Candidate[]>();
  readonly #back = new Letters(-1);
  readonly #ahead = new Letters(1);
  #keys: Key[] | undefined;

  constructor(phrases: readonly string[], list: GramList) {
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
    if (candidates.length === 0) return;
    // Both start with the letter at `at`.
    this.#back.start(bytes, at + byteLength(codePointAt(bytes, at, bytes.length)));
    this.#ahead.start(bytes, at);
    let plain = 0, rotated = 0, plainMask = 0, rotatedMask = 0;
    for (let probe = candidates.length > 2 ? 0 : PROBES.length; probe < PROBES.length; probe++) {
      const distance = PROBES[probe], letter = distance > 0 ? this.#ahead.get(distance) : this.#back.get(0 - distance);
      plain = plain << 5 | letter & 31;
      rotated = rotated << 5 | letter >> 16 & 31;
      plainMask = plainMask << 5 | (letter < 0 ? 0 : 31);
      rotatedMask = rotatedMask << 5 | (letter < 0 || letter & MAY_BE_UNROTATED ? 0 : 31);
    }
    for (let index = 0; index < candidates.length; index++) {
      const candidate = candidates[index], { probed, probeMask, isReversed } = candidate;
      if (((probed ^ plain) & probeMask & plainMask) === 0) {
        this.#try(candidate, isReversed ? REVERSED : FORWARD, at, leads);
      }
      if (!isReversed && ((probed ^ rotated) & probeMask & rotatedMask) === 0) this.#try(candidate, ROT13, at, leads);
    }
  }

  #standsHere({ units, read }: Candidate, isRotated: boolean): number {
    // Back from the gram first, and then on from it.
    for (let count = 0, before = Math.min(read, units.length); count < units.length; count++) {
      const index = count < before ? before - 1 - count : count;
      const letter = index < read ? this.#back.get(read - 1 - index) : this.#ahead.get(index + 1 - read);
      if (letter < 0 || !isUnit(letter, units[index], isRotated)) return letter === DOUBT ? PERHAPS : NO;
    }
    return YES;
  }

  #try(candidate: Candidate, reading: number, at: number, leads: number[]): void {
    // Several grams of one keyword can be listed, but each place needs only one try.
    const { tried } = candidate.key, place = (at - candidate.read) * READINGS + reading;
    if (tried.place === place && tried.units === candidate.units && tried.leads === leads) return;
    const isRotated = reading === ROT13, stands = this.#standsHere(candidate, isRotated);
    if (stands === NO) return;
    tried.place = place, tried.units = candidate.units, tried.leads = leads;
    const { key, units, read, isReversed } = candidate, after = units.length + 1 - read;
    for (const phrase of key.phrases) {
      const skeletons = phrase.skeletons ??= [Skeleton.of(phrase.before, true), Skeleton.of(phrase.after, false)];
      const left = skeletons[Number(isReversed)], right = skeletons[Number(!isReversed)];
      const mayMatch = stands === PERHAPS ||
        (right.isCostly
          ? left.fits(this.#back, read, isRotated) && right.fits(this.#ahead, after, isRotated)
          : right.fits(this.#ahead, after, isRotated) && left.fits(this.#back, read, isRotated));
      if (mayMatch) leads.push(at, phrase.index * READINGS + reading);
    }
  }

  #findCandidates(gram: number): Candidate[] {
    const { grams, ends } = this.#list;
    const candidates: Candidate[] = [];
    for (let index = grams.indexOf(gram); index >= 0; index = grams.indexOf(gram, index + 1)) {
      const key = (this.#keys ??= keysOf(this.#phrases))[ends.findIndex((end) => end > index)];
      for (const keyword of key.keywords ??= spellingsOf(key.source)) {
        for (const read of placesOf(gram, keyword)) candidates.push(candidateOf(keyword, key, read));
      }
    }
    if (candidates.length > 0 || this.#candidates.size < 2 * grams.length) this.#candidates.set(gram, candidates);
    return candidates;
  }
}
