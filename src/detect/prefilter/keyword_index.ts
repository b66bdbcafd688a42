// The keywords of a set of phrases, as a bitmap of grams that says "perhaps" and a table that says which.

import { FORWARD, READINGS, REVERSED, ROT13 } from "../normalise.ts";
import { keywordsOf } from "../pattern.ts";
import { ASCII_SYMBOLS, extend, SHIFT, symbolOf } from "./symbols.ts";

export const GRAM_HASH = 0x2c1b3c6d;
/** Leaves 15 bits, which pick a word of the bitmap. The gram's own low bits pick the bit. */
export const GRAM_HASH_SHIFT = 17;
/** The least that a keyword may fill of a gram: six letters. */
export const SHORTEST_KEYWORD_BITS = 24;

const TAIL = 0xffffff;
const EACH_ASCII_SYMBOL = [...new Set(ASCII_SYMBOLS)].filter((symbol) => symbol !== 0);

interface Keyword {
  /** Its units that have a symbol, in the order in which text holds them. */
  units: number[];
  gram: number;
  mask: number;
  phrase: number;
  isReversed: boolean;
}

function sameLetter(unit: number): number {
  return unit === 0x6c || unit === 0xec ? 0x69 : unit;
}

export class KeywordIndex {
  readonly bitmap: Int32Array = new Int32Array(1 << 32 - GRAM_HASH_SHIFT);
  readonly #byTail = new Map<number, Keyword[]>();
  /** Keywords in other scripts need the Unicode tables, so they wait for such input. */
  #waiting: [string, number][] = [];

  constructor(phrases: readonly string[]) {
    phrases.forEach((phrase, index) => {
      if (/«[^»]*[^\0-\xff]/.test(phrase)) this.#waiting.push([phrase, index]);
      else this.#addPhrase(phrase, index);
    });
  }

  expectNonAscii(): void {
    if (this.#waiting.length === 0) return;
    for (const [phrase, index] of this.#waiting.splice(0)) this.#addPhrase(phrase, index);
  }

  #addPhrase(phrase: string, index: number): void {
    for (const keyword of keywordsOf(phrase)) {
      const units: number[] = [];
      for (let at = 0; at < keyword.length; at++) {
        if (symbolOf(keyword.charCodeAt(at)) !== 0) units.push(sameLetter(keyword.charCodeAt(at)));
      }
      this.#add(units, index, false);
      this.#add(units.toReversed(), index, true);
    }
  }

  #add(units: number[], phrase: number, isReversed: boolean): void {
    let gram = 0, bits = 0, shorterGram = 0, shorterBits = 0;
    for (let at = Math.max(0, units.length - 9); at < units.length; at++) {
      const symbol = symbolOf(units[at]);
      shorterGram = gram, shorterBits = bits;
      gram = extend(gram, symbol), bits += symbol & SHIFT;
    }
    if (bits < SHORTEST_KEYWORD_BITS) {
      throw new RangeError(`The keyword "${String.fromCharCode(...units)}" is too short`);
    }

    // ASCII is tested two bytes at a time, which can step over a keyword's end: so mark the gram before or after it too.
    this.#mark(gram, bits);
    if (shorterBits >= 28) this.#mark(shorterGram, shorterBits);
    else for (const next of EACH_ASCII_SYMBOL) this.#mark(extend(gram, next), bits + (next & SHIFT));

    const keyword = { units, gram, mask: bits >= 32 ? -1 : (1 << bits) - 1, phrase, isReversed };
    const sameTail = this.#byTail.get(gram & TAIL);
    if (sameTail) sameTail.push(keyword);
    else this.#byTail.set(gram & TAIL, [keyword]);
  }

  /** Marks each gram that ends in these bits. */
  #mark(ending: number, bits: number): void {
    for (let start = bits >= 32 ? 0 : (1 << 32 - bits) - 1; start >= 0; start--) {
      const gram = start << bits | ending;
      this.bitmap[Math.imul(gram, GRAM_HASH) >>> GRAM_HASH_SHIFT] |= 1 << gram;
    }
  }

  /** Adds `at` and `phrase * READINGS + reading` to `leads` for each keyword that may end with the byte at `at`. */
  confirm(gram: number, bytes: Uint8Array, at: number, leads: number[]): void {
    for (const keyword of this.#byTail.get(gram & TAIL) ?? []) {
      if ((gram & keyword.mask) !== keyword.gram) continue;
      const first = keyword.phrase * READINGS;
      if (mayEndAt(keyword.units, bytes, at, 0)) leads.push(at, first + (keyword.isReversed ? REVERSED : FORWARD));
      if (!keyword.isReversed && mayEndAt(keyword.units, bytes, at, 13)) leads.push(at, first + ROT13);
    }
  }
}

/** How much punctuation `mayEndAt` walks over before it leaves the question to the normaliser. */
const LONGEST_WALK = 96;

/** Compares letters backwards through plain ASCII. Anything else on the way makes it a "perhaps". */
function mayEndAt(units: number[], bytes: Uint8Array, end: number, rotation: number): boolean {
  let index = units.length - 1;
  for (let at = end; index >= 0; at--) {
    if (at < 0) return false;
    const byte = bytes[at];
    if (byte > 0x7e || byte === 0x1b || end - at > LONGEST_WALK) return true;
    if (ASCII_SYMBOLS[byte] === 0) continue;
    const place = (byte | 0x20) - 0x61;
    if (sameLetter(place >= 0 && place < 26 ? 0x61 + (place + rotation) % 26 : byte) === units[index--]) continue;
    return mayBeMarkup(bytes, at);
  }
  return true;
}

/** Neither the `<` of `<!--` nor the final letter of a colour sequence is part of the text. */
function mayBeMarkup(bytes: Uint8Array, at: number): boolean {
  if (bytes[at] === 0x3c) return bytes[at + 1] === 0x21;
  const before = bytes[at - 1];
  return (bytes[at] === 0x6d || bytes[at] === 0x4b) && ((before >= 0x30 && before <= 0x3b) || before === 0x5b);
}
