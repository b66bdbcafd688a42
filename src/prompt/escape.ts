// The one escaper of text that a model reads.

import { HIDDEN_CLASS, isControl, notation } from "../unicode/hidden.ts";
import { judgeLine, PASS } from "../unicode/honest.ts";
import { TAB } from "../unicode/bytes/utf8.ts";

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

export interface HiddenPlace {
  offset: number;
  codePoint: number;
}

/** The hidden characters of one line that are neither tabs, emoji nor honest writing. */
function dishonestIn(line: string): HiddenPlace[] {
  if (!NOT_PLAIN.test(line) || !MAY_BE_SHOWN.test(line)) return [];
  const codePoints: number[] = [];
  for (const character of line) codePoints.push(character.codePointAt(0)!);
  const verdicts = judgeLine(codePoints, "code");
  const places: HiddenPlace[] = [];
  let offset = 0;
  codePoints.forEach((codePoint, index) => {
    const isShown = verdicts[index] !== PASS || (isControl(codePoint) && codePoint !== TAB) ||
      codePoint >> 1 === 0x7fff;
    if (isShown) places.push({ offset, codePoint });
    offset += codePoint > 0xffff ? 2 : 1;
  });
  return places;
}

/** The same for a whole text, in which LF and CRLF end lines. */
export function dishonestCharacters(text: string): HiddenPlace[] {
  const places: HiddenPlace[] = [];
  if (!NOT_PLAIN.test(text)) return places;
  for (const { 0: line, index } of text.matchAll(/[^\n]+/g)) {
    const endsInCrLf = line.endsWith("\r") && index + line.length < text.length;
    for (const { offset, codePoint } of dishonestIn(endsInCrLf ? line.slice(0, -1) : line)) {
      places.push({ offset: index + offset, codePoint });
    }
  }
  return places;
}

/** Writes each of those characters as `[U+200B]`. */
export function labelHidden(text: string, places: readonly HiddenPlace[] = dishonestCharacters(text)): string {
  let shown = "", copied = 0;
  for (const { offset, codePoint } of places) {
    shown += `${text.slice(copied, offset)}[${notation(codePoint)}]`;
    copied = offset + (codePoint > 0xffff ? 2 : 1);
  }
  return shown + text.slice(copied);
}

/** The same, with CRLF as LF. */
export function forModel(text: string, places?: readonly HiddenPlace[]): string {
  return labelHidden(text, places).replaceAll("\r\n", "\n");
}

export function escapeText(text: string, places?: readonly HiddenPlace[]): string {
  return forModel(text, places).replace(/[&<>]/g, (character) => ENTITIES[character]);
}

export function escapeAttribute(value: string): string {
  return escapeText(value).replace(/["\t\n]/g, (character) => ENTITIES[character]);
}
