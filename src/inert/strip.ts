import { HIDDEN_CLASS } from "../unicode/hidden.ts";
import { requireString } from "../unicode/strings.ts";
import { SPACE } from "../unicode/trait_bits.ts";
import { traitsOf } from "../unicode/traits.ts";

const EACH_HIDDEN = new RegExp(`\\r\\n|${HIDDEN_CLASS}`, "gu");

/** Options of {@linkcode stripHidden}. */
export interface StripOptions {
  /** The most UTF-16 units to return. */
  maxLength?: number;
}

/**
 * Removes hidden characters; a line break or tab becomes a space. Then caps the length without splitting a character.
 * The result is for storing: print it through `inertLine`, because removal can join a CI command.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * assert.equal(stripHidden("a\u200bb\nc d", { maxLength: 4 }), "ab c");
 * ```
 */
export function stripHidden(text: string, { maxLength = Infinity }: StripOptions = {}): string {
  requireString(text);
  if (!(maxLength >= 0)) throw new RangeError(`maxLength must be 0 or more, not ${maxLength}`);
  return truncate(text.replace(EACH_HIDDEN, (found) => traitsOf(found.codePointAt(0)!) & SPACE ? " " : ""), maxLength);
}

/** At most `maxLength` UTF-16 units of the text, with no character split. */
export function truncate(text: string, maxLength: number): string {
  if (text.length <= maxLength) return text;
  const end = Math.floor(maxLength);
  return text.slice(0, (text.codePointAt(end - 1) ?? 0) > 0xffff ? end - 1 : end);
}
