import { byteLength, codePointAt } from "../unicode/bytes/utf8.ts";
import type { Range } from "./record.ts";

/** Between offsets into a text and offsets into its UTF-8. */
export class Offsets {
  readonly #units: Int32Array | undefined;
  readonly #bytes: Int32Array | undefined;

  constructor(text: string, bytes: Uint8Array) {
    if (text.length === bytes.length) return;
    const unitOf = this.#units = new Int32Array(bytes.length + 1),
      byteOf = this.#bytes = new Int32Array(text.length + 1);
    for (let at = 0, unit = 0; at < bytes.length;) {
      const codePoint = codePointAt(bytes, at, bytes.length);
      // An offset inside a character counts as its end.
      unit += codePoint > 0xffff ? 2 : 1;
      for (const end = at + byteLength(codePoint); at < end;) unitOf[++at] = unit;
      byteOf[unit] = at;
    }
  }

  inUnits({ start, end }: Range): Range {
    return this.#units ? { start: this.#units[start], end: this.#units[end] } : { start, end };
  }

  inBytes({ start, end }: Range): Range {
    return this.#bytes ? { start: this.#bytes[start], end: this.#bytes[end] } : { start, end };
  }
}
