// The one escaper of text that a model reads.

import { isPaired } from "../unicode/direction.ts";
import { HIDDEN_CLASS, isControl, notation } from "../unicode/hidden.ts";
import { judgeLine, PASS } from "../unicode/honest.ts";
import { TAB } from "../unicode/bytes/utf8.ts";
import { TextBuilder } from "./text_builder.ts";

/** XML has no way to write U+FFFE and U+FFFF. */
const MAY_BE_SHOWN = new RegExp(`(?![\\t\\n])${HIDDEN_CLASS}|[\\ufffe\\uffff]`, "u");
const NOT_PLAIN = /[^\t\n -~]/;
const ENTITIES: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "\t": "&#9;",
  "\n": "&#10;",
};

const NONCHARACTERS = [0xfffe, 0xffff];
/** A longer line is judged in parts, each with a margin of the text around it, which bounds memory. */
const LONGEST_PART = 16384;
const MARGIN = 512;

function unitsOf(codePoint: number): number {
  return codePoint > 0xffff ? 2 : 1;
}

/** Adds the hidden characters of one line that are neither tabs, emoji nor honest writing. */
function addDishonest(line: string, lineStart: number, offsets: number[], isStrict: boolean): void {
  if (!NOT_PLAIN.test(line) || !MAY_BE_SHOWN.test(line)) return;
  const isCut = line.length > LONGEST_PART;
  for (let from = 0; from < line.length; from += LONGEST_PART) {
    const start = Math.max(0, from - MARGIN);
    const codePoints = Array.from(line.slice(start, from + LONGEST_PART + MARGIN), (one) => one.codePointAt(0)!);
    const verdicts = judgeLine(codePoints, isStrict ? "strict" : "code");
    let at = start;
    codePoints.forEach((codePoint, index) => {
      // An opener must not be kept if its closer may lie in another part.
      const isShown = verdicts[index] !== PASS || (isControl(codePoint) && codePoint !== TAB) ||
        NONCHARACTERS.includes(codePoint) || (isCut && isPaired(codePoint));
      if (isShown && at >= from && at < from + LONGEST_PART) offsets.push(lineStart + at);
      at += unitsOf(codePoint);
    });
  }
}

/** The offsets of those characters in a whole text, in which LF and CRLF end lines. */
export function dishonestCharacters(text: string, isStrict = false): number[] {
  const offsets: number[] = [];
  if (!NOT_PLAIN.test(text)) return offsets;
  for (const { 0: line, index } of text.matchAll(/[^\n]+/g)) {
    const endsInCrLf = line.endsWith("\r") && index + line.length < text.length;
    addDishonest(endsInCrLf ? line.slice(0, -1) : line, index, offsets, isStrict);
  }
  return offsets;
}

/** Writes each of those characters as `[U+200B]`. */
export function labelHidden(text: string, offsets: readonly number[] = dishonestCharacters(text)): string {
  if (offsets.length === 0) return text;
  const shown = new TextBuilder();
  let copied = 0;
  for (const offset of offsets) {
    // Optimised, V8's `codePointAt` has been seen to pair a last, lone surrogate with a unit beyond a slice's end.
    const codePoint = offset + 1 < text.length ? text.codePointAt(offset)! : text.charCodeAt(offset);
    shown.add(`${text.slice(copied, offset)}[${notation(codePoint)}]`);
    copied = offset + unitsOf(codePoint);
  }
  return `${shown}${text.slice(copied)}`;
}

/** The same, with CRLF as LF. */
export function forModel(text: string, offsets?: readonly number[]): string {
  return labelHidden(text, offsets).replaceAll("\r\n", "\n");
}

export function escapeText(text: string, offsets?: readonly number[]): string {
  return forModel(text, offsets).replace(/[&<>]/g, (character) => ENTITIES[character]);
}

export function escapeAttribute(value: string): string {
  return escapeText(value).replace(/["\t\n]/g, (character) => ENTITIES[character]);
}
