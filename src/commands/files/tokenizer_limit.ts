// Some of Prism's patterns take quadratic time on text that opens many comments or tags and closes none.

import { withinTime } from "../../system/time_limit.ts";

const BASE_MS = 2000;
const MS_PER_CHARACTER = 0.005;
/** Shorter text is quick at any rate, and setting a limit costs time. */
const SHORTEST_TIMED_TEXT = 8192;

/** Runs a tokenizer on a text of this length, and throws if that takes too long. */
export function inTime<Result>(length: number, tokenize: () => Result): Result {
  if (length < SHORTEST_TIMED_TEXT) return tokenize();
  const limit = BASE_MS + length * MS_PER_CHARACTER;
  return withinTime(limit, "finding its comments and strings takes too long; edit it by hand", tokenize);
}
