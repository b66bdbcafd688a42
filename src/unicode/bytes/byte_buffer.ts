import { viewOf } from "./arrays.ts";
import { byteLength, NO_BYTES } from "./utf8.ts";

const NO_VIEW = viewOf(NO_BYTES);
/** Below this length a loop copies faster than `set` on a `subarray`. */
const SHORT_COPY = 32;

/** Bytes that grow at the end. Hot loops `reserve`, write to `bytes` or `view`, and then set `length`. */
export class ByteBuffer {
  bytes: Uint8Array = NO_BYTES;
  view: DataView = NO_VIEW;
  length = 0;

  reserve(extra: number): void {
    if (this.length + extra <= this.bytes.length) return;
    const larger = new Uint8Array(Math.max(this.length + extra, this.bytes.length * 2));
    larger.set(this.contents());
    this.bytes = larger;
    this.view = viewOf(larger);
  }

  /** With a view of the source, the copy of a line is faster. */
  append(source: Uint8Array, start = 0, end: number = source.length, sourceView?: DataView): void {
    this.reserve(end - start);
    const { bytes, view } = this;
    let from = start;
    let to = this.length;
    this.length += end - start;
    if (end - start > (sourceView ? 4 * SHORT_COPY : SHORT_COPY)) return bytes.set(source.subarray(start, end), to);
    if (sourceView && end - start >= 4) {
      for (; from + 4 < end; from += 4, to += 4) view.setInt32(to, sourceView.getInt32(from, true), true);
      return view.setInt32(this.length - 4, sourceView.getInt32(end - 4, true), true);
    }
    while (from < end) bytes[to++] = source[from++];
  }

  appendByte(byte: number): void {
    this.reserve(1);
    this.bytes[this.length++] = byte;
  }

  appendAscii(text: string): void {
    this.reserve(text.length);
    for (let index = 0; index < text.length; index++) this.bytes[this.length++] = text.charCodeAt(index);
  }

  appendCodePoint(codePoint: number): void {
    const length = byteLength(codePoint);
    this.reserve(length);
    this.bytes[this.length++] = length === 1 ? codePoint : 0xf00 >> length | codePoint >> 6 * (length - 1);
    for (let shift = 6 * (length - 2); shift >= 0; shift -= 6) {
      this.bytes[this.length++] = 0x80 | codePoint >> shift & 0x3f;
    }
  }

  dropFirst(count: number): void {
    this.bytes.copyWithin(0, count, this.length);
    this.length -= count;
  }

  /** A view that the next change overwrites. */
  contents(): Uint8Array {
    return this.bytes.subarray(0, this.length);
  }
}
