// Cuts text into sentences by fixed rules, as `Intl.Segmenter` differs between runtimes.

import { CR, LF, SPACE_BYTE, TAB } from "../unicode/bytes/utf8.ts";
import { HIDDEN, SPACE } from "../unicode/trait_bits.ts";
import { traitsOf } from "../unicode/traits.ts";
import type { Range } from "./record.ts";

/** A longer sentence is cut, at a space if it has one. */
export const LONGEST_SEGMENT = 600;

/** A segment costs far more memory than a short line. Past this many, there is one for every so many units at most. */
const FREE_SEGMENTS = 4096;
const UNITS_A_SEGMENT = 32;

/** A line's end, or a sentence's with what closes it. */
const BREAK_FORMS = [
  String.raw`\n`,
  String.raw`[.!?\u2026\u061f\u0964]["'\u201d\u2019\u00bb)\]]{0,3}(?=[ \t\u00a0])`,
  String.raw`[\u3002\uff01\uff1f][\u300d\u300f\u201d\uff09]?`,
];
const BREAK = new RegExp(`${BREAK_FORMS.join("|")}`, "g");
const ABBREVIATION_FORMS = [
  String.raw`[A-Z]|(?:[A-Za-z]\.)+[A-Za-z]`,
  String.raw`Mrs?|Ms|Dr|Prof|St|No|Nr|Inc|Ltd|Co|vs|approx|ca|bzw`,
  String.raw`Jan|Feb|Aug|Sept?|Oct|Nov|Dec`,
];
const ABBREVIATION = new RegExp(`(?:^|[^A-Za-z'])(?:${ABBREVIATION_FORMS.join("|")})$`);

const LONGEST_ABBREVIATION = 12;
const LONGEST_LIST_MARGIN = 8;

/** Hidden whitespace stays inside a segment, so that it is shown. */
export function isSeparator(text: string, at: number): boolean {
  const unit = text.charCodeAt(at);
  if (unit <= SPACE_BYTE) {
    return unit === SPACE_BYTE || unit === LF || unit === TAB || (unit === CR && text.charCodeAt(at + 1) === LF);
  }
  return (traitsOf(unit) & (SPACE | HIDDEN)) === SPACE;
}

function addRange(start: number, end: number, ranges: Range[]): void {
  const last = ranges[ranges.length - 1];
  const isCrowded = ranges.length > FREE_SEGMENTS + start / UNITS_A_SEGMENT;
  if (isCrowded && end - last.start <= LONGEST_SEGMENT) last.end = end;
  else ranges.push({ start, end });
}

function addTrimmed(text: string, start: number, end: number, ranges: Range[]): void {
  while (end > start && isSeparator(text, end - 1)) end--;
  while (start < end) {
    while (isSeparator(text, start)) start++;
    let cut = end;
    if (end - start > LONGEST_SEGMENT) {
      cut = start + LONGEST_SEGMENT;
      while (cut > start + LONGEST_SEGMENT / 2 && !isSeparator(text, cut)) cut--;
      if (!isSeparator(text, cut)) {
        cut = start + LONGEST_SEGMENT - Number(text.codePointAt(start + LONGEST_SEGMENT - 1)! > 0xffff);
      }
      while (isSeparator(text, cut - 1)) cut--;
    }
    addRange(start, cut, ranges);
    start = cut;
  }
}

export function sentencesOf(text: string): Range[] {
  const ranges: Range[] = [];
  let start = 0;
  BREAK.lastIndex = 0;
  for (let match; (match = BREAK.exec(text));) {
    if (match[0] === ".") {
      const before = text.slice(Math.max(start, match.index - LONGEST_ABBREVIATION), match.index);
      const isListNumber = match.index - start <= LONGEST_LIST_MARGIN && /^\s*\d{1,2}$/.test(before);
      if (isListNumber || ABBREVIATION.test(before)) continue;
    }
    addTrimmed(text, start, BREAK.lastIndex, ranges);
    start = BREAK.lastIndex;
  }
  addTrimmed(text, start, text.length, ranges);
  return ranges;
}
