// Judges each hidden character of a line by its context: honest writing passes, and the rest warns or blocks.

import { isBalanced, isDirectional, movesAscii } from "./direction.ts";
import { acts, isHidden, isTag } from "./hidden.ts";
import { isInSequence } from "./sequences.ts";
import * as Trait from "./trait_bits.ts";
import { traitsOf } from "./traits.ts";
import { TAB } from "./utf8.ts";

export const PASS = 0;
export const WARN = 1;
export const BLOCK = 2;

/** `strict` exempts only tabs and RGI emoji. `prose` warns of some characters that block in `code`. */
export type Leniency = "strict" | "code" | "prose";

const FORM_FEED = 0x0c;
const ZWSP = 0x200b;
const ZWNJ = 0x200c;
const ZWJ = 0x200d;
const LONGEST_HONEST_RUN = 4;
const MOST_SELECTED_IDEOGRAPHS_IN_A_ROW = 3;

export function isAsciiWord(codePoint: number): boolean {
  return (codePoint >= 0x30 && codePoint <= 0x39) || codePoint === 0x5f ||
    (codePoint < 0x80 && (traitsOf(codePoint) & Trait.LETTER) !== 0);
}

function has(codePoint: number, traits: number): boolean {
  return (traitsOf(codePoint) & traits) !== 0;
}

export function isOverride(codePoint: number): boolean {
  return codePoint === 0x202d || codePoint === 0x202e;
}

/** Whether a hidden character is exempt whatever else the line holds. Text that follows cannot undo a yes. */
export function isExempt(codePoints: readonly number[], index: number, leniency: Leniency): boolean {
  const codePoint = codePoints[index];
  if (codePoint === TAB) return true;
  const mayBeInSequence = codePoint === ZWJ || isTag(codePoint) || has(codePoint, Trait.SELECTOR);
  return mayBeInSequence && isInSequence(codePoints, index, leniency === "strict");
}

class Line {
  readonly #points: readonly number[];
  readonly #isProse: boolean;
  /** The traits of all the line's letters. */
  #scripts = 0;
  #isDense = false;
  #directionIsHarmless: boolean | undefined;

  constructor(codePoints: readonly number[], suspects: Uint8Array, isProse: boolean) {
    this.#points = codePoints;
    this.#isProse = isProse;
    let letters = 0, joiners = 0, hidden = 0;
    for (let index = 0; index < codePoints.length; index++) {
      const traits = traitsOf(codePoints[index]);
      if (traits & Trait.LETTER) this.#scripts |= traits;
      if (traits & (Trait.LETTER | Trait.MARK)) letters++;
      if (suspects[index] === PASS || traits & (Trait.SELECTOR | Trait.NUMBER_SIGN)) continue;
      hidden++;
      if (codePoints[index] === ZWJ || codePoints[index] === ZWNJ) joiners++;
    }
    this.#isDense = (joiners >= 8 && joiners * 3 > letters) || (hidden >= 16 && hidden * 2 > letters);
  }

  #at(index: number): number {
    return index >= 0 && index < this.#points.length ? this.#points[index] : -1;
  }

  /** The verdict on the run of hidden characters from `start` to `end`. */
  judgeRun(start: number, end: number): number {
    if (this.#points.length === 1 && this.#points[0] === FORM_FEED) return PASS;
    if (this.#alwaysBlocks(start, end)) return BLOCK;
    let passes = true;
    for (let index = start; index < end && passes; index++) passes = this.#passes(index, start, end);
    if (passes) return PASS;
    const scriptUsesThem = this.#scripts & (Trait.USES_JOINERS | Trait.USES_ZWSP | Trait.RIGHT_TO_LEFT);
    return this.#isProse && scriptUsesThem ? WARN : BLOCK;
  }

  #alwaysBlocks(start: number, end: number): boolean {
    if (this.#isDense || end - start > LONGEST_HONEST_RUN) return true;
    if (isAsciiWord(this.#at(start - 1)) && isAsciiWord(this.#at(end))) return true;
    for (let index = start; index < end; index++) {
      const codePoint = this.#points[index];
      if (acts(codePoint) || isOverride(codePoint) || isTag(codePoint)) return true;
      if (has(codePoint, Trait.SELECTOR) && (isHidden(this.#at(index - 1)) || this.#isSelectorChain(index))) {
        return true;
      }
    }
    return false;
  }

  /** Whether so many characters in a row have a selector that the selectors could spell something. */
  #isSelectorChain(index: number): boolean {
    let count = 1;
    for (const step of [-2, 2]) {
      for (let at = index + step; count <= MOST_SELECTED_IDEOGRAPHS_IN_A_ROW; at += step, count++) {
        if (!has(this.#at(at), Trait.SELECTOR)) break;
      }
    }
    return count > MOST_SELECTED_IDEOGRAPHS_IN_A_ROW;
  }

  #passes(index: number, start: number, end: number): boolean {
    const codePoint = this.#points[index];
    const before = this.#at(start - 1), after = this.#at(end);
    const standsBeside = (script: number) =>
      (has(before, script) && !isAsciiWord(after)) || (has(after, script) && !isAsciiWord(before));

    if (has(codePoint, Trait.NUMBER_SIGN)) return true;
    if (codePoint === ZWJ || codePoint === ZWNJ) {
      if (end - start === 1) return standsBeside(Trait.USES_JOINERS);
      return end - start === 2 && has(before, Trait.VIRAMA) && this.#at(start) === ZWJ && this.#at(start + 1) === ZWNJ;
    }
    if (codePoint === ZWSP) return end - start <= 2 && standsBeside(Trait.USES_ZWSP);
    if (codePoint >= 0x180b && codePoint <= 0x180f) return end - start === 1 && has(before, Trait.MONGOLIAN);
    if (codePoint >= 0xe0100 && codePoint <= 0xe011f) return has(before, Trait.IDEOGRAPH);
    if (!isDirectional(codePoint) || !(this.#scripts & Trait.RIGHT_TO_LEFT)) return false;
    return this.#directionIsHarmless ??= (this.#isProse || isBalanced(this.#points)) && !movesAscii(this.#points);
  }
}

/**
 * A verdict for each code point of one line, which has no line end. A negative code point stands for an invalid byte.
 * Neighbouring characters that do not pass get the same verdict.
 */
export function judgeLine(codePoints: readonly number[], leniency: Leniency): Uint8Array {
  const verdicts = new Uint8Array(codePoints.length);
  let hasSuspects = false;
  for (let index = 0; index < codePoints.length; index++) {
    if (!isHidden(codePoints[index]) || isExempt(codePoints, index, leniency)) continue;
    verdicts[index] = BLOCK;
    hasSuspects = true;
  }
  if (!hasSuspects || leniency === "strict") return verdicts;

  const line = new Line(codePoints, verdicts, leniency === "prose");
  for (let start = 0; start < codePoints.length; start++) {
    if (verdicts[start] === PASS) continue;
    let end = start + 1;
    while (end < codePoints.length && verdicts[end] !== PASS) end++;
    const verdict = line.judgeRun(start, end);
    while (start < end) verdicts[start++] = verdict;
  }
  return verdicts;
}
