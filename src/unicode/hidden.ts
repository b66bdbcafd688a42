// The hidden class: controls, format characters, lone surrogates, default-ignorables, line and paragraph separators.

import { HIDDEN_RANGES } from "./generated/traits.ts";
import { HIDDEN } from "./trait_bits.ts";
import { traitsOf } from "./traits.ts";

/** The class as the source of a regular expression with the `u` flag. */
export const HIDDEN_CLASS: string = `[${HIDDEN_RANGES}]`;

export function isHidden(codePoint: number): boolean {
  return (traitsOf(codePoint) & HIDDEN) !== 0;
}

export function isControl(codePoint: number): boolean {
  return codePoint < 0x20 || (codePoint >= 0x7f && codePoint < 0xa0);
}

export function isSurrogate(codePoint: number): boolean {
  return codePoint >= 0xd800 && codePoint <= 0xdfff;
}

export function isTag(codePoint: number): boolean {
  return codePoint >= 0xe0000 && codePoint <= 0xe007f;
}

/** Whether a hidden character does something, so that the text means something else without it. */
export function acts(codePoint: number): boolean {
  return isControl(codePoint) || isSurrogate(codePoint) || codePoint === 0x2028 || codePoint === 0x2029;
}

/** The form `U+200B`. */
export function notation(codePoint: number): string {
  return `U+${codePoint.toString(16).toUpperCase().padStart(4, "0")}`;
}

export function fromNotation(text: string): number {
  return parseInt(text.slice(2), 16);
}
