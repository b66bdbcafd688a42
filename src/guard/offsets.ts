import { countWhile, isAscii, viewOf } from "../unicode/bytes/arrays.ts";
import { byteLength, codePointAt } from "../unicode/bytes/utf8.ts";
import type { Range } from "./record.ts";

const ASCII_STEP = 16;

/** Between offsets into a text and offsets into its UTF-8. They differ only after a character outside ASCII. */
export class Offsets {
  readonly #bytes: Uint8Array;
  /** Where each such character ends, in bytes and in units. */
  readonly #byteEnds: Int32Array;
  readonly #unitEnds: Int32Array;
  #count = 0;

  constructor(text: string, bytes: Uint8Array) {
    this.#bytes = bytes;
    // Each such character has more bytes than units.
    this.#byteEnds = new Int32Array(bytes.length - text.length);
    this.#unitEnds = new Int32Array(bytes.length - text.length);
    const view = viewOf(bytes);
    for (let at = 0, surplus = 0; surplus < this.#byteEnds.length;) {
      while (bytes[at] < 0x80 && at + ASCII_STEP <= bytes.length && isAscii(view, at, at + ASCII_STEP)) {
        at += ASCII_STEP;
      }
      while (bytes[at] < 0x80) at++;
      const codePoint = codePointAt(bytes, at, bytes.length);
      at += byteLength(codePoint);
      surplus += byteLength(codePoint) - (codePoint > 0xffff ? 2 : 1);
      this.#byteEnds[this.#count] = at;
      this.#unitEnds[this.#count++] = at - surplus;
    }
  }

  inUnits({ start, end }: Range): Range {
    const unitAt = (offset: number) => this.#convert(this.#characterEnd(offset), this.#byteEnds, this.#unitEnds);
    return { start: unitAt(start), end: unitAt(end) };
  }

  inBytes({ start, end }: Range): Range {
    const byteAt = (offset: number) => this.#convert(offset, this.#unitEnds, this.#byteEnds);
    return { start: byteAt(start), end: byteAt(end) };
  }

  /** An offset inside a character counts as its end. */
  #characterEnd(offset: number): number {
    let end = offset;
    while ((this.#bytes[end] & 0xc0) === 0x80) end++;
    return end;
  }

  #convert(offset: number, from: Int32Array, to: Int32Array): number {
    const last = countWhile(this.#count, (index) => from[index] <= offset) - 1;
    return last < 0 ? offset : offset + to[last] - from[last];
  }
}
