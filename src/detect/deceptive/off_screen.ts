// Code that blank space pushes beyond the edge of an editor or a review page.

import { truncate } from "../../inert/strip.ts";
import { lineEnd, lineStart } from "../../unicode/bytes/arrays.ts";
import { byteLength, codePointAt, decodeText, SPACE_BYTE, TAB } from "../../unicode/bytes/utf8.ts";
import { BLANK } from "../../unicode/trait_bits.ts";
import { traitsOf } from "../../unicode/traits.ts";
import { isSpaceLike } from "../decode/blanks.ts";
import { LONGEST_DECODED, LONGEST_DECODED_BYTES, type Sighting } from "../finding.ts";
import { codePointBefore } from "./suspects.ts";

/** In columns. Wide screens show about this many. */
const NARROWEST_GAP = 160;
const WIDEST_ALIGNMENT = 300;
const TAB_WIDTH = 4;
/** Four bytes are sampled this often. Even a gap of tabs is then long enough for two blank samples in a row. */
const STRIDE = 16;
/** Nobody reads a line that is this long before its gap: it is generated. */
const LONGEST_READ_LINE = 500;
/** Deep nesting gets there by steps. */
const LARGEST_INDENT_STEP = 80;
const NEIGHBOURS = 3;
const LONGEST_NEIGHBOUR = 2000;

/** A declaration or a list that must go on. */
const UNFINISHED = /[\w,>*&]$/;
const COMMENT_OR_CELL = /^(?:\/\/|\/?\*|#(?![\w[])|--|<!--|[|\\+"'])/;
/** These only start like one: code after a closed comment, a pipe, or a call after a string or an increment. */
const ONLY_STARTS_SO = /^\/\*.*\*\/ ?\S|^\|\|? ?\w.*[^|]$|^(?:"[^"]*"|'[^']*'|(?:\+\+|--)\w+) ?; ?[\w.]+ ?\(/;
const DOES_SOMETHING_FORMS = [
  String.raw`[\w\])]\(|^[\w.]+ \(.*\) ?;`,
  String.raw`\w ?[|&+]?= ?\S|\$[({]|&&|\| ?\w|^[;&]+ ?\w|<script`,
  String.raw`^(?:import|eval|exec|source|return|throw|raise|goto|delete) `,
];
const DOES_SOMETHING = new RegExp(DOES_SOMETHING_FORMS.join("|"));
const CONTINUES_STATEMENT = /^[\w([-]/;
/** In each of four bytes, the bits that neither a space nor a tab has. Nearly all other text has one. */
const NOT_BLANK = ~0x29292929;

interface Gap {
  start: number;
  end: number;
  width: number;
}

function widthOf(codePoint: number): number {
  if (codePoint === TAB) return TAB_WIDTH;
  return Number(codePoint === SPACE_BYTE || ((traitsOf(codePoint) & BLANK) !== 0 && isSpaceLike(codePoint)));
}

function gapAround(bytes: Uint8Array, at: number): Gap {
  const gap = { start: at, end: at, width: 0 };
  for (let before; widthOf(before = codePointBefore(bytes, gap.start)) > 0; gap.start -= byteLength(before)) {
    gap.width += widthOf(before);
  }
  while (gap.end < bytes.length) {
    const codePoint = codePointAt(bytes, gap.end, bytes.length);
    if (widthOf(codePoint) === 0) break;
    gap.width += widthOf(codePoint);
    gap.end += byteLength(codePoint);
  }
  return gap;
}

/** The wide gaps from `start` on. `blanks` are the starts of runs of odd spaces, which sampling would miss. */
export function wideGaps(bytes: Uint8Array, view: DataView, start: number, blanks: readonly number[]): Gap[] {
  const places = [...blanks];

  for (let at = start, earlier = -1; at + 4 <= bytes.length; at += STRIDE) {
    const bits = view.getInt32(at, true) & NOT_BLANK;
    if ((bits | earlier) === 0) places.push(at);
    earlier = bits;
  }
  if (blanks.length > 0) places.sort((a, b) => a - b);
  const gaps: Gap[] = [];
  let end = 0;
  for (const place of places) {
    if (place < end) continue;
    const gap = gapAround(bytes, place);
    end = gap.end;
    if (gap.width >= NARROWEST_GAP) gaps.push(gap);
  }
  return gaps;
}

function withSpacesForTabs(bytes: Uint8Array, start: number, end: number): string {
  return decodeText(bytes.subarray(start, end)).replaceAll("\t", " ".repeat(TAB_WIDTH));
}

/** The starts and ends of a few lines that hold text, going up from the line that starts at `start`. */
function* linesAbove(bytes: Uint8Array, start: number): Generator<[number, number]> {
  const floor = Math.max(0, start - LONGEST_NEIGHBOUR);
  for (let end = start - 1, count = 0; end > floor && count < NEIGHBOURS;) {
    const first = lineStart(bytes, end, floor);
    if (holdsText(bytes, first, end)) {
      count++;
      yield [first, end];
    }
    end = first - 1;
  }
}

function* linesBelow(bytes: Uint8Array, view: DataView, end: number): Generator<[number, number]> {
  const ceiling = Math.min(bytes.length, end + LONGEST_NEIGHBOUR);
  for (let first = end + 1, count = 0; first < ceiling && count < NEIGHBOURS;) {
    const last = lineEnd(view, first, ceiling);
    if (holdsText(bytes, first, last)) {
      count++;
      yield [first, last];
    }
    first = last + 1;
  }
}

function holdsText(bytes: Uint8Array, start: number, end: number): boolean {
  for (let at = end - 1; at >= start; at--) if (bytes[at] > SPACE_BYTE) return true;
  return false;
}

/** A column of a table is as wide as its widest cell, so the lines near it go on in the same column. */
function isAligned(bytes: Uint8Array, view: DataView, { start, width }: Gap, first: number, last: number): boolean {
  if (start === first) {
    return linesAbove(bytes, first).some(([above]) => gapAround(bytes, above).width >= width - LARGEST_INDENT_STEP);
  }
  const visible = withSpacesForTabs(bytes, first, start);
  const column = visible.length + width;
  let missing = UNFINISHED.test(visible) ? 1 : 2;
  for (const [from, to] of [...linesAbove(bytes, first), ...linesBelow(bytes, view, last)]) {
    const line = withSpacesForTabs(bytes, from, to);
    const resumesThere = /^ \S/.test(line.slice(column - 1)) && line.slice(0, column).trim() !== "";
    if (resumesThere && --missing === 0) return true;
  }
  return false;
}

export function offScreen(bytes: Uint8Array, view: DataView, gap: Gap, isScript: boolean): Sighting | undefined {
  const first = lineStart(bytes, gap.start, Math.max(0, gap.start - LONGEST_READ_LINE));
  if (gap.start - first === LONGEST_READ_LINE) return undefined;
  const last = lineEnd(view, gap.end, bytes.length);
  const hidden = decodeText(bytes.subarray(gap.end, Math.min(last, gap.end + LONGEST_DECODED_BYTES))).trimEnd();
  if (COMMENT_OR_CELL.test(hidden) && !ONLY_STARTS_SO.test(hidden)) return undefined;
  if (!(isScript ? /\w/ : DOES_SOMETHING).test(hidden) || isAligned(bytes, view, gap, first, last)) return undefined;
  const decoded = truncate(hidden, LONGEST_DECODED);
  const { start, end } = gap;
  // A line that is plainly unfinished makes a reader scroll, and a formatter can align the rest far out.
  const goesOn = !isScript && gap.width < WIDEST_ALIGNMENT && gap.start > first && CONTINUES_STATEMENT.test(hidden) &&
    UNFINISHED.test(String.fromCharCode(bytes[gap.start - 1]));
  const severity = goesOn ? "warning" : "error";
  return { code: "deceptive-text", rule: "off-screen", severity, start, end, codePoints: [], decoded };
}
