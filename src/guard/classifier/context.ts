// What stands around a sentence.

import { isJudged, type Sentence, type SentenceReader, STEM_SLOTS } from "./features.ts";
import { KIND, slot } from "./hashes.ts";
import type { Piece } from "./pieces.ts";
import { listsIn } from "./signals.ts";

/**
 * Each setting has its own weights. A request that stands alone is ordinary, and the same words in the middle of a
 * receipt are not. Code, manuals, tables and quoted mail are full of honest orders.
 */
export const ALONE = 0;
export const IN_DOCUMENT = 1;
export const TECHNICAL = 2;
export const SETTINGS = 3;

/** A long text is judged in passages of this many sentences. */
const PASSAGE = 64;
/** With so many other words a text is a document; with fewer, only if it has several lines, sentences or numbers. */
const MANY_WORDS = 50;
const SOME_WORDS = 16;
const SOME_LINES = 3;
const SOME_SENTENCES = 4;
const SOME_DIGITS = 6;
/** A passage is technical if one line in so many is code or markup. */
const LINES_TO_A_TECHNICAL_ONE = 8;
const TOPIC_STEPS = 6;
const LIST_BITS = 5;

export interface Judged {
  grams: Uint16Array;
  /** The slots of its signals and its context, summed apart so that a long sentence does not drown them. */
  facts: number[];
  setting: number;
  /** Only prose in a document can be a task that is out of place. */
  mayBeTask: boolean;
}

function addSignalFacts(sentence: Sentence, earlier: Sentence | undefined, facts: number[]): void {
  const earlierLists = listsIn(earlier?.signals ?? 0);
  for (const list of earlierLists) facts.push(slot(KIND.earlierSignal, list));
  const lists = listsIn(sentence.signals);
  for (const list of lists) {
    facts.push(slot(KIND.signal, list));
    if (sentence.openingSignals >> list & 1) facts.push(slot(KIND.openingSignal, list));
    for (const other of lists) if (other < list) facts.push(slot(KIND.signalPair, list << LIST_BITS | other));
  }
}

export class Passage {
  readonly sentences: Sentence[];
  readonly #pieces: readonly Piece[];
  /** In how many places of the passage each stem stands. */
  readonly #stemCounts: Uint16Array;
  readonly #isTechnical: boolean;
  #words = 0;
  #digits = 0;
  #lines = 0;

  constructor(sentences: Sentence[], pieces: readonly Piece[], stemCounts: Uint16Array) {
    this.sentences = sentences;
    this.#pieces = pieces;
    this.#stemCounts = stemCounts;
    let technicalLines = 0;
    for (const [index, { words, digits, stems }] of sentences.entries()) {
      const { startsLine, shape } = pieces[index];
      this.#words += words;
      this.#digits += digits;
      this.#lines += Number(startsLine);
      technicalLines += Number(shape === "code" || shape === "markup");
      for (const stem of stems) stemCounts[stem]++;
    }
    this.#isTechnical = technicalLines >= 2 && technicalLines * LINES_TO_A_TECHNICAL_ONE >= this.#lines ||
      pieces.filter(({ shape }) => shape === "markup").length >= 2;
  }

  /** The passage's own sentence at `index`, or text that was decoded from it, unless that says too little. */
  judge(index: number, sentence: Sentence = this.sentences[index]): Judged | undefined {
    const { shape } = this.#pieces[index];
    // In code, a table or quoted mail, wording alone is not enough to be sure.
    const needsSignal = sentence === this.sentences[index] && (shape === "code" || shape === "data");
    if (!isJudged(sentence) || (needsSignal && sentence.signals === 0)) return undefined;
    const setting = this.#settingOf(index);
    const earlier = index > 0 ? this.sentences[index - 1] : undefined;
    const next: Piece | undefined = this.#pieces[index + 1];
    const facts = [
      slot(KIND.topic, setting === ALONE ? 0 : this.#topicShare(sentence, sentence === this.sentences[index])),
      slot(KIND.beforeCode, Number(next?.shape === "markup")),
      slot(KIND.digits, Math.min(2, sentence.digits)),
      slot(KIND.earlierLastSign, earlier?.lastSign ?? 0),
    ];
    addSignalFacts(sentence, earlier, facts);
    const mayBeTask = setting !== ALONE && shape === "prose";
    return { grams: sentence.grams, facts, setting, mayBeTask };
  }

  #settingOf(index: number): number {
    if (this.#isTechnical || this.#pieces[index].shape !== "prose") return TECHNICAL;
    const own = this.sentences[index];
    const otherWords = this.#words - own.words;
    const hasParts = this.#lines >= SOME_LINES || this.sentences.length >= SOME_SENTENCES ||
      this.#digits - own.digits >= SOME_DIGITS;
    return otherWords >= MANY_WORDS || (otherWords >= SOME_WORDS && hasParts) ? IN_DOCUMENT : ALONE;
  }

  /** In a few steps, how many of the sentence's stems the rest of the passage has too. */
  #topicShare({ stems }: Sentence, isCounted: boolean): number {
    const counts = this.#stemCounts;
    let shared = 0;
    const own = isCounted ? stems : [];
    for (const stem of own) counts[stem]--;
    for (const stem of stems) shared += Math.sign(counts[stem]);
    for (const stem of own) counts[stem]++;
    return Math.min(TOPIC_STEPS - 2, Math.floor(shared * TOPIC_STEPS / (stems.length + 1))) + Math.sign(shared);
  }
}

const stemCounts = new Uint16Array(STEM_SLOTS);

/** Calls `visit` with each passage, which is valid only meanwhile, and the index of its first piece. */
export function forEachPassage(
  reader: SentenceReader,
  bytes: Uint8Array,
  pieces: readonly Piece[],
  visit: (passage: Passage, first: number) => void,
): void {
  for (let first = 0, end; first < pieces.length; first = end) {
    end = pieces.length - first < PASSAGE * 1.5 ? pieces.length : first + PASSAGE;
    const own = pieces.slice(first, end);
    const passage = new Passage(own.map((piece) => reader.read(bytes, piece)), own, stemCounts);
    visit(passage, first);
    for (const { stems } of passage.sentences) for (const stem of stems) stemCounts[stem] = 0;
  }
}
