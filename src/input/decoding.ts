// Bytes in any encoding to UTF-8. A byte-order mark names the encoding and is dropped; nothing is guessed.

import { copyOf, prepend } from "../unicode/bytes/arrays.ts";
import { encodeText, NO_BYTES } from "../unicode/bytes/utf8.ts";

const MARKS: [string, number[]][] = [
  ["utf-8", [0xef, 0xbb, 0xbf]],
  ["utf-16le", [0xff, 0xfe]],
  ["utf-16be", [0xfe, 0xff]],
];

/** The encoding that a leading byte-order mark names, and the mark's length. */
export function byteOrderMark(bytes: Uint8Array): { encoding: string; length: number } | undefined {
  if (bytes[0] < 0xef) return undefined;
  const found = MARKS.find(([, mark]) => mark.every((byte, index) => bytes[index] === byte));
  return found && { encoding: found[0], length: found[1].length };
}

function mayBecomeMark(bytes: Uint8Array): boolean {
  return MARKS.some(([, mark]) => bytes.length < mark.length && bytes.every((byte, index) => mark[index] === byte));
}

/** Throws a `RangeError` for a label that the Encoding Standard does not know. */
export function encodingNamed(label: string | undefined): string {
  return label === undefined ? "utf-8" : new TextDecoder(label).encoding;
}

export function invalidByteWarning(byte: number): string {
  const hex = byte.toString(16).toUpperCase();
  return `the input is not UTF-8 (it holds the byte 0x${hex}); name its encoding with --encoding`;
}

export class Decoding {
  readonly #encoding: string;
  #head: Uint8Array | undefined = NO_BYTES;
  #decoder: TextDecoder | undefined;
  #onWarning: ((message: string) => void) | undefined;

  constructor(label?: string, onWarning?: (message: string) => void) {
    this.#onWarning = onWarning;
    this.#encoding = encodingNamed(label);
  }

  /** UTF-8 is passed on as it is, invalid bytes included. */
  push(chunk: Uint8Array, isLast: boolean): Uint8Array {
    if (this.#head) {
      chunk = prepend(this.#head, chunk);
      this.#head = chunk.length < 3 && !isLast && mayBecomeMark(chunk) ? copyOf(chunk, 0) : undefined;
      if (this.#head) return NO_BYTES;
      const { encoding, length } = byteOrderMark(chunk) ?? { encoding: this.#encoding, length: 0 };
      if (encoding !== "utf-8") this.#decoder = new TextDecoder(encoding, { ignoreBOM: true });
      chunk = chunk.subarray(length);
    }
    if (!this.#decoder) return chunk;
    const text = this.#decoder.decode(chunk, { stream: !isLast });
    if (this.#onWarning && text.includes("\ufffd")) {
      this.#onWarning(
        `read as ${this.#decoder.encoding}, the input holds U+FFFD, so some bytes may not be valid in that encoding`,
      );
      this.#onWarning = undefined;
    }
    return encodeText(text);
  }
}

/** A whole file as text, without its byte-order mark. Throws a `TypeError` if it is not valid in its encoding. */
export function decodeWhole(bytes: Uint8Array, label = "utf-8"): string {
  return new TextDecoder(byteOrderMark(bytes)?.encoding ?? label, { fatal: true }).decode(bytes);
}
