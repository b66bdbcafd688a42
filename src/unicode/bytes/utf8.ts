// UTF-8 one character at a time, for the code that stays in bytes.

import { isSurrogate } from "../hidden.ts";

export const TAB = 0x09;
export const LF = 0x0a;
export const FORM_FEED = 0x0c;
export const CR = 0x0d;
export const ESC = 0x1b;
export const SPACE_BYTE = 0x20;

/** The byte starts no character. */
export const INVALID = -1;
/** The bytes end inside what may be a character. */
export const CUT_OFF = -2;

export const NO_BYTES: Uint8Array = new Uint8Array(0);

/**
 * The code point at `at`, `INVALID` or `CUT_OFF`. The three-byte form of a surrogate is returned as that surrogate,
 * because `encodeText` writes it; in bytes from outside, a caller treats it as invalid.
 */
export function codePointAt(bytes: Uint8Array, at: number, end: number): number {
  const lead = bytes[at];
  if (lead < 0x80) return lead;
  if (lead < 0xc2 || lead > 0xf4) return INVALID;
  if (at + 1 >= end) return CUT_OFF;
  const second = bytes[at + 1] ^ 0x80;
  if (second > 0x3f) return INVALID;
  if (lead < 0xe0) return (lead & 0x1f) << 6 | second;
  if (at + 2 >= end) return CUT_OFF;
  const third = bytes[at + 2] ^ 0x80;
  if (third > 0x3f) return INVALID;
  if (lead < 0xf0) return lead === 0xe0 && second < 0x20 ? INVALID : (lead & 0x0f) << 12 | second << 6 | third;
  if (at + 3 >= end) return CUT_OFF;
  const fourth = bytes[at + 3] ^ 0x80;
  const codePoint = (lead & 0x07) << 18 | second << 12 | third << 6 | fourth;
  return fourth > 0x3f || codePoint < 0x10000 || codePoint > 0x10ffff ? INVALID : codePoint;
}

/** How many bytes a result of `codePointAt` took. */
export function byteLength(codePoint: number): number {
  if (codePoint < 0x80) return 1;
  if (codePoint < 0x800) return 2;
  return codePoint < 0x10000 ? 3 : 4;
}

/** Where the character that holds the byte at `at` starts. A byte that is part of none starts itself. */
export function characterStart(bytes: Uint8Array, at: number, end: number): number {
  for (let start = at; start >= 0 && start > at - 4; start--) {
    if ((bytes[start] & 0xc0) !== 0x80) return start + byteLength(codePointAt(bytes, start, end)) > at ? start : at;
  }
  return at;
}

/** The length of valid UTF-8 in UTF-16 units. An invalid byte counts as one. */
export function unitCount(bytes: Uint8Array, start: number, end: number): number {
  let units = 0;
  for (let at = start; at < end;) {
    const codePoint = codePointAt(bytes, at, end);
    units += codePoint > 0xffff ? 2 : 1;
    at += byteLength(codePoint);
  }
  return units;
}

/** The offset of the first invalid byte, or the length. */
export function validUtf8End(bytes: Uint8Array): number {
  let at = 0;
  while (at < bytes.length) {
    const codePoint = codePointAt(bytes, at, bytes.length);
    if (codePoint < 0 || isSurrogate(codePoint)) break;
    at += byteLength(codePoint);
  }
  return at;
}

let encoder: TextEncoder | undefined;
let decoder: TextDecoder | undefined;

/** UTF-8, except that a lone surrogate gets three bytes of its own and so is not lost. */
export function encodeText(text: string): Uint8Array {
  const bytes = (encoder ??= new TextEncoder()).encode(text);
  if (bytes.length === text.length || text.isWellFormed()) return bytes;
  let at = 0;
  for (const character of text) {
    const codePoint = character.codePointAt(0)!;
    if (isSurrogate(codePoint)) bytes.set([0xed, 0x80 | codePoint >> 6 & 0x3f, 0x80 | codePoint & 0x3f], at);
    at += byteLength(codePoint);
  }
  return bytes;
}

/** Invalid bytes become U+FFFD, and a byte-order mark is kept. */
export function decodeText(bytes: Uint8Array): string {
  return (decoder ??= new TextDecoder("utf-8", { ignoreBOM: true })).decode(bytes);
}
