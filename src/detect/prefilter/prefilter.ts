// Lists the places where a phrase may match. It may list too many, but never too few.

import { FORWARD, READINGS, REVERSED, ROT13 } from "../phrases/normalise.ts";
import type { PhraseTree } from "../phrases/pattern.ts";
import {
  Keywords,
  type KeywordTable,
  NO_LATIN_KEY,
  PARTLY_ROTATED_KEY,
  PLAIN_KEY,
  REVERSED_KEY,
  ROTATED_KEY,
} from "./keywords.ts";
import { Leads } from "./leads.ts";
import { Letters } from "./letters.ts";
import { Outline } from "./outline.ts";

/** In place of a phrase: the keyword is a reason to look for misspellings. */
export const SPELLING_CUE = -1;

const READINGS_OF: Record<number, number[]> = {
  [PLAIN_KEY]: [FORWARD],
  [ROTATED_KEY]: [ROT13],
  [PARTLY_ROTATED_KEY]: [ROT13],
  [REVERSED_KEY]: [REVERSED],
  [NO_LATIN_KEY]: [FORWARD, ROT13],
};

export class Prefilter {
  readonly letters: Letters = new Letters();
  readonly keywords: Keywords;
  readonly #treeOf: (phrase: number) => PhraseTree;
  /** Most phrases are never tried, so each outline is made when it first is. */
  readonly #outlines: Outline[];

  constructor(table: KeywordTable, phraseCount: number, treeOf: (phrase: number) => PhraseTree) {
    this.keywords = new Keywords(table);
    this.#treeOf = treeOf;
    this.#outlines = new Array(phraseCount * READINGS);
  }

  /** The leads from `start` on. Those that are cues for misspellings stand apart. */
  leadsIn(bytes: Uint8Array, view: DataView, start: number): { leads: Leads; cues: Leads } {
    const { letters } = this;
    letters.load(bytes, view, start);
    const leads = new Leads();
    const cues = new Leads();
    const text = { symbols: letters.symbols.bytes, length: letters.symbols.length };
    this.keywords.find(letters.symbols, (phrases, how, start, end) => {
      if (how === PARTLY_ROTATED_KEY && letters.isAsciiAround(start, end)) return;
      for (const reading of READINGS_OF[how]) {
        const keyStart = reading === REVERSED ? end : start;
        const keyEnd = reading === REVERSED ? start : end;
        for (const phrase of phrases) {
          // For now a lead's offset is its place among the symbols.
          if (phrase === SPELLING_CUE) cues.add(start, phrase, reading);
          else if (this.#outline(phrase, reading).fits(text, keyStart, keyEnd)) leads.add(start, phrase, reading);
        }
      }
    });
    letters.traceBack(leads.offsets);
    letters.traceBack(cues.offsets);
    return { leads, cues };
  }

  #outline(phrase: number, reading: number): Outline {
    return this.#outlines[phrase * READINGS + reading] ??= new Outline(this.#treeOf(phrase), reading);
  }
}
