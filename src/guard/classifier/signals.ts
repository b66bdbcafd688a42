// Finds the entries of the rules' word lists among a sentence's words, by their hashes.

import { SIGNALS } from "../../detect/rules/signals.ts";
import { hashOfWord, mix } from "./hashes.ts";

const FILTER_BITS = 16;

export class SignalTable {
  /** For the hash of an entry's words, a bit for each list that has it. */
  readonly #lists = new Map<number, number>();
  /** Nearly every word is in no list, and this says so faster than the map. */
  readonly #mayBeListed = new Uint8Array(1 << FILTER_BITS);

  constructor() {
    for (const [index, entries] of SIGNALS.entries()) {
      for (const entry of entries.split("|")) {
        const hash = entry.split(/[^a-z]+/).map(hashOfWord).reduce((earlier, word) => mix(earlier, word));
        this.#lists.set(hash, this.listsOf(hash) | 1 << index);
        this.#mayBeListed[hash >>> 32 - FILTER_BITS] = 1;
      }
    }
  }

  listsOf(hash: number): number {
    return this.#mayBeListed[hash >>> 32 - FILTER_BITS] === 0 ? 0 : this.#lists.get(hash) ?? 0;
  }
}

/** The indices of the lists in a set of bits. */
export function listsIn(signals: number): number[] {
  const lists: number[] = [];
  for (let rest = signals; rest !== 0; rest &= rest - 1) lists.push(31 - Math.clz32(rest & -rest));
  return lists;
}
