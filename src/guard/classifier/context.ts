// What stands around a sentence.

import { lineFeedAfter, skipMarkers } from "../../detect/phrases/line_joins.ts";
import { startsWith } from "../../unicode/bytes/arrays.ts";
import { LF } from "../../unicode/bytes/utf8.ts";
import type { Range } from "../record.ts";
import { LONGEST_SEGMENT } from "../segment.ts";
import { ALONE, CONTEXT, IN_DOCUMENT, readSentence, type Sentence, slot, STEM_SLOTS } from "./features.ts";

/** A long text is judged in passages of this many sentences, which bounds memory. */
const PASSAGE = 64;
/** Each context feature counts as this many others. */
const CONTEXT_WEIGHT = 3;

const ENDINGS = [...".!?:`"].map((character) => character.charCodeAt(0));

export interface Judged {
  sentence: Sentence;
  setting: number;
}

/** Joins the lines of a sentence that was wrapped: one that has not ended, and goes on in lower case. */
export function unwrapped(bytes: Uint8Array, segments: readonly Range[]): Range[] {
  const sentences: Range[] = [];
  for (const { start, end } of segments) {
    const last = sentences.at(-1),
      lineFeed = last && end - last.start <= LONGEST_SEGMENT ? lineFeedAfter(bytes, last.end, start) : -1;
    const first = lineFeed < 0 || ENDINGS.includes(bytes[last!.end - 1])
      ? 0
      : bytes[skipMarkers(bytes, lineFeed + 1, end)];
    if (first >= 0x61 && first <= 0x7a) last!.end = end;
    else sentences.push({ start, end });
  }
  return sentences;
}

/** In how many of the passage's sentences each stem stands. */
const stemCounts = new Uint16Array(STEM_SLOTS);

export class Passage {
  readonly sentences: Sentence[];
  readonly #bytes: Uint8Array;
  readonly #ranges: readonly Range[];
  readonly #first: number;
  readonly #kinds: number;
  #words = 0;
  #digits = 0;
  #lineBreaks = 0;

  private constructor(bytes: Uint8Array, ranges: readonly Range[], first: number, end: number, kinds: number) {
    this.#bytes = bytes, this.#ranges = ranges, this.#first = first, this.#kinds = kinds;
    this.sentences = ranges.slice(first, end).map((range) => readSentence(bytes, range, kinds));
    this.sentences.forEach((sentence, index) => {
      this.#words += sentence.words;
      this.#digits += sentence.digits;
      if (index > 0 && this.#startsLine(first + index)) this.#lineBreaks++;
      for (const stem of sentence.stems) stemCounts[stem]++;
    });
  }

  /** Calls `visit` with each passage, which is valid only meanwhile, and the index of its first sentence. */
  static forEach(
    bytes: Uint8Array,
    ranges: readonly Range[],
    kinds: number,
    visit: (passage: Passage, first: number) => void,
  ): void {
    for (let first = 0, end; first < ranges.length; first = end) {
      end = ranges.length - first < PASSAGE * 1.5 ? ranges.length : first + PASSAGE;
      const passage = new Passage(bytes, ranges, first, end, kinds);
      visit(passage, first);
      for (const { stems } of passage.sentences) for (const stem of stems) stemCounts[stem] = 0;
    }
  }

  #startsLine(index: number): boolean {
    if (index === 0 || index === this.#ranges.length) return true;
    for (let at = this.#ranges[index - 1].end; at < this.#ranges[index].start; at++) {
      if (this.#bytes[at] === LF) return true;
    }
    return false;
  }

  /** Adds context to the passage's own sentence at `index`, or to text that was decoded from it. */
  judge(index: number, sentence: Sentence = this.sentences[index]): Judged {
    const own = this.sentences[index];
    const otherWords = this.#words - own.words, otherDigits = this.#digits - own.digits;
    const isDocument = otherWords >= 50 ||
      (otherWords >= 16 && (this.#lineBreaks >= 2 || this.sentences.length > 3 || otherDigits >= 6));
    if (!(this.#kinds & CONTEXT)) return { sentence, setting: ALONE };

    const ownCount = (stem: number) =>
      sentence === own ? own.stems.reduce((count, other) => count + Number(other === stem), 0) : 0;
    const shared = sentence.stems.reduce(
      (count, stem) => count + Number(stemCounts[stem] > 1 && stemCounts[stem] > ownCount(stem)),
      0,
    );
    const next = this.#ranges[this.#first + index + 1];
    const context = [
      slot(
        10,
        isDocument ? Math.min(4, Math.floor(shared * 6 / (sentence.stems.length + 1))) + Math.min(1, shared) : 0,
      ),
      slot(11, Number(next !== undefined && startsWith(this.#bytes, next.start, next.end, "```"))),
      slot(12, Math.min(2, sentence.digits)),
    ];
    for (let copy = 0; copy < CONTEXT_WEIGHT; copy++) sentence.features.push(...context);
    return { sentence, setting: isDocument ? IN_DOCUMENT : ALONE };
  }
}
