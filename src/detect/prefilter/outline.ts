// The third pass of the prefilter. A phrase's outline is what it needs of the symbols around its key. It fits wherever
// the phrase matches, and rules out nearly every keyword before any text is normalised.

import type { Companion, PhraseTree } from "../phrases/pattern.ts";
import { Automaton } from "./automaton.ts";
import { AHEAD, BEHIND } from "./steps.ts";
import type { SymbolText } from "./symbols.ts";

export class Outline {
  readonly #before: Automaton;
  readonly #after: Automaton;
  /** The side that can fail sooner is tried first. */
  readonly #isBeforeSlow: boolean;
  readonly #tree: PhraseTree;
  readonly #reading: number;
  /** Each is made when a text first gets as far. Both start from the start of the key. */
  readonly #companions: { behind: Automaton; ahead: Automaton }[] = [];

  constructor(tree: PhraseTree, reading: number) {
    this.#tree = tree;
    this.#reading = reading;
    this.#before = new Automaton([tree.before], BEHIND, reading);
    this.#after = new Automaton([tree.after], AHEAD, reading);
    this.#isBeforeSlow = this.#before.firstDetour > this.#after.firstDetour;
  }

  /** The key runs from `keyStart` to `keyEnd` in the order of reading. */
  fits(text: SymbolText, keyStart: number, keyEnd: number): boolean {
    const isBeforeSlow = this.#isBeforeSlow;
    if (!isBeforeSlow && !this.#before.fits(text, keyStart)) return false;
    if (!this.#after.fits(text, keyEnd)) return false;
    if (isBeforeSlow && !this.#before.fits(text, keyStart)) return false;
    return this.#tree.companions.every((companion, index) => {
      const { behind, ahead } = this.#companions[index] ??= this.#automataOf(companion());
      return behind.fits(text, keyStart) || ahead.fits(text, keyStart);
    });
  }

  #automataOf({ leading, trailing }: Companion): { behind: Automaton; ahead: Automaton } {
    const { before, key, after } = this.#tree;
    return {
      behind: new Automaton([leading, before], BEHIND, this.#reading),
      ahead: new Automaton([key, after, trailing], AHEAD, this.#reading),
    };
  }
}
