// Finds the next place in UTF-8 that needs a closer look, by a table of byte pairs. Nothing is copied or decoded.

import { isHidden } from "../hidden.ts";
import { TOP_BITS } from "./ascii.ts";
import { codePointAt } from "./utf8.ts";

/** The table's entry for two bytes above ASCII that have not been met yet. */
const UNKNOWN = 2;

/** Whether some character that starts with these two bytes is hidden, invalid, or four bytes long. */
function mayBeHidden(first: number, second: number): boolean {
  const lowest = codePointAt(Uint8Array.of(first, second, 0x80), 0, 3);
  if (lowest < 0) return true;
  for (let last = 0; last < (first < 0xe0 ? 1 : 64); last++) if (isHidden(lowest + last)) return true;
  return false;
}

export class PairSearch {
  /** For two bytes read as a little-endian number: whether to stop at the first. */
  readonly #stops = new Uint8Array(0x10000);

  /** It always stops at what may be hidden or invalid above ASCII, and at each of the `asciiStops`. */
  constructor(asciiStops: readonly number[]) {
    const row = new Uint8Array(0x100).fill(UNKNOWN, 0xc0);
    for (const byte of asciiStops) row[byte] = 1;
    for (let second = 0; second < 0x100; second++) this.#stops.set(row, second << 8);
  }

  /** Makes an exception for one ASCII byte before another. */
  setStop(first: number, second: number, stops: boolean): void {
    this.#stops[second << 8 | first] = Number(stops);
  }

  /** The start of a character, from `start`, before which nothing needs a look. It may be a false alarm, or `end`. */
  next(bytes: Uint8Array, view: DataView, start: number, end: number): number {
    for (let at = start;;) {
      // The last bytes, and a character that is cut off, are left to the caller.
      at = this.#skipWords(view, at, end);
      while (at > start && at < end && (bytes[at] & 0xc0) === 0x80 && bytes[at - 1] > 0x7f) at--;
      if (at > start && bytes[at - 1] >= 0xc0) at--;
      else if (at > start + 1 && bytes[at - 2] >= 0xe0) at -= 2;
      const stop = this.#firstStop(bytes, at, Math.min(at + 12, end - 1));
      if (stop < at + 12) return stop;
      start = at = stop;
    }
  }

  #firstStop(bytes: Uint8Array, start: number, end: number): number {
    const stops = this.#stops;
    let at = start;
    while (at < end) {
      const byte = bytes[at];
      const pair = bytes[at + 1] << 8 | byte;
      if (stops[pair] === UNKNOWN) stops[pair] = Number(mayBeHidden(byte, bytes[at + 1]));
      if (stops[pair] !== 0) break;
      if (byte < 0x80) at++;
      else if (byte >= 0xc0 && byte < 0xe0) at += 2;
      else if (byte >= 0xe0 && at + 2 <= end && (bytes[at + 2] & 0xc0) === 0x80) at += 3;
      else break;
    }
    return at;
  }

  /** The hot loop. The top bits of a word's bytes show whether each continuation byte is where one should be. */
  #skipWords(view: DataView, start: number, end: number): number {
    const stops = this.#stops;
    let at = start;
    let carried = 0;
    for (; at + 8 <= end; at += 4) {
      const word = view.getInt32(at, true);
      const shifted = view.getInt32(at + 1, true);
      if (stops[word & 0xffff] | stops[word >>> 16] | stops[shifted & 0xffff] | stops[shifted >>> 16]) break;
      if ((word & TOP_BITS | carried) === 0) continue;
      const leads = word & word << 1 & TOP_BITS;
      const longLeads = leads & word << 2;
      if ((leads << 8 | longLeads << 16 | carried) !== (word & TOP_BITS ^ leads)) break;
      carried = leads >>> 24 | longLeads >>> 16;
    }
    return at;
  }
}
