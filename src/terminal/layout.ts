// The sequences with which honest programs lay out a log: colours, erasing, cursor moves and a few modes.

import { OPENING_BRACKET } from "../unicode/bytes/ascii.ts";
import { ESC, SPACE_BYTE } from "../unicode/bytes/utf8.ts";
import { BACKSPACE, harmlessBackspaces } from "./progress.ts";
import { FIRST_FINAL_BYTE, plainStyleLength, styleLength } from "./styles.ts";

const LONGEST_LAYOUT = 24;
export const SHIFT_IN = 0x0f;

/** What may follow ESC. Clearing the whole screen, the other screen, titles and links are not among them. */
const LAYOUT = new RegExp(`^(?:${
  [
    // Cursor moves, the scrolling region, and saving and restoring the cursor.
    String.raw`\[\d*[A-Gd]|\[[\d;]*[Hfr]|\[[su]|[78]`,
    // Erasing from the cursor down, or a few characters.
    String.raw`\[0?J|\[\d*X`,
    // The cursor's keys and visibility, wrapping, bracketed paste, synchronised output and the keypad.
    String.raw`\[\?(?:1|7|12|25|2004|2026)[hl]|[=>]`,
    // The choice of ASCII that `tput sgr0` writes.
    String.raw`\(B`,
    // Progress for the taskbar.
    String.raw`\]9;4;[\d;]*(?:\x07|\x1b\\)`,
  ].join("|")
})`);

function otherLayoutLength(bytes: Uint8Array, at: number, end: number): number {
  if (bytes[at] !== ESC) return 0;
  const limit = Math.min(end, at + LONGEST_LAYOUT);
  if (bytes[at + 1] === OPENING_BRACKET) {
    // A control sequence with no final byte is ruled out without making a string.
    let final = at + 2;
    while (final < limit && bytes[final] >= SPACE_BYTE && bytes[final] < FIRST_FINAL_BYTE) final++;
    if (final >= limit || bytes[final] < FIRST_FINAL_BYTE) return 0;
  }
  let following = "";
  for (let index = at + 1; index < limit; index++) following += String.fromCharCode(bytes[index]);
  const found = LAYOUT.exec(following);
  return found ? 1 + found[0].length : 0;
}

/** The length of the colour or other layout sequence at `at`, or 0. The rules read it as a gap between letters. */
export function layoutLength(bytes: Uint8Array, at: number, end: number): number {
  return styleLength(bytes, at, end) || otherLayoutLength(bytes, at, end);
}

/** The same, but 0 for a colour that conceals text. In readable output these are no finding. */
export function harmlessLength(bytes: Uint8Array, at: number, end: number): number {
  // Under tmux and screen, `tput sgr0` ends in this control.
  if (bytes[at] === SHIFT_IN) return 1;
  if (bytes[at] === BACKSPACE) return harmlessBackspaces(bytes, at, end);
  return plainStyleLength(bytes, at, end) || otherLayoutLength(bytes, at, end);
}
