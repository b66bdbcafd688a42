// Where the here-documents of a shell-like language start and end.

import { countWhile } from "../unicode/bytes/arrays.ts";

export interface HereDocument {
  /** Where its `<<` stands. */
  start: number;
  /** Where the line of its terminator starts, if the text has one. */
  end: number | undefined;
}

const TERMINATOR = String.raw`[A-Za-z_][\w-]*`;
/** `<<<` takes one word, and opens nothing. */
const OPENER = new RegExp(String.raw`(?<!<)<<[-~]? ?["'\\]?(${TERMINATOR})`, "g");
const WORD_ON_ITS_LINE = new RegExp(String.raw`^[ \t]*(${TERMINATOR})$`, "gm");

/** For each word, where the lines start that hold it alone. */
function terminatorsIn(text: string): Map<string, number[]> {
  const starts = new Map<string, number[]>();
  for (const { 1: word, index } of text.matchAll(WORD_ON_ITS_LINE)) {
    if (!starts.has(word)) starts.set(word, []);
    starts.get(word)!.push(index);
  }
  return starts;
}

/** All that look like one, in order. Some may stand in a comment, or inside another. */
export function* hereDocumentsIn(text: string): Generator<HereDocument> {
  let terminators: Map<string, number[]> | undefined;
  for (const { 1: word, index: start } of text.matchAll(OPENER)) {
    const lines = (terminators ??= terminatorsIn(text)).get(word) ?? [];
    yield { start, end: lines[countWhile(lines.length, (index) => lines[index] < start)] };
  }
}
