// Runs of blank characters that carry data.

import { truncate } from "../../inert/strip.ts";
import { decodeText, SPACE_BYTE } from "../../unicode/bytes/utf8.ts";
import { BLANK_CHARACTERS, type BlankRun, textOfBlanks } from "../decode/blanks.ts";
import { LONGEST_DECODED, LONGEST_DECODED_BYTES, type Sighting } from "../finding.ts";

/** A row of icons is shorter. */
const SHORTEST_UNREAD_PAYLOAD = 32;
/** Data is irregular: at least one step in so many goes up, and as many go down. */
const STEPS_TO_A_TURN = 6;
/** Indentation and ruled lines repeat after at most this many characters. */
const LONGEST_PERIOD = 8;

/** A table of characters counts upwards, and padding repeats itself. */
function looksLikeData(run: readonly number[]): boolean {
  const odd = run.filter((codePoint) => codePoint !== SPACE_BYTE);
  if (odd.length < SHORTEST_UNREAD_PAYLOAD) return false;
  const countSteps = (distance: number, test: (step: number) => boolean) =>
    odd.reduce((count, codePoint, index) => count + Number(test(odd[index + distance] - codePoint)), 0);
  const isOften = (count: number) => count * STEPS_TO_A_TURN >= odd.length;
  for (let period = 1; period <= LONGEST_PERIOD; period++) {
    if (!isOften(countSteps(period, (step) => step > 0)) || !isOften(countSteps(period, (step) => step < 0))) {
      return false;
    }
  }
  return true;
}

export function blankPayload(run: BlankRun): Sighting | undefined {
  const text = textOfBlanks(run);
  if (!text && !looksLikeData(run.codePoints)) return undefined;
  const { start, end } = run;
  const codePoints = [...new Set(run.codePoints)].filter((codePoint) => codePoint !== SPACE_BYTE);
  const sighting: Sighting = {
    code: "deceptive-text",
    rule: "blank-payload",
    severity: "error",
    start,
    end,
    codePoints,
  };
  if (!text) return sighting;
  const decoded = truncate(decodeText(text.subarray(0, LONGEST_DECODED_BYTES)), LONGEST_DECODED);
  return { ...sighting, via: [BLANK_CHARACTERS], decoded };
}
