// What stands around a hidden character. A letter elsewhere on the line, in a comment say, is no neighbour.

import { isDigit, UNDERSCORE } from "./bytes/ascii.ts";
import { HIDDEN, LETTER, MARK, RIGHT_TO_LEFT, RIGHT_TO_LEFT_SCRIPT } from "./trait_bits.ts";
import { traitsOf } from "./traits.ts";

/** A run of hidden characters among the code points of its line. */
export interface Run {
  line: readonly number[];
  start: number;
  end: number;
}

/** What lies beyond a line's ends. */
const NOTHING = -1;
/** How far a sentence is followed on each side: in characters, and in words of other scripts or placeholders. */
const FURTHEST_CHARACTER = 48;
const MOST_FOREIGN_WORDS = 2;

/** Signs that end a string, or start a comment or another part of a statement. */
const ENDS_SENTENCE = new Set([..."\"'`=;#<>|&\\"].map((sign) => sign.charCodeAt(0)));
const COMMENT_SIGNS = ["//", "/*", "*/", "(*", "*)", "--", "% "];
/** What may stand between right-to-left text and the mark that ends its effect on the code after it. */
const CLOSING_SIGNS = /^[ .!?]*(?:(["'`])|\*\/|-->)?[)\]}]*$/;
const MOST_CLOSING_SIGNS = 8;

export function has(codePoint: number, traits: number): boolean {
  return (traitsOf(codePoint) & traits) !== 0;
}

export function isAsciiLetter(codePoint: number): boolean {
  return codePoint < 0x80 && has(codePoint, LETTER);
}

export function isAsciiWord(codePoint: number): boolean {
  return isDigit(codePoint) || codePoint === UNDERSCORE || isAsciiLetter(codePoint);
}

export function characterAt(line: readonly number[], index: number): number {
  return index >= 0 && index < line.length ? line[index] : NOTHING;
}

/** The text from `start` to `end`, with U+FFFD for an invalid byte. */
export function textOf(line: readonly number[], start: number, end: number): string {
  const codePoints = line.slice(Math.max(0, start), end);
  return String.fromCodePoint(...codePoints.map((codePoint) => codePoint < 0 ? 0xfffd : codePoint));
}

export function touchesRightToLeft({ line, start, end }: Run): boolean {
  const after = characterAt(line, end);
  // A combining mark after the run would sit on whatever comes before it.
  return has(characterAt(line, start - 1), RIGHT_TO_LEFT_SCRIPT) ||
    (has(after, RIGHT_TO_LEFT_SCRIPT) && !has(after, MARK));
}

export function endsSentence(line: readonly number[], index: number): boolean {
  const codePoint = characterAt(line, index);
  if (codePoint === NOTHING || ENDS_SENTENCE.has(codePoint)) return true;
  if (codePoint >= 0x80 || isAsciiWord(codePoint)) return false;
  const next = characterAt(line, index + 1);
  return COMMENT_SIGNS.some((signs) => signs.charCodeAt(0) === codePoint && signs.charCodeAt(1) === next);
}

/** Whether a right-to-left word is near `from` in the same sentence. A `step` of -1 looks back, and 1 ahead. */
export function reachesRightToLeftWord(line: readonly number[], from: number, step: number): boolean {
  let foreignWords = 0;
  for (let index = from; Math.abs(index - from) < FURTHEST_CHARACTER; index += step) {
    if (endsSentence(line, index)) return false;
    const next = characterAt(line, index + step);
    if (has(line[index], RIGHT_TO_LEFT)) {
      if (has(next, RIGHT_TO_LEFT_SCRIPT)) return true;
    } else if (has(line[index], LETTER) && !has(next, LETTER) && ++foreignWords > MOST_FOREIGN_WORDS) return false;
  }
  return false;
}

/** Whether the run directly follows the end of a right-to-left string, comment or bracket. */
export function followsRightToLeftToken({ line, start }: Run): boolean {
  let gapStart = start;
  while (start - gapStart < MOST_CLOSING_SIGNS && gapStart > 0 && !has(line[gapStart - 1], LETTER | HIDDEN)) gapStart--;
  if (!has(characterAt(line, gapStart - 1), RIGHT_TO_LEFT)) return false;
  const closing = CLOSING_SIGNS.exec(textOf(line, gapStart, start));
  if (!closing?.[1]) return closing !== null;
  // A quote that opens a string would put the run inside that string.
  const quote = closing[1].charCodeAt(0);
  return line.slice(0, gapStart).filter((codePoint) => codePoint === quote).length % 2 === 1;
}
