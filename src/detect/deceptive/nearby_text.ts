// The bytes around a place as a string, for patterns of ASCII to read.

import { toBinary } from "../../unicode/bytes/arrays.ts";

/** Making a string costs the most, so each is made long enough to serve the next few places too. */
const SPARE_BYTES = 512;

export class NearbyText {
  readonly #bytes: Uint8Array;
  #text = "";
  #start = 0;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
  }

  /** Up to `count` bytes that end at `at`. */
  before(at: number, count: number): string {
    return this.#slice(Math.max(0, at - count), at);
  }

  /** Up to `count` bytes that start at `at`. */
  after(at: number, count: number): string {
    return this.#slice(at, Math.min(this.#bytes.length, at + count));
  }

  #slice(start: number, end: number): string {
    if (start < this.#start || end > this.#start + this.#text.length) {
      this.#start = start;
      this.#text = toBinary(this.#bytes, start, end + SPARE_BYTES);
    }
    return this.#text.slice(start - this.#start, end - this.#start);
  }
}
