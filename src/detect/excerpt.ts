import { lineEnd, lineStart } from "../unicode/bytes/arrays.ts";
import { characterStart, CR, decodeText, LF } from "../unicode/bytes/utf8.ts";

/** A finding's text on its first line, with some of that line on each side. It is not inert. */
export interface Excerpt {
  before: string;
  text: string;
  after: string;
  /** Some of the lines before that line. */
  earlierLines?(): string;
}

const MOST_BYTES = 240;
const MOST_EARLIER_BYTES = 65536;

export function excerptOf(bytes: Uint8Array, view: DataView, start: number, end: number): Excerpt {
  const boundary = (at: number) =>
    at < bytes.length ? characterStart(bytes, Math.max(0, at), bytes.length) : bytes.length;
  const textEnd = lineEnd(view, start, boundary(Math.min(end, start + MOST_BYTES)));
  const afterEnd = textEnd < end ? textEnd : lineEnd(view, end, boundary(end + MOST_BYTES));
  const slice = (from: number, to: number) =>
    decodeText(bytes.subarray(from, to > from && bytes[to] === LF && bytes[to - 1] === CR ? to - 1 : to));
  const beforeStart = lineStart(bytes, start, boundary(start - MOST_BYTES));
  return {
    earlierLines: () => decodeText(bytes.subarray(Math.max(0, beforeStart - MOST_EARLIER_BYTES), beforeStart)),
    before: slice(beforeStart, start),
    text: slice(start, textEnd),
    after: slice(textEnd, afterEnd),
  };
}

export function excerptOfName(name: string, start: number, end: number): Excerpt {
  return { before: name.slice(0, start), text: name.slice(start, end), after: name.slice(end) };
}
