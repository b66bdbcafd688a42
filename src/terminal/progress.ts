// What a progress display changes from one frame to the next: numbers, bars and spinners.

import { decodeText, LF } from "../unicode/bytes/utf8.ts";

export const BACKSPACE = 0x08;
/** A longer line is no frame. */
export const LONGEST_FRAME = 1024;

// deno-lint-ignore no-control-regex
const SEQUENCES = /\x1b\[[\d;:]*[mK]/g;
/** A number with its unit, which changes as the number grows. */
const QUANTITY = /[\d?](?: ?(?:[kKMGT]i?B|B|bytes|[kKMG]|it|ms|min|[smh]|\u00b5s)(?:\/(?:s|it))?(?![A-Za-z]))?/g;
const ASCII_ART = String.raw`\t #%()*+,\-./:<=>[\\\]_|`;
const DOTS = String.raw`\u00a0\u00b7\u2022\u2026\u2800-\u28ff`;
const BOXES_AND_STARS = String.raw`\u2500-\u25ff\u2722-\u274b`;
const MOONS_AND_CLOCKS = String.raw`\u{1f311}-\u{1f318}\u{1f550}-\u{1f567}`;
const BARS_AND_SPINNERS = new RegExp(`[${ASCII_ART}${DOTS}${BOXES_AND_STARS}${MOONS_AND_CLOCKS}]+`, "gu");

export function withoutColours(frame: string): string {
  return frame.replace(SEQUENCES, "");
}

/** The words that are left of a frame without those, each with a space after it. */
export function wordsOf(frame: string): string {
  return `${withoutColours(frame).replace(QUANTITY, " ")} `.replace(BARS_AND_SPINNERS, " ").trimStart();
}

/** The text without its last `count` characters, if those hold no word. */
export function afterErasing(text: string, count: number): string | undefined {
  const characters = [...withoutColours(text)];
  const erased = characters.splice(Math.max(0, characters.length - count));
  return wordsOf(erased.join("")) === "" ? characters.join("") : undefined;
}

/** The length of the run of backspaces at `at` if it erases no word, else 0. */
export function harmlessBackspaces(bytes: Uint8Array, at: number, end: number): number {
  if (bytes[at - 1] === BACKSPACE) return 0;
  let count = 0;
  while (at + count < end && bytes[at + count] === BACKSPACE) count++;
  if (count > LONGEST_FRAME) return 0;
  // Earlier backspaces may have made room for these to reach further back, so what they erased is counted out.
  let start = at;
  for (let left = count; left > 0 && start > 0 && bytes[start - 1] !== LF; start--) {
    if (at - start > 2 * LONGEST_FRAME) return 0;
    if (bytes[start - 1] === BACKSPACE) left++;
    else if ((bytes[start - 1] & 0xc0) !== 0x80) left--;
  }
  return wordsOf(decodeText(bytes.subarray(start, at)).replaceAll("\b", "")) === "" ? count : 0;
}
