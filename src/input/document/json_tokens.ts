// Checks JSON token by token, as bytes. `JSON.parse` would round numbers, reorder keys and drop repeated ones.

import { startsWith } from "../../unicode/bytes/arrays.ts";
import {
  BACKSLASH,
  COLON,
  COMMA,
  isDigit,
  MINUS,
  OPENING_BRACE,
  OPENING_BRACKET,
  PLUS,
  POINT,
  QUOTE,
  ZERO,
} from "../../unicode/bytes/ascii.ts";
import { byteLength, codePointAt, CR, LF, SPACE_BYTE, TAB } from "../../unicode/bytes/utf8.ts";
import { isSurrogate } from "../../unicode/hidden.ts";

export const DEEPEST_JSON = 512;

const byteOf = (character: string): number => character.charCodeAt(0);
/** In ASCII, each closing bracket stands two places after its opening one. */
const TO_CLOSER = 2;
const END_OF_INPUT = -1;

const WORDS = ["true", "false", "null"];
const SHORT_ESCAPES = [...'"\\/bfnrt'].map(byteOf);
const HEX_DIGITS = [..."0123456789abcdefABCDEF"].map(byteOf);
const LONG_ESCAPE_LENGTH = 6;
/** The bytes that stand for themselves in a string. */
const IS_PLAIN = new Uint8Array(0x100).fill(1, SPACE_BYTE, 0x80);
IS_PLAIN[QUOTE] = IS_PLAIN[BACKSLASH] = 0;

export class JsonError extends SyntaxError {
  constructor(readonly problem: string, readonly offset: number) {
    super(problem);
  }
}

export function isOpener(byte: number): boolean {
  return byte === OPENING_BRACE || byte === OPENING_BRACKET;
}

export function isCloser(byte: number): boolean {
  return isOpener(byte - TO_CLOSER);
}

export function skipSpace(bytes: Uint8Array, start: number, end: number): number {
  let at = start;
  while (at < end && (bytes[at] === SPACE_BYTE || bytes[at] === LF || bytes[at] === CR || bytes[at] === TAB)) at++;
  return at;
}

/** The length of the escape whose backslash is at `at`, or 0 if it is none. */
export function escapeLength(bytes: Uint8Array, at: number, end: number): number {
  if (at + 1 < end && SHORT_ESCAPES.includes(bytes[at + 1])) return 2;
  if (at + LONG_ESCAPE_LENGTH > end || bytes[at + 1] !== byteOf("u")) return 0;
  for (let digit = at + 2; digit < at + LONG_ESCAPE_LENGTH; digit++) {
    if (!HEX_DIGITS.includes(bytes[digit])) return 0;
  }
  return LONG_ESCAPE_LENGTH;
}

function digitsEnd(bytes: Uint8Array, start: number, end: number): number {
  let at = start;
  while (at < end && isDigit(bytes[at])) at++;
  return at;
}

/** Where the number, `true`, `false` or `null` at `start` ends, or `start` if there is none. */
function scalarEnd(bytes: Uint8Array, start: number, end: number): number {
  const firstDigit = bytes[start] === MINUS ? start + 1 : start;
  let at = digitsEnd(bytes, firstDigit, end);
  if (at === firstDigit) return start + (WORDS.find((word) => startsWith(bytes, start, end, word))?.length ?? 0);
  if (bytes[firstDigit] === ZERO) at = firstDigit + 1;
  if (bytes[at] === POINT) {
    const fractionEnd = digitsEnd(bytes, at + 1, end);
    if (fractionEnd > at + 1) at = fractionEnd;
  }
  if (bytes[at] !== byteOf("e") && bytes[at] !== byteOf("E")) return at;
  const exponent = bytes[at + 1] === PLUS || bytes[at + 1] === MINUS ? at + 2 : at + 1;
  const exponentEnd = digitsEnd(bytes, exponent, end);
  return exponentEnd > exponent ? exponentEnd : at;
}

export type TokenListener = (start: number, end: number) => void;

/** Reads one value at a time, and notes what it met in the latest. */
export class JsonReader {
  hasSpace = false;
  hasEscapes = false;
  readonly #closers = new Uint8Array(DEEPEST_JSON + 1);

  /** Reads the value at `start`, calls `onToken` for each of its tokens, and returns where it ends. */
  read(bytes: Uint8Array, start: number, end: number, onToken?: TokenListener): number {
    const closers = this.#closers;
    let depth = 0;
    let expected: "value" | "key" | ":" | "," = "value";
    let isEmpty = false;
    this.hasSpace = this.hasEscapes = false;
    for (let at = start;;) {
      if (bytes[at] <= SPACE_BYTE) {
        this.hasSpace = true;
        at = skipSpace(bytes, at, end);
      }
      const byte = at < end ? bytes[at] : END_OF_INPUT;
      let next = at + 1;
      if (depth > 0 && byte === closers[depth] && (expected === "," || isEmpty)) {
        depth--;
        expected = ",";
      } else if (expected === ":") {
        if (byte !== COLON) throw new JsonError('expected ":"', at);
        expected = "value";
      } else if (expected === ",") {
        if (byte !== COMMA) throw new JsonError(`expected "," or "${String.fromCharCode(closers[depth])}"`, at);
        expected = closers[depth] === OPENING_BRACE + TO_CLOSER ? "key" : "value";
      } else if (byte === QUOTE) {
        next = this.#stringEnd(bytes, at, end);
        expected = expected === "key" ? ":" : ",";
      } else if (expected === "key") {
        throw new JsonError("expected a key in double quotes", at);
      } else if (isOpener(byte)) {
        if (depth === DEEPEST_JSON) throw new JsonError(`values are nested deeper than the limit of ${depth}`, at);
        closers[++depth] = byte + TO_CLOSER;
        expected = byte === OPENING_BRACE ? "key" : "value";
      } else {
        next = scalarEnd(bytes, at, end);
        if (next === at) throw new JsonError("expected a value", at);
        expected = ",";
      }
      isEmpty = isOpener(byte);
      onToken?.(at, next);
      if (depth === 0) return next;
      at = next;
    }
  }

  #stringEnd(bytes: Uint8Array, start: number, end: number): number {
    for (let at = start + 1;;) {
      while (at < end && IS_PLAIN[bytes[at]] === 1) at++;
      if (at === end) throw new JsonError("a string is not closed", at);
      if (bytes[at] === QUOTE) return at + 1;
      if (bytes[at] > 0x7f) {
        const codePoint = codePointAt(bytes, at, end);
        if (codePoint < 0 || isSurrogate(codePoint)) throw new JsonError("a byte is not UTF-8", at);
        at += byteLength(codePoint);
        continue;
      }
      const length = bytes[at] === BACKSLASH ? escapeLength(bytes, at, end) : 0;
      if (length === 0) throw new JsonError("a string holds a raw control or a bad escape", at);
      this.hasEscapes = true;
      at += length;
    }
  }
}
