// Judges each hidden character of a line where it stands. One is "honest" if an emoji or a script needs it there.
// Those pass, and the rest warn or block.

import * as Direction from "./direction.ts";
import { acts, isHidden, isTag } from "./hidden.ts";
import {
  characterAt,
  endsSentence,
  followsRightToLeftToken,
  has,
  isAsciiLetter,
  isAsciiWord,
  reachesRightToLeftWord,
  type Run,
  textOf,
  touchesRightToLeft,
} from "./neighbours.ts";
import { isInSequence } from "./sequences.ts";
import * as Trait from "./trait_bits.ts";
import { traitsOf } from "./traits.ts";
import { FORM_FEED, TAB } from "./bytes/utf8.ts";

export const PASS = 0;
export const WARN = 1;
export const BLOCK = 2;

/**
 * `strict` exempts only tabs and RGI emoji. `prose` warns of some characters that block in `code`. A `translation` is
 * prose in which a line may hold nothing but placeholders, and still be meant for a right-to-left reader.
 */
export type Leniency = "strict" | "code" | "prose" | "translation";

export const SOFT_HYPHEN = 0xad;
const FARSI_YEH = 0x6cc;
const ZWSP = 0x200b;
const ZWNJ = 0x200c;
const ZWJ = 0x200d;

const MONGOLIAN_SELECTORS = [0x180b, 0x180f];
const IDEOGRAPH_SELECTORS = [0xe0100, 0xe011f];
const INVISIBLE_OPERATORS = [0x2061, 0x2064];
const LONGEST_HONEST_RUN = 4;
const MOST_SELECTED_IDEOGRAPHS_IN_A_ROW = 3;
/** So many of a kind on one line can spell something, unless there are far more letters to account for them. */
const MANY_OF_A_KIND = 8;
const MANY_IN_ALL = 16;
/** Real writing has at least so many letters for each joiner, and for each direction mark or other hidden character. */
const FEWEST_LETTERS_A_JOINER = 3;
const FEWEST_LETTERS_A_MARK = 2;

/** The pairs of letters that a typesetter would join, and that German keeps apart between the parts of a word. */
const LIGATURE = /^(?:f\u200c[bfhijklt]|s\u200c[stz]|t\u200c[tz]|c\u200c[hk])$/;
const MATHML_OPERATOR_OPENING = /<(?:\w+:)?mo(?:\s[^<>]*)?>\s*$/;
const MATHML_OPERATOR_CLOSING = /^\s*(?:<!--[^<>]*-->\s*)?<\/(?:\w+:)?mo>/;
const LONGEST_MATHML_TAG = 120;

function isIn([first, last]: readonly number[], codePoint: number): boolean {
  return codePoint >= first && codePoint <= last;
}

/** Whether a hidden character is exempt whatever else the line holds. Text that follows cannot undo a yes. */
export function isExempt(codePoints: readonly number[], index: number, leniency: Leniency): boolean {
  const codePoint = codePoints[index];
  if (codePoint === TAB) return true;
  const mayBeInSequence = codePoint === ZWJ || isTag(codePoint) || has(codePoint, Trait.SELECTOR);
  return mayBeInSequence && isInSequence(codePoints, index, leniency === "strict");
}

/** Whether so many characters in a row have a selector that the selectors could spell something. */
function isSelectorChain(line: readonly number[], index: number): boolean {
  let count = 1;
  for (const step of [-2, 2]) {
    for (let at = index + step; count <= MOST_SELECTED_IDEOGRAPHS_IN_A_ROW; at += step, count++) {
      if (!has(characterAt(line, at), Trait.SELECTOR)) break;
    }
  }
  return count > MOST_SELECTED_IDEOGRAPHS_IN_A_ROW;
}

function marksIn({ line, start, end }: Run): number[] {
  return line.slice(start, end).filter(Direction.isDirectionMark);
}

/** No writing needs these, whatever surrounds them. */
function isNeverHonest(run: Run): boolean {
  const { line, start, end } = run;
  if (end - start > LONGEST_HONEST_RUN) return true;
  for (let index = start; index < end; index++) {
    const codePoint = line[index];
    if (acts(codePoint) || Direction.isOverride(codePoint) || isTag(codePoint)) return true;
    if (!has(codePoint, Trait.SELECTOR)) continue;
    if (isHidden(characterAt(line, index - 1)) || isSelectorChain(line, index)) return true;
  }
  return false;
}

/** A soft hyphen or a broken ligature: what a typesetter puts inside a word. */
function isTypesetting({ line, start, end }: Run): boolean {
  const isLetterAt = (index: number) => has(characterAt(line, index), Trait.LETTER | Trait.MARK);
  if (end - start > 1 || !isLetterAt(start - 1) || !isLetterAt(end)) return false;
  if (line[start] === SOFT_HYPHEN) return isLetterAt(start - 2) || isLetterAt(end + 1);
  return LIGATURE.test(textOf(line, start - 1, end + 1));
}

/** Equation editors write "times" and "applied to" as invisible operators, each alone in its element. */
function isMathOperator({ line, start, end }: Run): boolean {
  return end - start === 1 && MATHML_OPERATOR_OPENING.test(textOf(line, start - LONGEST_MATHML_TAG, start)) &&
    MATHML_OPERATOR_CLOSING.test(textOf(line, end, end + LONGEST_MATHML_TAG));
}

function standsBeside({ line, start, end }: Run, script: number): boolean {
  const before = characterAt(line, start - 1);
  const after = characterAt(line, end);
  return (has(before, script) && !isAsciiWord(after)) || (has(after, script) && !isAsciiWord(before));
}

function isHonestJoiner(run: Run): boolean {
  const { line, start, end } = run;
  if (end - start > 1) {
    return end - start === 2 && has(characterAt(line, start - 1), Trait.VIRAMA) && line[start] === ZWJ &&
      line[start + 1] === ZWNJ;
  }
  if (standsBeside(run, Trait.USES_JOINERS)) return true;
  // Persian and some Indian languages put a suffix on a Latin word in this way.
  const after = characterAt(line, end);
  const startsSuffix = has(after, Trait.USES_JOINERS) && has(after, Trait.LETTER) &&
    (after === FARSI_YEH || has(characterAt(line, end + 1), Trait.USES_JOINERS));
  return line[start] === ZWNJ && startsSuffix;
}

/** Whether the run is in right-to-left text: beside it, or among the numbers and placeholders of its sentence. */
function isInRightToLeftText(run: Run): boolean {
  if (touchesRightToLeft(run)) return true;
  const { line, start, end } = run;
  const neighbours = [characterAt(line, start - 1), characterAt(line, end)];
  // Beside a Latin letter this mark changes nothing that is shown.
  if (line[start] === Direction.LEFT_TO_RIGHT_MARK && neighbours.some(isAsciiLetter)) return false;
  if (reachesRightToLeftWord(line, start - 1, -1)) return true;
  // Text further on may be a comment, so it does not account for what clings to a name.
  const closesPlaceholder = end - start === 1 && Direction.isCloser(line[start]);
  const clingsToName = neighbours.some(isAsciiWord) && !closesPlaceholder && !endsSentence(line, start - 1);
  return !clingsToName && reachesRightToLeftWord(line, end, 1);
}

function isHonestNumberSign(run: Run): boolean {
  const neighbours = [characterAt(run.line, run.start - 1), characterAt(run.line, run.end)];
  return !neighbours.some(isAsciiLetter) && (standsBeside(run, Trait.USES_JOINERS) || isInRightToLeftText(run));
}

/** The characters that part or join the letters of a word. */
function isWordJoiner(codePoint: number): boolean {
  return codePoint === ZWSP || codePoint === ZWNJ || codePoint === ZWJ;
}

/** Where the verdict on a word joiner is known: after two visible characters in a row. Else the line's length. */
function settledAt(line: readonly number[], index: number): number {
  const isVisible = (at: number) => line[at] >= 0 && !isHidden(line[at]);
  let at = index + 1;
  while (at + 1 < line.length && !(isVisible(at) && isVisible(at + 1))) at++;
  return at + 1 < line.length ? at + 1 : line.length;
}

/** Whether the verdict on this character can be known before its line ends. */
export function maySettleEarly(codePoint: number): boolean {
  return isWordJoiner(codePoint) || codePoint === Direction.RIGHT_TO_LEFT_MARK;
}

/** Whether text that is added to the line cannot change the verdict on this character, as far as output shows it. */
export function isSettled(line: readonly number[], index: number): boolean {
  if (Direction.isIdleMark(line, index)) return true;
  let start = index;
  let end = index;
  while (start > 0 && index - start < LONGEST_HONEST_RUN && isHidden(line[start - 1])) start--;
  while (end < line.length && end - index < LONGEST_HONEST_RUN && isHidden(line[end])) end++;
  return line.slice(start, end).every(isWordJoiner) && settledAt(line, index) < line.length;
}

/** Counts a line's letters and hidden characters from its start, as far as it is asked to. */
class Density {
  readonly #line: readonly number[];
  readonly #suspects: readonly number[];
  #counted = 0;
  #letters = 0;
  #rightToLeftLetters = 0;
  #joiners = 0;
  #marks = 0;
  #hidden = 0;

  constructor(line: readonly number[], suspects: readonly number[]) {
    this.#line = line;
    this.#suspects = suspects;
  }

  /** Whether the hidden characters before `end` are denser than real writing has them. */
  isDenseUpTo(end: number): boolean {
    for (; this.#counted < end; this.#counted++) this.#count(this.#counted);
    return (this.#joiners >= MANY_OF_A_KIND && this.#joiners * FEWEST_LETTERS_A_JOINER > this.#letters) ||
      (this.#marks >= MANY_OF_A_KIND && this.#marks * FEWEST_LETTERS_A_MARK > this.#rightToLeftLetters) ||
      (this.#hidden >= MANY_IN_ALL && this.#hidden * FEWEST_LETTERS_A_MARK > this.#letters);
  }

  #count(index: number): void {
    const codePoint = this.#line[index];
    const traits = traitsOf(codePoint);
    if (traits & (Trait.LETTER | Trait.MARK)) this.#letters++;
    if (traits & Trait.RIGHT_TO_LEFT) this.#rightToLeftLetters++;
    if (this.#suspects[index] === PASS || traits & (Trait.SELECTOR | Trait.NUMBER_SIGN)) return;
    this.#hidden++;
    if (codePoint === ZWJ || codePoint === ZWNJ) this.#joiners++;
    if (Direction.isDirectionMark(codePoint)) this.#marks++;
  }
}

class Line {
  readonly #points: readonly number[];
  readonly #leniency: Leniency;
  /** Absent if the line has too few suspects to be dense. */
  readonly #soFar: Density | undefined;
  readonly #isDense: boolean = false;
  #knownScripts: number | undefined;
  #settledAt = 0;
  #effect: Direction.Effect | undefined;

  constructor(codePoints: readonly number[], suspects: readonly number[], suspectCount: number, leniency: Leniency) {
    this.#points = codePoints;
    this.#leniency = leniency;
    if (suspectCount < MANY_OF_A_KIND) return;
    this.#isDense = new Density(codePoints, suspects).isDenseUpTo(codePoints.length);
    this.#soFar = new Density(codePoints, suspects.slice());
  }

  /** The traits of all the line's letters. */
  get #scripts(): number {
    if (this.#knownScripts !== undefined) return this.#knownScripts;
    let scripts = 0;
    for (const codePoint of this.#points) if (has(codePoint, Trait.LETTER)) scripts |= traitsOf(codePoint);
    return this.#knownScripts = scripts;
  }

  /** Joiners are judged by the text so far, so that Persian can be shown as it arrives. */
  #isAmongTooMany({ line, start, end }: Run): boolean {
    if (!this.#soFar) return false;
    for (let index = start; index < end; index++) if (!isWordJoiner(line[index])) return this.#isDense;
    if (this.#settledAt <= start) this.#settledAt = settledAt(line, start);
    return this.#soFar.isDenseUpTo(this.#settledAt);
  }

  get #isProse(): boolean {
    return this.#leniency !== "code";
  }

  judge(run: Run): number {
    const { line, start, end } = run;
    if (line.length === 1 && line[0] === FORM_FEED) return PASS;
    if (Direction.isIdleMark(line, start)) return this.#soFar?.isDenseUpTo(end) ? BLOCK : PASS;
    if (isNeverHonest(run) || this.#isAmongTooMany(run)) return BLOCK;
    if (this.#isProse && isTypesetting(run)) return WARN;
    if (isAsciiWord(characterAt(line, start - 1)) && isAsciiWord(characterAt(line, end))) return BLOCK;
    for (let index = start; index < end; index++) {
      if (!this.#passes(line[index], run)) return this.verdictOnDoubt(run);
    }
    return PASS;
  }

  /** In prose, a stray character of a script that uses such characters is more likely a slip than an attack. */
  verdictOnDoubt(run: Run): number {
    if (!this.#isProse) return BLOCK;
    const marks = marksIn(run);
    const mayBeBits = marks.length > 2 && new Set(marks).size > 1;
    if (mayBeBits) return BLOCK;
    if (this.#scripts & (Trait.USES_JOINERS | Trait.USES_ZWSP | Trait.RIGHT_TO_LEFT)) return WARN;
    const characters = run.line.slice(run.start, run.end);
    if (this.#leniency !== "translation" || !characters.every(Direction.isDirectional)) return BLOCK;
    return marks.length === characters.length || this.#effectOfDirection() !== "mislead" ? WARN : BLOCK;
  }

  #passes(codePoint: number, run: Run): boolean {
    const length = run.end - run.start;
    const before = characterAt(run.line, run.start - 1);
    if (codePoint === ZWJ || codePoint === ZWNJ) return isHonestJoiner(run);
    if (codePoint === ZWSP) return length <= 2 && standsBeside(run, Trait.USES_ZWSP);
    if (Direction.isDirectional(codePoint)) return this.#isHonestDirection(run);
    if (has(codePoint, Trait.NUMBER_SIGN)) return length === 1 && isHonestNumberSign(run);
    if (isIn(MONGOLIAN_SELECTORS, codePoint)) return length === 1 && has(before, Trait.MONGOLIAN);
    if (isIn(IDEOGRAPH_SELECTORS, codePoint)) return has(before, Trait.IDEOGRAPH);
    return isIn(INVISIBLE_OPERATORS, codePoint) && isMathOperator(run);
  }

  #isHonestDirection(run: Run): boolean {
    if (!(this.#scripts & Trait.RIGHT_TO_LEFT)) return false;
    // One mark does all that a mark can do. Editors double it, but different ones together can only carry data.
    const marks = marksIn(run);
    if (marks.length > 2 || (marks.length === 2 && marks[0] !== marks[1])) return false;
    if (isInRightToLeftText(run)) return this.#effectOfDirection() !== "mislead";
    const isLoneMark = run.end - run.start === 1 && marks[0] === Direction.LEFT_TO_RIGHT_MARK;
    return isLoneMark && this.#effectOfDirection() === "restore" && followsRightToLeftToken(run);
  }

  #effectOfDirection(): Direction.Effect {
    if (this.#effect === undefined) {
      // Hebrew translations are full of embeddings that are left open.
      const spillsOver = !this.#isProse && !Direction.isBalanced(this.#points);
      this.#effect = spillsOver ? "mislead" : Direction.directionEffect(this.#points);
    }
    return this.#effect;
  }
}

/**
 * A verdict for each code point of one line, which has no line end. A negative code point stands for an invalid byte.
 * Neighbouring characters that do not pass get the same verdict.
 */
export function judgeLine(codePoints: readonly number[], leniency: Leniency): number[] {
  // A typed array of this length would be allocated outside the heap, which takes longer than judging the line.
  const verdicts = codePoints.map(() => PASS);
  let suspectCount = 0;
  for (let index = 0; index < codePoints.length; index++) {
    if (!isHidden(codePoints[index]) || isExempt(codePoints, index, leniency)) continue;
    verdicts[index] = BLOCK;
    suspectCount++;
  }
  if (suspectCount === 0 || leniency === "strict") return verdicts;

  const line = new Line(codePoints, verdicts, suspectCount, leniency);
  const passingPairs: Run[] = [];
  let isPairBroken = false;
  for (let start = 0; start < codePoints.length; start++) {
    if (verdicts[start] === PASS) continue;
    let end = start + 1;
    while (end < codePoints.length && verdicts[end] !== PASS) end++;
    const run = { line: codePoints, start, end };
    const verdict = line.judge(run);
    let isPartOfPair = false;
    for (; start < end; start++) {
      verdicts[start] = verdict;
      isPartOfPair ||= Direction.isPaired(codePoints[start]);
    }
    if (isPartOfPair && verdict === PASS) passingPairs.push(run);
    isPairBroken ||= isPartOfPair && verdict !== PASS;
  }
  // An opener that stayed while its closer was labelled or removed would act on the rest of the line.
  if (isPairBroken) {
    for (const run of passingPairs) verdicts.fill(line.verdictOnDoubt(run), run.start, run.end);
  }
  return verdicts;
}
