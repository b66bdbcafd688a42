// Byte-array chores. The searches read four bytes at a time, which `indexOf` on a typed array does not.

import { LF } from "./utf8.ts";

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

/** The bytes of a string that has one character for each, as `atob` gives. */
export function fromBinary(binary: string): Uint8Array {
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < binary.length; index++) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** A call takes only so many arguments. */
const BYTES_IN_A_CALL = 8192;

/** A string with one unit for each byte or unit. For a short stretch it costs far less than decoding. */
export function toBinary(bytes: Uint8Array | Uint16Array, start: number, end: number): string {
  let binary = "";
  for (let at = Math.max(0, start); at < end; at += BYTES_IN_A_CALL) {
    const part = bytes.subarray(at, Math.min(end, at + BYTES_IN_A_CALL));
    binary += String.fromCharCode.apply(null, part as unknown as number[]);
  }
  return binary;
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

export function areEqual(first: Uint8Array, second: Uint8Array): boolean {
  if (first.length !== second.length) return false;
  for (let at = 0; at < first.length; at++) if (first[at] !== second[at]) return false;
  return true;
}

/** `chunk` with what was held back before it, uncopied when that is nothing. */
export function prepend(held: Uint8Array, chunk: Uint8Array): Uint8Array {
  return held.length === 0 ? chunk : concat([held, chunk]);
}

/** A copy, also of a Node `Buffer`, whose `slice` makes none. */
export function copyOf(bytes: Uint8Array, start: number, end: number = bytes.length): Uint8Array {
  return new Uint8Array(bytes.subarray(start, end));
}

/** The first such byte from `start`, or `end`. */
export function findByte(view: DataView, byte: number, start: number, end: number): number {
  const four = Math.imul(byte, 0x01010101);
  let at = start;
  for (; at + 8 <= end; at += 8) {
    // The byte becomes 0, and the lowest 0 byte is the first to get its top bit from the subtraction.
    const low = view.getInt32(at, true) ^ four;
    const high = view.getInt32(at + 4, true) ^ four;
    const inLow = low - 0x01010101 & ~low & 0x80808080;
    const inHigh = high - 0x01010101 & ~high & 0x80808080;
    if ((inLow | inHigh) === 0) continue;
    const found = inLow || inHigh;
    return at + (inLow ? 0 : 4) + (31 - Math.clz32(found & ~found + 1) >> 3);
  }
  while (at < end && view.getUint8(at) !== byte) at++;
  return at;
}

/** The first LF from `start`, or `end`. */
export function lineEnd(view: DataView, start: number, end: number): number {
  return findByte(view, LF, start, end);
}

/** Where the line that holds `at` starts, looking no further back than `floor`. */
export function lineStart(bytes: Uint8Array, at: number, floor: number): number {
  while (at > floor && bytes[at - 1] !== LF) at--;
  return at;
}

export function isAscii(view: DataView, start: number, end: number): boolean {
  let bits = 0;
  let at = start;
  for (; at + 4 <= end; at += 4) bits |= view.getInt32(at, true);
  for (; at < end; at++) bits |= view.getUint8(at);
  return (bits & 0x80808080) === 0;
}

/** A 1 in each byte of the word that is no LF. */
function otherThanLineFeeds(word: number): number {
  return ((word & 0x7f7f7f7f ^ 0x0a0a0a0a) + 0x7f7f7f7f | word) >>> 7 & 0x01010101;
}

export function countLineFeeds(view: DataView, start: number, end: number): number {
  let count = 0;
  let at = start;
  for (; at + 16 <= end; at += 16) {
    const sums = otherThanLineFeeds(view.getInt32(at, true)) + otherThanLineFeeds(view.getInt32(at + 4, true)) +
      otherThanLineFeeds(view.getInt32(at + 8, true)) + otherThanLineFeeds(view.getInt32(at + 12, true));
    count += 16 - (Math.imul(sums, 0x01010101) >>> 24);
  }
  for (; at < end; at++) if (view.getUint8(at) === LF) count++;
  return count;
}

export function startsWith(bytes: Uint8Array, at: number, end: number, ascii: string): boolean {
  if (at + ascii.length > end) return false;
  for (let index = 0; index < ascii.length; index++) if (bytes[at + index] !== ascii.charCodeAt(index)) return false;
  return true;
}

/** A binary search: how many indices below `length` pass a test that is true only up to some index. */
export function countWhile(length: number, passes: (index: number) => boolean): number {
  let low = 0;
  for (let high = length; low < high;) {
    const middle = low + high >> 1;
    if (passes(middle)) low = middle + 1;
    else high = middle;
  }
  return low;
}
