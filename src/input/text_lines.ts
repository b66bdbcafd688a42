// Finds the lines of text in a file that looks binary, and writes spaces over the rest. Every LF stays where it is.

import { copyOf, prepend } from "../unicode/bytes/arrays.ts";
import { isOverride, isPaired } from "../unicode/direction.ts";
import { isControl, isHidden, isSurrogate, isTag } from "../unicode/hidden.ts";
import { isAsciiWord } from "../unicode/neighbours.ts";
import { byteLength, codePointAt, CR, decodeText, LF, NO_BYTES, SPACE_BYTE, TAB } from "../unicode/bytes/utf8.ts";

/** Random bytes give a stretch with this much printable ASCII less than once in a gigabyte. */
const SHORTEST_TEXT = 24;
const SHORTEST_STATEMENT = 14;
/** The most bytes that wait for the end of their stretch. */
const MOST_HELD = 65536;
/** How many bytes are searched for the end of a run. */
const LONGEST_RUN = 64;
const MOST_INVALID_IN_NEAR_TEXT = 64;
const BYTE_ORDER_MARK = 0xfeff;

/** Valid UTF-8 with no NUL. */
interface Stretch {
  start: number;
  end: number;
  printable: number;
  /** The first and the last LF, or -1. What lies between them is whole lines. */
  firstLineFeed: number;
  lastLineFeed: number;
  endsFile: boolean;
  /** The file has so few invalid bytes that chance explains nothing in it. */
  isInNearText: boolean;
}

function isPrintable(codePoint: number): boolean {
  return codePoint >= SPACE_BYTE && codePoint < 0x7f;
}

function stretchAt(bytes: Uint8Array, start: number, isLast: boolean, isInNearText: boolean): Stretch {
  let printable = 0;
  let firstLineFeed = -1;
  let lastLineFeed = -1;
  let end = start;
  while (end < bytes.length) {
    const codePoint = codePointAt(bytes, end, bytes.length);
    if (codePoint <= 0 || isSurrogate(codePoint)) break;
    if (codePoint === LF) {
      if (firstLineFeed < 0) firstLineFeed = end;
      lastLineFeed = end;
    } else if (isPrintable(codePoint)) printable++;
    end += byteLength(codePoint);
  }
  return { start, end, printable, firstLineFeed, lastLineFeed, endsFile: isLast && end === bytes.length, isInNearText };
}

/** The strings of real programs hold controls, so one counts only in the lines that a script would end with. */
function controlCounts(bytes: Uint8Array, at: number, stretch: Stretch): boolean {
  const { end, firstLineFeed, lastLineFeed, printable, endsFile } = stretch;
  if (!endsFile || lastLineFeed !== end - 1 || at < firstLineFeed) return false;
  if (printable * 2 < end - firstLineFeed) return false;
  // PostScript and PDF may end their lines with a CR.
  return bytes[at] !== CR || !decodeText(bytes.subarray(Math.max(at, end - 8), end)).includes("%%EOF");
}

/** Whether the run of characters above ASCII that holds `at` has printable ASCII at an end. A table's has none. */
function hasAsciiBeside(bytes: Uint8Array, at: number, { start, end }: Stretch): boolean {
  let before = at;
  let after = at;
  while (before > start && at - before < LONGEST_RUN && bytes[before] > 0x7f) before--;
  while (after < end - 1 && after - at < LONGEST_RUN && bytes[after] > 0x7f) after++;
  return isPrintable(bytes[before]) || isPrintable(bytes[after]);
}

/** Whether a hidden character stands in text, rather than in bytes that happen to spell it. */
function counts(bytes: Uint8Array, at: number, codePoint: number, stretch: Stretch): boolean {
  if (isControl(codePoint)) return controlCounts(bytes, at, stretch);
  const { start, end, printable, firstLineFeed, lastLineFeed, endsFile, isInNearText } = stretch;
  const length = byteLength(codePoint);
  const followsWord = isAsciiWord(bytes[at - 1]);
  const precedesWord = isAsciiWord(bytes[at + length]);
  // Programs embed whole files, and XMP metadata quotes the mark.
  if (codePoint === BYTE_ORDER_MARK) return followsWord && precedesWord;
  const isInText = printable >= SHORTEST_TEXT && printable * 4 >= (end - start) * 3;
  const isOnLine = lastLineFeed >= 0 || endsFile;
  if (isInNearText && (length > 2 ? hasAsciiBeside(bytes, at, stretch) : followsWord && precedesWord)) return true;
  // Two bytes spell a character too often by chance to count on less.
  if (length === 2) return isInText && isOnLine && (followsWord || precedesWord);
  if (isInText) return isOnLine || isOverride(codePoint) || isPaired(codePoint) || isTag(codePoint);
  // What is left is a short line, or one that is padded with controls.
  const isOnWholeLine = (at > firstLineFeed && at < lastLineFeed) || endsFile;
  const isLikely = (isOnLine && printable >= SHORTEST_STATEMENT) ||
    (isOnWholeLine && (length === 3 || isTag(codePoint)));
  return isLikely && hasAsciiBeside(bytes, at, stretch);
}

function copyText(bytes: Uint8Array, stretch: Stretch, output: Uint8Array): void {
  const isText = stretch.printable >= SHORTEST_TEXT || stretch.lastLineFeed >= 0 || stretch.endsFile ||
    stretch.isInNearText;
  if (!isText) return;
  for (let at = stretch.start; at < stretch.end;) {
    const codePoint = codePointAt(bytes, at, stretch.end);
    const next = at + byteLength(codePoint);
    const stays = codePoint === LF || codePoint === TAB || !isHidden(codePoint) ||
      counts(bytes, at, codePoint, stretch);
    for (; stays && at < next; at++) output[at] = bytes[at];
    at = next;
  }
}

export class TextLines {
  readonly #isNearText: boolean;
  #held = NO_BYTES;

  /** `invalidBytes` is their number in the file's start. */
  constructor(invalidBytes: number) {
    this.#isNearText = invalidBytes < MOST_INVALID_IN_NEAR_TEXT;
  }

  /** A chunk must not end inside a character. */
  push(chunk: Uint8Array, isLast: boolean): Uint8Array {
    const bytes = prepend(this.#held, chunk);
    const output = new Uint8Array(bytes.length).fill(SPACE_BYTE);
    this.#held = NO_BYTES;
    for (let at = 0; at < bytes.length;) {
      if (bytes[at] === 0) {
        at++;
        continue;
      }
      const stretch = stretchAt(bytes, at, isLast, this.#isNearText);
      if (stretch.end === bytes.length && !isLast) return this.#holdEnd(bytes, stretch, output);
      copyText(bytes, stretch, output);
      at = stretch.end + 1;
    }
    return output;
  }

  /** A stretch that goes on waits for the next chunk. One that is too long to wait is plainly text. */
  #holdEnd(bytes: Uint8Array, stretch: Stretch, output: Uint8Array): Uint8Array {
    if (stretch.end - stretch.start <= MOST_HELD) {
      this.#held = copyOf(bytes, stretch.start);
      return output.subarray(0, stretch.start);
    }
    copyText(bytes, { ...stretch, lastLineFeed: stretch.end }, output);
    return output;
  }
}
