import { styleStart } from "../terminal/styles.ts";
import { SPACE } from "../unicode/trait_bits.ts";
import { traitsOf } from "../unicode/traits.ts";
import { characterStart, codePointAt, LF } from "../unicode/bytes/utf8.ts";
import { COLUMN_ZERO, INDENTED, isIgnorable, MID_LINE } from "./ci_commands.ts";

/** What a CI system sees before `end` on its line of inert output. `earlier` is the answer for the output's start. */
export function linePosition(output: Uint8Array, end: number, earlier: number): number {
  let position = COLUMN_ZERO;
  for (let at = end; at > 0;) {
    if (output[at - 1] === LF) return position;
    const style = styleStart(output, at);
    if (style < at) {
      at = style;
      continue;
    }
    at = characterStart(output, at - 1, end);
    const codePoint = codePointAt(output, at, end);
    if (traitsOf(codePoint) & SPACE) position = INDENTED;
    else if (!isIgnorable(codePoint, true)) return MID_LINE;
  }
  return Math.max(position, earlier);
}
