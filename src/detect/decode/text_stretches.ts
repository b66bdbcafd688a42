import { isControl, isSurrogate } from "../../unicode/hidden.ts";
import { byteLength, characterStart, codePointAt, CR, LF, TAB } from "../../unicode/bytes/utf8.ts";

function isText(codePoint: number): boolean {
  return codePoint === LF || codePoint === TAB || codePoint === CR || !(isControl(codePoint) || isSurrogate(codePoint));
}

/** Where the valid UTF-8 without controls that starts at `start` ends. */
export function textEnd(bytes: Uint8Array, start: number, end: number): number {
  let at = start;
  for (let codePoint; at < end && isText(codePoint = codePointAt(bytes, at, end));) at += byteLength(codePoint);
  return at;
}

/** Calls `found` for each stretch of such text that has at least `shortest` bytes. */
export function forEachTextStretch(
  bytes: Uint8Array,
  end: number,
  shortest: number,
  found: (start: number, end: number) => void,
): void {
  // Most bytes are no text, so test from the far end of each possible stretch and jump past the first failure.
  for (let start = 0; start + shortest <= end;) {
    let at = start + shortest - 1;
    while (at >= start && isText(codePointAt(bytes, bytes[at] < 0x80 ? at : characterStart(bytes, at, end), end))) at--;
    if (at < start) {
      at = textEnd(bytes, start, end);
      found(start, at);
    }
    start = at + 1;
  }
}
