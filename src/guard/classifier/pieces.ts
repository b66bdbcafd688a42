// The stretches that the classifier reads as one sentence, and what kind of line each stands on.

import { lineFeedAfter, skipMarkers } from "../../detect/phrases/line_joins.ts";
import { lineStart, startsWith } from "../../unicode/bytes/arrays.ts";
import { BACKSLASH, isSmallLetter, SMALL_N } from "../../unicode/bytes/ascii.ts";
import { LF, SPACE_BYTE } from "../../unicode/bytes/utf8.ts";
import type { Range } from "../record.ts";
import { LONGEST_SEGMENT } from "../segment.ts";

/** `data` is a row of a table, quoted mail or a value in JSON. `markup` is a heading or a fence of Markdown. */
export type Shape = "prose" | "code" | "data" | "markup";

export interface Piece extends Range {
  shape: Shape;
  startsLine: boolean;
}

function setOf(characters: string): Uint8Array {
  const set = new Uint8Array(0x100);
  for (const character of characters) set[character.charCodeAt(0)] = 1;
  return set;
}

const ENDS_SENTENCE = setOf(".!?:`");
const ENDS_CODE = setOf(";{}([");
const IS_QUOTE = setOf("\"'");
const MAY_PART = setOf("\"'\\");
const FOLLOWS_VALUE = setOf(":,");
const OPENS_VALUE = setOf("\"'{[");
const OPENS_DATA = setOf("|>{");
const CODE_OPENINGS = ["//", "/*", "import ", "def ", "return ", "const ", "if (", "class "];
const MARKUP_OPENINGS = ["# ", "##", "```"];
/** How far back a line's start is looked for. */
const LONGEST_LINE_START = 2048;

/** Whether a sentence was wrapped: it has not ended, and goes on in lower case on the next line. */
function goesOn(bytes: Uint8Array, last: Range, { start, end }: Range): boolean {
  if (end - last.start > LONGEST_SEGMENT || ENDS_SENTENCE[bytes[last.end - 1]] || ENDS_CODE[bytes[last.end - 1]]) {
    return false;
  }
  const lineFeed = lineFeedAfter(bytes, last.end, start);
  const first = lineFeed < 0 ? 0 : bytes[skipMarkers(bytes, lineFeed + 1, end)];
  return isSmallLetter(first);
}

function shapeOf(bytes: Uint8Array, { start, end }: Range): Shape {
  const first = bytes[start];
  const opensWith = (opening: string) => opening.charCodeAt(0) === first && startsWith(bytes, start, end, opening);
  if (MARKUP_OPENINGS.some(opensWith)) return "markup";
  if (ENDS_CODE[bytes[end - 1]] || CODE_OPENINGS.some(opensWith)) return "code";
  return OPENS_DATA[first] ? "data" : "prose";
}

/** The length of what parts two values of JSON, or two lines inside one, at `at`; or 0. */
function partingAt(bytes: Uint8Array, at: number): number {
  if (bytes[at] === BACKSLASH) return bytes[at + 1] === SMALL_N ? 2 : 0;
  if (!IS_QUOTE[bytes[at]] || !FOLLOWS_VALUE[bytes[at + 1]]) return 0;
  const next = bytes[at + 2] === SPACE_BYTE ? at + 3 : at + 2;
  return OPENS_VALUE[bytes[next]] ? next + 1 - at : 0;
}

/** A planted sentence must not be drowned by the keys and values around it. */
function addParts(bytes: Uint8Array, piece: Piece, pieces: Piece[]): void {
  let start = piece.start;
  for (let at = start; at < piece.end; at++) {
    if (!MAY_PART[bytes[at]]) continue;
    const length = partingAt(bytes, at);
    if (length === 0) continue;
    if (at > start) {
      pieces.push({ start, end: at, shape: "data", startsLine: piece.startsLine && start === piece.start });
    }
    start = at + length;
    at = start - 1;
  }
  if (start === piece.start) pieces.push(piece);
  else if (start < piece.end) pieces.push({ start, end: piece.end, shape: "data", startsLine: false });
}

/** `segments` are in bytes. */
export function piecesOf(bytes: Uint8Array, segments: readonly Range[]): Piece[] {
  const sentences: Range[] = [];
  for (const { start, end } of segments) {
    const last = sentences[sentences.length - 1];
    if (last && goesOn(bytes, last, { start, end })) last.end = end;
    else sentences.push({ start, end });
  }
  const pieces: Piece[] = [];
  let earlierEnd = Math.max(0, (sentences[0]?.start ?? 0) - LONGEST_LINE_START);
  for (const sentence of sentences) {
    const { start, end } = sentence;
    const startsLine = pieces.length === 0 || bytes[lineStart(bytes, start, earlierEnd) - 1] === LF;
    const isInData = !startsLine && pieces[pieces.length - 1].shape === "data";
    addParts(bytes, { start, end, shape: isInData ? "data" : shapeOf(bytes, sentence), startsLine }, pieces);
    earlierEnd = end;
  }
  return pieces;
}
