// Numbers that stand for the text of chosen lines, so that two versions of a file can be compared without holding them.

import { CR, LF } from "../unicode/bytes/utf8.ts";

export interface ChosenLines {
  /** The number of the chosen line with this index, in rising order; `Infinity` past the last. */
  numberAt(index: number): number;
  hashAt(index: number): number;
}

/** They differ in each run, so that nobody can write a new line that has the hash of an old one. */
const [LOW_FACTOR, HIGH_FACTOR] = crypto.getRandomValues(new Int32Array(2)).map((number) => number | 1);
/** A key has 51 bits, so half of one can be taken off exactly. */
const HIGH_BITS_DROPPED = 13;

export function mix(hash: number, value: number, factor: number = LOW_FACTOR): number {
  const product = Math.imul(hash ^ value, factor);
  return (product ^ product >>> 15) + 1 | 0;
}

function keyOf(low: number, high: number): number {
  return (high >>> HIGH_BITS_DROPPED) * 2 ** 32 + (low >>> 0);
}

export class LineKeys {
  readonly #chosen: ChosenLines;
  readonly #visit: (index: number, key: number, placedKey: number) => void;
  #index = 0;
  #line = 1;
  #low = 0;
  #high = 0;
  #isAfterCr = false;
  /** The hashes of the line before this one, and the low hash of the line before that. */
  #previousLow = 0;
  #previousHigh = 0;
  #earlierLow = 0;

  constructor(chosen: ChosenLines, visit: (index: number, key: number, placedKey: number) => void) {
    this.#chosen = chosen;
    this.#visit = visit;
  }

  push(text: Uint8Array, isLast: boolean): void {
    for (let at = 0; at < text.length; at++) {
      const byte = text[at];
      // The CR of a CRLF is left out, so that converting line ends makes no finding new.
      if (this.#isAfterCr && byte !== LF) this.#add(CR);
      this.#isAfterCr = byte === CR;
      if (byte === LF) this.#endLine();
      else if (byte !== CR) this.#add(byte);
    }
    if (!isLast) return;
    // A line's keys are given when the line after it ends.
    this.#endLine();
    this.#endLine();
  }

  #add(byte: number): void {
    this.#low = mix(this.#low, byte);
    this.#high = mix(this.#high, byte, HIGH_FACTOR);
  }

  #endLine(): void {
    if (this.#chosen.numberAt(this.#index) === this.#line - 1) {
      const low = mix(this.#previousLow, this.#chosen.hashAt(this.#index));
      const placedLow = mix(mix(low, this.#earlierLow), this.#low);
      this.#visit(this.#index++, keyOf(low, this.#previousHigh), keyOf(placedLow, this.#previousHigh));
    }
    this.#earlierLow = this.#previousLow;
    this.#previousLow = this.#low;
    this.#previousHigh = this.#high;
    this.#low = this.#high = 0;
    this.#line++;
  }
}
