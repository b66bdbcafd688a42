// Byte-array chores. The searches read four bytes at a time, which `indexOf` on a typed array does not.

import { LF } from "./utf8.ts";

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

export function concat(parts: readonly Uint8Array[]): Uint8Array {
  const whole = new Uint8Array(parts.reduce((length, part) => length + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

/** `chunk` with what was held back before it, uncopied when that is nothing. */
export function prepend(held: Uint8Array, chunk: Uint8Array): Uint8Array {
  return held.length === 0 ? chunk : concat([held, chunk]);
}

/** A copy, also of a Node `Buffer`, whose `slice` makes none. */
export function copyOf(bytes: Uint8Array, start: number, end: number = bytes.length): Uint8Array {
  return new Uint8Array(bytes.subarray(start, end));
}

/** The top bit of each byte of `word` that equals the byte repeated in `pattern`. */
export function equalBytes(word: number, pattern: number): number {
  const difference = word ^ pattern;
  return ~((difference & 0x7f7f7f7f) + 0x7f7f7f7f | difference) & 0x80808080;
}

/** The first LF from `start`, or `end`. */
export function lineEnd(view: DataView, start: number, end: number): number {
  let at = start;
  for (; at + 4 <= end; at += 4) {
    const found = equalBytes(view.getInt32(at, true), 0x0a0a0a0a);
    if (found !== 0) return at + (31 - Math.clz32(found & -found) >> 3);
  }
  while (at < end && view.getUint8(at) !== LF) at++;
  return at;
}

/** Where the line that holds `at` starts, looking no further back than `floor`. */
export function lineStart(bytes: Uint8Array, at: number, floor: number): number {
  while (at > floor && bytes[at - 1] !== LF) at--;
  return at;
}

export function countLineFeeds(view: DataView, start: number, end: number): number {
  let count = 0;
  let at = start;
  for (; at + 8 <= end; at += 8) {
    const ones = (equalBytes(view.getInt32(at, true), 0x0a0a0a0a) >>> 7) +
      (equalBytes(view.getInt32(at + 4, true), 0x0a0a0a0a) >>> 7);
    count += Math.imul(ones, 0x01010101) >>> 24;
  }
  for (; at < end; at++) if (view.getUint8(at) === LF) count++;
  return count;
}

export function startsWith(bytes: Uint8Array, at: number, end: number, ascii: string): boolean {
  if (at + ascii.length > end) return false;
  for (let index = 0; index < ascii.length; index++) if (bytes[at + index] !== ascii.charCodeAt(index)) return false;
  return true;
}
