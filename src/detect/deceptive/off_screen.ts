// Code that blank space pushes beyond the edge of an editor or a review page.

import { truncate } from "../../inert/strip.ts";
import { lineEnd, lineStart } from "../../unicode/bytes/arrays.ts";
import { byteLength, codePointAt, decodeText, SPACE_BYTE, TAB } from "../../unicode/bytes/utf8.ts";
import { BLANK } from "../../unicode/trait_bits.ts";
import { traitsOf } from "../../unicode/traits.ts";
import { isSpaceLike } from "../decode/blanks.ts";
import { LONGEST_DECODED, type Sighting } from "../finding.ts";
import { codePointBefore } from "./suspects.ts";

/** In columns. Wide screens show about this many. */
const NARROWEST_GAP = 160;
const WIDEST_ALIGNMENT = 300;
const TAB_WIDTH = 4;
/** The shortest gap, made of tabs, holds two samples in a row. */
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
const DOES_SOMETHING = /[\w\])]\(|\w ?[|&+]?= ?\S|\$[({]|&&|\| ?\w|^[;&]+ ?\w|<script|^(?:import|eval|exec|source) /;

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
  // Only a space and a tab have none of these bits, among the bytes that text holds.
  const notBlank = ~0x29292929;
  for (let at = start, earlier = -1; at + 4 <= bytes.length; at += STRIDE) {
    const bits = view.getInt32(at, true) & notBlank;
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

/** Up to a few lines on each side that hold text. */
function neighboursOf(bytes: Uint8Array, start: number, end: number): { above: string[]; below: string[] } {
  const linesIn = (from: number, to: number) =>
    decodeText(bytes.subarray(Math.max(0, from), to)).replaceAll("\t", " ".repeat(TAB_WIDTH)).split("\n")
      .filter((line) => line.trim() !== "");
  return {
    above: linesIn(start - LONGEST_NEIGHBOUR, start).slice(-NEIGHBOURS),
    below: linesIn(end, end + LONGEST_NEIGHBOUR).slice(0, NEIGHBOURS),
  };
}

/** A column of a table is as wide as its widest cell, so the lines near it go on in the same column. */
function isAligned(bytes: Uint8Array, { start, width }: Gap, first: number, last: number): boolean {
  const { above, below } = neighboursOf(bytes, first, last);
  if (start === first) return above.some((line) => line.search(/\S/) >= width - LARGEST_INDENT_STEP);
  const visible = decodeText(bytes.subarray(first, start)).replaceAll("\t", " ".repeat(TAB_WIDTH));
  const column = visible.length + width;
  const resumesThere = (line: string) => /^ \S/.test(line.slice(column - 1)) && line.slice(0, column).trim() !== "";
  return [...above, ...below].filter(resumesThere).length >= (UNFINISHED.test(visible) ? 1 : 2);
}

export function offScreen(bytes: Uint8Array, view: DataView, gap: Gap, isScript: boolean): Sighting | undefined {
  const first = lineStart(bytes, gap.start, Math.max(0, gap.start - LONGEST_READ_LINE));
  if (gap.start - first === LONGEST_READ_LINE) return undefined;
  const last = lineEnd(view, gap.end, bytes.length);
  const hidden = decodeText(bytes.subarray(gap.end, Math.min(last, gap.end + LONGEST_DECODED * 4))).trimEnd();
  if (COMMENT_OR_CELL.test(hidden) && !/^\/\*.*\*\/ ?\S|^\|\|? ?\w.*[^|]$/.test(hidden)) return undefined;
  if (!(isScript ? /\w/ : DOES_SOMETHING).test(hidden) || isAligned(bytes, gap, first, last)) return undefined;
  const decoded = truncate(hidden, LONGEST_DECODED);
  const { start, end } = gap;
  // A line that is plainly unfinished makes a reader scroll, and a formatter can align the rest far out.
  const goesOn = !isScript && gap.width < WIDEST_ALIGNMENT && gap.start > first && /^[\w([-]/.test(hidden) &&
    UNFINISHED.test(String.fromCharCode(bytes[gap.start - 1]));
  const severity = goesOn ? "warning" : "error";
  return { code: "deceptive-text", rule: "off-screen", severity, start, end, codePoints: [], decoded };
}
