// The third pass of the prefilter. A phrase's outline is what it needs of the symbols around its key. It fits wherever
// the phrase matches, and rules out nearly every keyword before any text is normalised.

import type { PhraseTree } from "../phrases/pattern.ts";
import { Automaton } from "./automaton.ts";
import { AHEAD, BEHIND } from "./steps.ts";

export class Outline {
  readonly #before: Automaton;
  readonly #after: Automaton;
  /** Both start from the start of the key. */
  readonly #companions: { behind: Automaton; ahead: Automaton }[];

  constructor({ before, key, after, companions }: PhraseTree, reading: number) {
    this.#before = new Automaton([before], BEHIND, reading);
    this.#after = new Automaton([after], AHEAD, reading);
    this.#companions = companions.map(({ leading, trailing }) => ({
      behind: new Automaton([leading, before], BEHIND, reading),
      ahead: new Automaton([key, after, trailing], AHEAD, reading),
    }));
  }

  /** The key runs from `keyStart` to `keyEnd` in the order of reading. */
  fits(symbols: Uint8Array, length: number, keyStart: number, keyEnd: number): boolean {
    const isBeforeSlow = this.#before.startsWithDetour;
    if (!isBeforeSlow && !this.#before.fits(symbols, length, keyStart)) return false;
    if (!this.#after.fits(symbols, length, keyEnd)) return false;
    if (isBeforeSlow && !this.#before.fits(symbols, length, keyStart)) return false;
    return this.#companions.every(({ behind, ahead }) =>
      behind.fits(symbols, length, keyStart) || ahead.fits(symbols, length, keyStart)
    );
  }
}
