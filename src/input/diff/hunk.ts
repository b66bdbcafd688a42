// One hunk of a unified or combined diff. Only its counts tell its rows from headers.

import { AT_SIGN, BACKSLASH, COMMA, isDigit, MINUS, PLUS, ZERO } from "../../unicode/bytes/ascii.ts";
import { CR, LF, SPACE_BYTE } from "../../unicode/bytes/utf8.ts";

export const ADDED = 0;
export const CONTEXT = 1;
export const REMOVED = 2;
export const NOTE = 3;
export const FOREIGN = 4;

const MOST_PARENTS = 64;
const MOST_DIGITS = 9;

export class Hunk {
  /** How many marker columns a row has. */
  readonly width: number;
  /** The new file's line that the next row is, or stands before. */
  line: number;
  /** Whether a row has been added or removed yet. */
  hasChanged = false;
  /** The rows still to come: for each parent, and last for the new file. */
  readonly #counts: number[];
  #total: number;

  private constructor(counts: number[], line: number) {
    this.width = counts.length - 1;
    this.line = line;
    this.#counts = counts;
    this.#total = counts.reduce((sum, count) => sum + count);
  }

  /** The hunk that this row starts, if it is a hunk header. */
  static from(bytes: Uint8Array, start: number, end: number): Hunk | undefined {
    let at = start;
    while (at < end && bytes[at] === AT_SIGN) at++;
    const sides = at - start;
    if (sides < 2 || sides > MOST_PARENTS) return undefined;

    const readNumber = () => {
      const first = ++at;
      let number = 0;
      while (at < end && isDigit(bytes[at])) number = number * 10 + bytes[at++] - ZERO;
      return at > first && at <= first + MOST_DIGITS ? number : -1;
    };
    const counts: number[] = [];
    let line = 0;
    while (counts.length < sides) {
      if (bytes[at++] !== SPACE_BYTE || bytes[at] !== (counts.length + 1 < sides ? MINUS : PLUS)) return undefined;
      line = readNumber();
      const count = bytes[at] === COMMA ? readNumber() : 1;
      if (line < 0 || count < 0) return undefined;
      counts.push(count);
    }
    return at + 2 < end && bytes[at] === SPACE_BYTE && bytes[at + 1] === AT_SIGN
      ? new Hunk(counts, Math.max(line, 1))
      : undefined;
  }

  get isComplete(): boolean {
    return this.#total === 0;
  }

  /** Counts a row, and says what it is. `FOREIGN` means that it cannot belong to this hunk. */
  take(bytes: Uint8Array, start: number, end: number): number {
    const counts = this.#counts;
    const { width } = this;
    if (bytes[start] === BACKSLASH) return NOTE;
    const isEmpty = bytes[start] === LF || (bytes[start] === CR && bytes[start + 1] === LF);
    let pluses = 0;
    let minuses = 0;
    for (let column = 0; column < width && !isEmpty; column++) {
      const marker = start + column < end ? bytes[start + column] : 0;
      if (marker === PLUS) pluses++;
      else if (marker === MINUS) minuses++;
      else if (marker !== SPACE_BYTE) return FOREIGN;
    }
    // A removed row is in the parents that mark it. Any other is in the new file, and in the parents that do not.
    const inParent = minuses > 0 ? MINUS : SPACE_BYTE;
    for (let column = 0; column < width; column++) {
      if (!isEmpty && bytes[start + column] !== inParent) continue;
      if (counts[column]-- === 0) return FOREIGN;
      this.#total--;
    }
    if (pluses + minuses > 0) this.hasChanged = true;
    if (minuses > 0) return REMOVED;
    if (counts[width]-- === 0) return FOREIGN;
    this.#total--;
    this.line++;
    return pluses === width ? ADDED : CONTEXT;
  }
}
