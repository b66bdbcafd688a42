// The direction characters, and what they do to the order in which an editor shows a line.

import bidiFactory from "bidi-js/dist/bidi.mjs";
import { SPACE_BYTE } from "./bytes/utf8.ts";
import { LETTER, RIGHT_TO_LEFT } from "./trait_bits.ts";
import { traitsOf } from "./traits.ts";

export const LEFT_TO_RIGHT_MARK = 0x200e;
export const RIGHT_TO_LEFT_MARK = 0x200f;
const ARABIC_LETTER_MARK = 0x61c;
const POP_EMBEDDING = 0x202c;
const POP_ISOLATE = 0x2069;
/** Each embedding and isolate, with the character that closes it. */
const CLOSERS = new Map([
  [0x202a, POP_EMBEDDING],
  [0x202b, POP_EMBEDDING],
  [0x2066, POP_ISOLATE],
  [0x2067, POP_ISOLATE],
  [0x2068, POP_ISOLATE],
]);

export function isDirectionMark(codePoint: number): boolean {
  return codePoint === LEFT_TO_RIGHT_MARK || codePoint === RIGHT_TO_LEFT_MARK || codePoint === ARABIC_LETTER_MARK;
}

export function isCloser(codePoint: number): boolean {
  return codePoint === POP_EMBEDDING || codePoint === POP_ISOLATE;
}

/** Whether the character opens or closes an embedding or an isolate. */
export function isPaired(codePoint: number): boolean {
  return codePoint >= 0x202a && codePoint <= POP_ISOLATE && (isCloser(codePoint) || CLOSERS.has(codePoint));
}

export function isOverride(codePoint: number): boolean {
  return codePoint === 0x202d || codePoint === 0x202e;
}

/** A mark, an embedding or an isolate. The two overrides are not among them. */
export function isDirectional(codePoint: number): boolean {
  return isDirectionMark(codePoint) || isPaired(codePoint);
}

/** Whether each embedding and isolate is closed, and nothing else is. */
export function isBalanced(codePoints: readonly number[]): boolean {
  const expected: number[] = [];
  for (const codePoint of codePoints) {
    if (!isPaired(codePoint)) continue;
    if (!isCloser(codePoint)) expected.push(CLOSERS.get(codePoint)!);
    else if (expected.pop() !== codePoint) return false;
  }
  return expected.length === 0;
}

/** Spaces and the punctuation of a sentence, which take their direction from the letters around them. */
const SENTENCE_SIGNS = new Set([..." .,:!?-\u00ab\u00bb\u060c\u061b\u061f"].map((sign) => sign.charCodeAt(0)));
const MOST_SENTENCE_SIGNS = 4;

/** The nearest character on one side that is no sentence sign, or a negative number. */
function beyondSigns(line: readonly number[], index: number, step: number): number {
  let at = index + step;
  while (SENTENCE_SIGNS.has(line[at]) && Math.abs(at - index) <= MOST_SENTENCE_SIGNS) at += step;
  return line[at] ?? -1;
}

function isRightToLeftLetter(codePoint: number): boolean {
  return (traitsOf(codePoint) & (RIGHT_TO_LEFT | LETTER)) === (RIGHT_TO_LEFT | LETTER);
}

/**
 * Whether a right-to-left mark stands alone where the text runs from right to left anyway. It then moves nothing,
 * whatever the rest of the line holds.
 */
export function isIdleMark(line: readonly number[], index: number): boolean {
  if (line[index] !== RIGHT_TO_LEFT_MARK) return false;
  const before = beyondSigns(line, index, -1);
  const after = beyondSigns(line, index, 1);
  if (isRightToLeftLetter(after)) {
    const opensWord = line[index + 1] === after && (index === 0 || line[index - 1] === SPACE_BYTE);
    return opensWord || isRightToLeftLetter(before);
  }
  const endsWord = line[index - 1] === before && line[index + 1] === SPACE_BYTE;
  return endsWord && isRightToLeftLetter(before) && (traitsOf(after) & LETTER) !== 0;
}

/** The bidi algorithm is not run on a longer line, whose direction characters therefore count as misleading. */
const LONGEST_LINE = 4096;

const HEBREW_LETTER = "\u05d0";
const ARABIC_LETTER = "\u0627";
const OTHER_LETTER = "\u00e0";
/** For each bidi class that is found outside ASCII, a character of it that takes one UTF-16 unit. */
const STAND_INS: Record<string, string> = {
  L: OTHER_LETTER,
  R: HEBREW_LETTER,
  AL: ARABIC_LETTER,
  AN: "\u0660",
  EN: "\u06f0",
  ET: "\u00a2",
  NSM: "\u0300",
  BN: "\u200b",
  ON: "\u00a7",
};
const DIRECTIONAL = /[\u061c\u200e\u200f\u202a-\u202c\u2066-\u2069]/g;
const NOT_VISIBLE_ASCII = /[^!-~]/g;
/** Punctuation between two right-to-left words runs with them, as it should. */
const PUNCTUATION_IN_SENTENCE = /(?<=[\u05d0\u0627])[ .,:!?-]+(?=[\u05d0\u0627])/g;

let bidi: ReturnType<typeof bidiFactory> | undefined;

/** bidi-js reads UTF-16 units and has older data, so it would take Adlam, emoji and new letters for left-to-right. */
function standInFor(codePoint: number): string {
  if (codePoint < 0) return STAND_INS.ON;
  const character = String.fromCodePoint(codePoint);
  if (codePoint < 0x80) return character;
  const bidiClass = (bidi ??= bidiFactory()).getBidiCharTypeName(character);
  if (traitsOf(codePoint) & RIGHT_TO_LEFT) return bidiClass === "AL" ? ARABIC_LETTER : HEBREW_LETTER;
  return character.length === 1 ? character : STAND_INS[bidiClass] ?? OTHER_LETTER;
}

const standIns = new Map<number, string>();

function knownStandIn(codePoint: number): string {
  if (standIns.size === MOST_CACHED) standIns.clear();
  if (!standIns.has(codePoint)) standIns.set(codePoint, standInFor(codePoint));
  return standIns.get(codePoint)!;
}

/** The line's ASCII as an editor shows it: in display order, with brackets mirrored. */
function displayedAscii(text: string): string {
  bidi ??= bidiFactory();
  const embedding = bidi.getEmbeddingLevels(text, "ltr");
  let shown = "";
  for (const index of bidi.getReorderedIndices(text, embedding)) {
    if (!isVisibleAscii(text.charCodeAt(index))) continue;
    const runsRightToLeft = embedding.levels[index] % 2 === 1;
    shown += (runsRightToLeft && bidi.getMirroredCharacter(text[index])) || text[index];
  }
  return shown;
}

function isVisibleAscii(codePoint: number): boolean {
  return codePoint > 0x20 && codePoint < 0x7f;
}

/**
 * What a line's direction characters do to its ASCII, which is what a program reads. They `restore` it if it is shown
 * in the order in which it is stored, and would not be without them.
 */
export type Effect = "none" | "restore" | "mislead";

function effectOn(line: string): Effect {
  if (displayedAscii(line) === displayedAscii(line.replace(DIRECTIONAL, ""))) return "none";
  const code = line.replace(PUNCTUATION_IN_SENTENCE, "");
  return displayedAscii(code) === code.replace(NOT_VISIBLE_ASCII, "") ? "restore" : "mislead";
}

/** The algorithm is slow, and lines recur. */
const effects = new Map<string, Effect>();
const MOST_CACHED = 1024;

export function directionEffect(codePoints: readonly number[]): Effect {
  if (!codePoints.some(isVisibleAscii)) return "none";
  if (codePoints.length > LONGEST_LINE) return "mislead";
  let line = "";
  for (const codePoint of codePoints) line += knownStandIn(codePoint);
  if (effects.size === MOST_CACHED) effects.clear();
  if (!effects.has(line)) effects.set(line, effectOn(line));
  return effects.get(line)!;
}
