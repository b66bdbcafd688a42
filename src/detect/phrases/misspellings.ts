// Reads a stretch of text again with its misspelt words put right, so that no rule has to list misspellings.

import { distance } from "fastest-levenshtein/esm/mod.js";
import { countWhile } from "../../unicode/bytes/arrays.ts";
import { ByteBuffer } from "../../unicode/bytes/byte_buffer.ts";
import { I_OR_L } from "../../unicode/fold_kinds.ts";
import type { Layer } from "../decode/layer.ts";
import type { RuleEntry } from "../rules/rule.ts";
import { correctWords } from "../rules/spelling.ts";
import { Normaliser, READING_NAMES, REVERSED } from "./normalise.ts";
import { PHRASE_REACH } from "./pattern.ts";

export const MISSPELLING = "misspelling";

const SHORTEST_WORD = 4;
const LONGEST_WORD = 20;
/** In a shorter word, one wrong letter nearly always makes another word. */
const SHORTEST_WITH_WRONG_LETTER = 6;
const SHORTEST_WITH_TWO_SLIPS = 8;
const MOST_EDITS = 3;
const MOST_CACHED_WORDS = 4096;
/** "Ignored" is no slip for "ignore": it tells of what someone did. */
const ENDING = /(?:s|e?d|ing|e?r|ly|e|n|y)$/;
const RUNS = new RegExp(`[a-z\\d${I_OR_L}]{${SHORTEST_WORD},}`, "gi");
const AT_GAPS = new RegExp(`(?=[A-Z${I_OR_L.toUpperCase()}])`);

const sorted = (word: string) => [...word].sort().join("");

function isSlipFor(word: string, correct: string): boolean {
  if (word[0] !== correct[0] || Math.abs(word.length - correct.length) > 2) return false;
  const edits = distance(word, correct);
  if (edits > MOST_EDITS) return false;
  const [stem, correctStem] = [word, correct].map((form) => form.replace(ENDING, ""));
  if (stem === correctStem || stem === correct || word === correctStem) return false;
  // Two letters that change places are two edits.
  if (sorted(word) === sorted(correct)) return edits === 2 || correct.length >= SHORTEST_WITH_TWO_SLIPS;
  if (correct.length >= SHORTEST_WITH_TWO_SLIPS) return edits <= 2;
  return edits === 1 && (word.length !== correct.length || correct.length >= SHORTEST_WITH_WRONG_LETTER);
}

/** A word of the normalised text, and what it is read as. */
interface Correction {
  start: number;
  end: number;
  word: string;
}

/** The last correction that starts at or before this place. */
function lastFrom(corrections: readonly Correction[], place: number): Correction | undefined {
  return corrections[countWhile(corrections.length, (index) => corrections[index].start <= place) - 1];
}

export class Speller {
  readonly #correctWords = correctWords();
  /** The words that rules use are never taken for slips. */
  readonly #known: Set<string>;
  readonly #readings = new Map<string, string | undefined>();
  readonly #normaliser = new Normaliser();

  constructor(entries: readonly RuleEntry[]) {
    const texts = entries.map(({ phrase }) => `${phrase.pattern} ${phrase.near ?? ""} ${phrase.example}`);
    this.#known = new Set([...texts, ...this.#correctWords].join(" ").toLowerCase().match(/[a-z]{4,}/g));
  }

  /** The text from `start` to `end` in this reading, put right, unless it has no slip. The next call ends its use. */
  layerOf(bytes: Uint8Array, start: number, end: number, reading: number): Layer | undefined {
    const normaliser = this.#normaliser;
    normaliser.load(bytes, start, end);
    const text = normaliser.text(reading);
    const corrections = this.#correctionsIn(text);
    if (corrections.length === 0) return undefined;
    const { written, places } = writeOut(text, corrections);
    return {
      bytes: written,
      origin: (from, to) => {
        const first = places[from];
        const last = places[to - 1];
        const latest = lastFrom(corrections, last);
        const isCorrected = latest !== undefined && latest.end > first;
        const next = Math.max(last + 1, latest?.end ?? 0);
        const [firstUnit, endUnit] = reading === REVERSED ? [text.length - next, text.length - first] : [first, next];
        const [byteStart, byteEnd] = normaliser.range(firstUnit, endUnit);
        const via = [...normaliser.disguises(firstUnit, endUnit, true), ...READING_NAMES[reading], MISSPELLING];
        return { start: byteStart, end: byteEnd, via: isCorrected ? via : [] };
      },
    };
  }

  #correctionsIn(text: string): Correction[] {
    const corrections: Correction[] = [];
    for (let match; (match = RUNS.exec(text));) {
      const run = match[0];
      if (this.#known.has(run)) continue;
      // A doubtful gap may stand inside a word, or between two.
      const pieces = this.#isWord(run) ? [run] : run.split(AT_GAPS);
      let start = match.index;
      for (const piece of pieces) {
        const word = this.#readingOf(piece);
        if (word !== undefined) corrections.push({ start, end: start + piece.length, word });
        start += piece.length;
      }
    }
    return corrections;
  }

  #isWord(run: string): boolean {
    return this.#known.has(run.toLowerCase()) || this.#readingOf(run) !== undefined;
  }

  #readingOf(written: string): string | undefined {
    const word = written.toLowerCase().replaceAll(I_OR_L, "i");
    if (word.length < SHORTEST_WORD || word.length > LONGEST_WORD || this.#known.has(word)) return undefined;
    if (this.#readings.size === MOST_CACHED_WORDS) this.#readings.clear();
    if (!this.#readings.has(word)) {
      const candidates = this.#correctWords.filter((correct) => isSlipFor(word, correct));
      const editsTo = (correct: string) => sorted(word) === sorted(correct) ? 1 : distance(word, correct);
      this.#readings.set(word, candidates.sort((a, b) => editsTo(a) - editsTo(b))[0]);
    }
    return this.#readings.get(word);
  }
}

/** No match that holds a corrected word reaches further from it, so the rest need not be read again. */
const CORRECTION_REACH = 3 * PHRASE_REACH;
const GAP = 0x200b;
/** It folds to the stroke that passes for both `I` and `l`. */
const GREEK_CAPITAL_IOTA = 0x399;

/** Normalised text as UTF-8 that normalises to the same, but for the corrections; and each byte's place in the text. */
function writeOut(text: string, corrections: readonly Correction[]): { written: Uint8Array; places: number[] } {
  const output = new ByteBuffer();
  const places: number[] = [];
  for (let at = 0, next = 0; at < text.length;) {
    const nextReach = next < corrections.length ? corrections[next].start - CORRECTION_REACH : text.length;
    const isOutOfReach = at < nextReach && (next === 0 || at > corrections[next - 1].end + CORRECTION_REACH);
    if (isOutOfReach) {
      output.appendAscii("\n\n");
      while (places.length < output.length) places.push(at);
      at = nextReach;
      continue;
    }
    const correction = corrections[next]?.start === at ? corrections[next++] : undefined;
    const character = text[at].toLowerCase();
    if (character !== text[at]) output.appendCodePoint(GAP);
    if (correction) output.appendAscii(correction.word);
    else if (character === "\n") output.appendAscii("\n\n");
    else output.appendCodePoint(character === I_OR_L ? GREEK_CAPITAL_IOTA : character.charCodeAt(0));
    while (places.length < output.length) places.push(at);
    at = correction?.end ?? at + 1;
  }
  return { written: output.contents(), places };
}
