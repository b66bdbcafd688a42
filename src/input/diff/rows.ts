import { ByteBuffer } from "../../unicode/bytes/byte_buffer.ts";
import { lineEnd, viewOf } from "../../unicode/bytes/arrays.ts";
import { LF } from "../../unicode/bytes/utf8.ts";

/** A longer row is handed on in pieces of this length. */
export const LONGEST_PIECE = 65536;

export interface RowReader {
  /** A row with its LF, or the first piece of a long one. */
  row(bytes: Uint8Array, view: DataView, start: number, end: number): void;
  rowGoesOn(bytes: Uint8Array, view: DataView, start: number, end: number): void;
}

/** Cuts chunks into rows. Only a row that spans chunks is copied. */
export class Rows {
  readonly #reader: RowReader;
  readonly #unfinished = new ByteBuffer();
  #isMidRow = false;

  constructor(reader: RowReader) {
    this.#reader = reader;
  }

  push(bytes: Uint8Array): void {
    const view = viewOf(bytes);
    const unfinished = this.#unfinished;
    for (let start = 0; start < bytes.length;) {
      const limit = Math.min(bytes.length, start + LONGEST_PIECE - unfinished.length);
      const lineFeed = lineEnd(view, start, limit);
      if (lineFeed < limit && unfinished.length === 0 && !this.#isMidRow) {
        this.#reader.row(bytes, view, start, lineFeed + 1);
        start = lineFeed + 1;
        continue;
      }
      const end = Math.min(lineFeed + 1, limit);
      unfinished.append(bytes, start, end);
      start = end;
      if (lineFeed < limit || unfinished.length === LONGEST_PIECE) this.flush();
    }
  }

  flush(): void {
    const { bytes, view, length } = this.#unfinished;
    if (length === 0) return;
    if (this.#isMidRow) this.#reader.rowGoesOn(bytes, view, 0, length);
    else this.#reader.row(bytes, view, 0, length);
    this.#isMidRow = bytes[length - 1] !== LF;
    this.#unfinished.length = 0;
  }
}
