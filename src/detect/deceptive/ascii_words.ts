// The ASCII words of a window, which a look-alike may be a copy of.

import { findByte, viewOf } from "../../unicode/bytes/arrays.ts";
import { codePointAt } from "../../unicode/bytes/utf8.ts";
import { has, isAsciiWord } from "../../unicode/neighbours.ts";
import { LETTER } from "../../unicode/trait_bits.ts";
import { codePointBefore } from "./suspects.ts";

const IS_IN_WORD = new Uint8Array(0x100).map((_, byte) => Number(isAsciiWord(byte)));
const CONFUSED = /[I10]/;
/** The characters that `skeletonOf` turns into each of these. */
const CONFUSED_WITH: Record<string, string> = { l: "1Il", O: "0O" };

/** Makes alike the ASCII characters that are confused with each other too. */
function skeletonOf(word: string): string {
  return CONFUSED.test(word) ? word.replace(/[I1]/g, "l").replaceAll("0", "O") : word;
}

/** The words that start with this character. Most windows are asked for few words, so listing all costs too much. */
function wordsStartingWith(first: string, bytes: Uint8Array): Set<string> {
  const words = new Set<string>();
  const view = viewOf(bytes);
  const byte = first.charCodeAt(0);
  const end = bytes.length;
  for (let at = findByte(view, byte, 0, end); at < end; at = findByte(view, byte, at, end)) {
    const before = codePointBefore(bytes, at);
    let word = "";
    for (; at < end && IS_IN_WORD[bytes[at]] === 1; at++) word += String.fromCharCode(bytes[at]);
    const precedesLetter = at < end && has(codePointAt(bytes, at, end), LETTER);
    if (!isAsciiWord(before) && !has(before, LETTER) && !precedesLetter) words.add(word);
  }
  return words;
}

export class AsciiWords {
  readonly #bytes: Uint8Array;
  readonly #bySkeleton = new Map<string, string>();
  /** The first characters of the skeletons that have been listed. */
  readonly #listed = new Set<string>();

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  /** A word of the window that looks like this one, if there is any. */
  like(word: string): string | undefined {
    const skeleton = skeletonOf(word);
    if (!this.#listed.has(skeleton[0])) this.#list(skeleton[0]);
    return this.#bySkeleton.get(skeleton);
  }

  #list(initial: string): void {
    this.#listed.add(initial);
    for (const first of CONFUSED_WITH[initial] ?? initial) {
      for (const word of wordsStartingWith(first, this.#bytes)) this.#bySkeleton.set(skeletonOf(word), word);
    }
  }
}
