import { withoutPlainStyles } from "../../terminal/line_characters.ts";
import { CR, decodeText, LF } from "../../unicode/bytes/utf8.ts";
import { isPreamble, LATER_SECTION, startsLikeDiff } from "./row_patterns.ts";

/** The guess reads no more than this. */
export const GUESS_LENGTH = 16384;

/** Whether the input is a diff, or `undefined` while too little of it has come. */
export function guessIsDiff(head: Uint8Array, isLast: boolean): boolean | undefined {
  const sample = head.subarray(0, GUESS_LENGTH);
  let start = 0;
  while (sample[start] === LF || sample[start] === CR) start++;
  const firstEnd = sample.indexOf(LF, start);
  const secondEnd = firstEnd < 0 ? -1 : sample.indexOf(LF, firstEnd + 1);
  if (secondEnd < 0 && !isLast && head.length < GUESS_LENGTH) return undefined;
  const rows = decodeText(withoutPlainStyles(sample, start, secondEnd < 0 ? sample.length : secondEnd + 1).contents());
  const [first, second = ""] = rows.split(/\r?\n/);
  if (startsLikeDiff(first, second)) return true;
  if (!isPreamble(first)) return false;
  if (LATER_SECTION.test(decodeText(withoutPlainStyles(sample, start, sample.length).contents()))) return true;
  return isLast || head.length >= GUESS_LENGTH ? false : undefined;
}

/** The second rows that make a diff of some first row. */
const SECOND_ROWS = ["+++ b", "--- a", "====", "diff --git", ""];

/** Whether input that has paused before its second row's end can still turn out to be a diff. */
export function mayBecomeDiff(head: Uint8Array): boolean {
  const [first, ...more] = decodeText(withoutPlainStyles(head, 0, head.length).contents()).replace(/^[\r\n]+/, "")
    .split(/\r?\n/);
  return more.length === 0 || isPreamble(first) || SECOND_ROWS.some((second) => startsLikeDiff(first, second));
}
