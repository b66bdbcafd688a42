// The ASCII words of a window, which a look-alike may be a copy of.

import { codePointAt } from "../../unicode/bytes/utf8.ts";
import { has, isAsciiWord } from "../../unicode/neighbours.ts";
import { LETTER } from "../../unicode/trait_bits.ts";
import { codePointBefore } from "./suspects.ts";

const IS_IN_WORD = new Uint8Array(0x100).map((_, byte) => Number(isAsciiWord(byte)));
const CONFUSED = /[I10]/;

/** Makes alike the ASCII characters that are confused with each other too. */
function skeletonOf(word: string): string {
  return CONFUSED.test(word) ? word.replace(/[I1]/g, "l").replaceAll("0", "O") : word;
}

/** It reads bytes, because decoding a window of another script costs far more than its few ASCII words do. */
function wordsIn(bytes: Uint8Array): Set<string> {
  const words = new Set<string>();
  const end = bytes.length;
  for (let at = 0; at < end; at++) {
    if (IS_IN_WORD[bytes[at]] === 0) continue;
    const followsLetter = has(codePointBefore(bytes, at), LETTER);
    let word = "";
    for (; at < end && IS_IN_WORD[bytes[at]] === 1; at++) word += String.fromCharCode(bytes[at]);
    const precedesLetter = at < end && has(codePointAt(bytes, at, end), LETTER);
    if (!followsLetter && !precedesLetter) words.add(word);
  }
  return words;
}

export class AsciiWords {
  readonly #bytes: Uint8Array;
  #bySkeleton: Map<string, string> | undefined;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  /** A word of the window that looks like this one, if there is any. */
  like(word: string): string | undefined {
    this.#bySkeleton ??= new Map(Array.from(wordsIn(this.#bytes), (own) => [skeletonOf(own), own]));
    return this.#bySkeleton.get(skeletonOf(word));
  }
}
