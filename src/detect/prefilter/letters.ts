// The first pass of the prefilter: folds a text's letters into a buffer of symbols.

import { layoutLength } from "../../terminal/layout.ts";
import { EXCLAMATION_MARK, LESS_THAN } from "../../unicode/bytes/ascii.ts";
import { ByteBuffer } from "../../unicode/bytes/byte_buffer.ts";
import { countWhile, isAscii, viewOf } from "../../unicode/bytes/arrays.ts";
import { byteLength, codePointAt, ESC, NO_BYTES } from "../../unicode/bytes/utf8.ts";
import { foldOf } from "../../unicode/fold.ts";
import { LONG_GRAM_LENGTH, symbolsOf, WIDEST } from "./symbols.ts";

/** A place in the buffer is traced back to the text from checkpoints that are this many bytes apart. */
const STRETCH = 512;
/** On less text, building the table of pairs costs more than it saves. */
const FEWEST_BYTES_FOR_PAIRS = 16384;
/** After so many ASCII bytes in a row, reading pairs pays again. */
const ASCII_STREAK = 8;
const LAST_FOLDED = 0x2ffff;

/** For each code point that has been met: up to four symbols, and one more than their number. */
const packedSymbols = new Int32Array(LAST_FOLDED + 1);
const symbolCounts = new Uint8Array(LAST_FOLDED + 1);

function symbolsOfCodePoint(codePoint: number): number[] {
  const text = codePoint < 0x80 ? String.fromCharCode(codePoint).toLowerCase() : foldOf(codePoint)?.text;
  return (text ?? String.fromCharCode(Math.min(codePoint, 0xfffd))).split("").flatMap(symbolsOf);
}

/** For two ASCII bytes: their symbols, with their number in the top half; or -1 if they need a closer look. */
function buildPairs(): Int32Array {
  const singles = Int32Array.from({ length: 0x80 }, (_, byte) => {
    const symbols = symbolsOfCodePoint(byte);
    return byte === ESC || symbols.length > 1 ? -1 : symbols[0] ?? 0;
  });
  const pairs = new Int32Array(0x8000);
  for (let second = 0; second < 0x80; second++) {
    for (let first = 0; first < 0x80; first++) {
      const a = singles[first];
      const b = singles[second];
      const count = Math.sign(a) + Math.sign(b);
      pairs[second << 8 | first] = (a | b) < 0 ? -1 : count << 16 | (a === 0 ? b : b << 8 | a);
    }
  }
  return pairs;
}

let pairTable: Int32Array | undefined;

/** Holds the symbols of one text at a time. */
export class Letters {
  readonly symbols: ByteBuffer = new ByteBuffer();
  #bytes = NO_BYTES;
  #view = viewOf(NO_BYTES);
  /** Pairs of an offset in the text and the number of symbols before it. */
  readonly #checkpoints: number[] = [];
  /** The symbols that were last found to come from ASCII alone. */
  #asciiStart = 0;
  #asciiEnd = 0;

  load(bytes: Uint8Array, view: DataView, start: number): void {
    const { symbols } = this;
    this.#bytes = bytes;
    this.#view = view;
    symbols.length = 0;
    this.#checkpoints.length = 0;
    this.#asciiEnd = 0;
    const pairs = bytes.length >= FEWEST_BYTES_FOR_PAIRS ? pairTable ??= buildPairs() : pairTable;
    for (let at = start; at < bytes.length;) {
      // Three bytes can fold to four East Asian letters.
      symbols.reserve(2 * WIDEST * STRETCH);
      this.#checkpoints.push(at, symbols.length);
      for (const end = Math.min(at + STRETCH, bytes.length); at < end;) {
        if (pairs) at = this.#readPairs(pairs, at, end);
        at = this.#readKnown(at, end);
        if (at < end) at = this.#readCharacter(at);
      }
    }
    // The next pass reads a little past the end.
    symbols.reserve(2 * LONG_GRAM_LENGTH);
  }

  /** Turns places among the symbols, in rising order, into where their characters start in the text. */
  traceBack(places: number[]): void {
    const { symbols } = this;
    const bytes = this.#bytes;
    const checkpoints = this.#checkpoints;
    let checkpoint = 0;
    let at = 0;
    let next = 0;
    // Reading a stretch again writes the symbols that are there already.
    symbols.length = 0;
    for (let index = 0; index < places.length; index++) {
      const place = places[index];
      for (; checkpoint < checkpoints.length && checkpoints[checkpoint + 1] <= place; checkpoint += 2) {
        next = checkpoints[checkpoint];
        symbols.length = checkpoints[checkpoint + 1];
      }
      while (symbols.length <= place) {
        at = next;
        // An ASCII character that has been met need only be counted.
        const known = bytes[at] < 0x80 ? symbolCounts[bytes[at]] : 0;
        if (known > 0) symbols.length += known - 1;
        next = known > 0 ? at + 1 : this.#readCharacter(at);
      }
      places[index] = at;
    }
  }

  /** Whether the stretches that gave the symbols from `start` up to `end` are all ASCII. */
  isAsciiAround(start: number, end: number): boolean {
    if (start >= this.#asciiStart && end <= this.#asciiEnd) return true;
    const checkpoints = this.#checkpoints;
    const first = 2 * (countWhile(checkpoints.length / 2, (index) => checkpoints[2 * index + 1] <= start) - 1);
    let next = first + 2;
    while (checkpoints[next + 1] < end) next += 2;
    // A combining accent can be the first character of the next stretch.
    const textEnd = Math.min(this.#bytes.length, (checkpoints[next] ?? Infinity) + 1);
    if (!isAscii(this.#view, checkpoints[first], textEnd)) return false;
    this.#asciiStart = checkpoints[first + 1];
    this.#asciiEnd = checkpoints[next + 1] ?? Infinity;
    return true;
  }

  /** The hot loop for ASCII. It stores symbols whether or not there are any, so it has no branch to mispredict. */
  #readPairs(pairs: Int32Array, start: number, end: number): number {
    const view = this.#view;
    const output = this.symbols.view;
    let at = start;
    let count = this.symbols.length;
    for (; at + 8 <= end; at += 8) {
      const low = view.getInt32(at, true);
      const high = view.getInt32(at + 4, true);
      const a = pairs[low & 0x7fff];
      const b = pairs[low >>> 16 & 0x7fff];
      const c = pairs[high & 0x7fff];
      const d = pairs[high >>> 16 & 0x7fff];
      if (((low | high) & 0x80808080 | (a | b | c | d) >>> 31) !== 0) break;
      output.setInt16(count, a, true);
      count = count + (a >> 16) | 0;
      output.setInt16(count, b, true);
      count = count + (b >> 16) | 0;
      output.setInt16(count, c, true);
      count = count + (c >> 16) | 0;
      output.setInt16(count, d, true);
      count = count + (d >> 16) | 0;
    }
    this.symbols.length = count;
    return at;
  }

  /** The hot loop for other scripts. It stops at a character that is new, or that needs a closer look. */
  #readKnown(start: number, end: number): number {
    const view = this.#view;
    const output = this.symbols.view;
    const last = Math.min(end, this.#bytes.length - 3);
    let at = start;
    let count = this.symbols.length;
    for (let asciiEnd = at + ASCII_STREAK; at < last && at < asciiEnd;) {
      const word = view.getInt32(at, true);
      let codePoint = word & 0x7f;
      let length = 1;
      if (word & 0x80) {
        if ((word & 0xc0c0f0) === 0x8080e0 && (word & 0x200f) !== 0) {
          codePoint = (word & 0x0f) << 12 | word >> 2 & 0xfc0 | word >> 16 & 0x3f;
          length = 3;
        } else if ((word & 0xc0e0) === 0x80c0 && (word & 0x1e) !== 0) {
          codePoint = (word & 0x1f) << 6 | word >> 8 & 0x3f;
          length = 2;
        } else break;
        asciiEnd = at + length + ASCII_STREAK;
      }
      const known = symbolCounts[codePoint];
      if (known === 0) break;
      output.setInt32(count, packedSymbols[codePoint], true);
      count += known - 1;
      at += length;
    }
    this.symbols.length = count;
    return at;
  }

  /** Returns where the next character starts. */
  #readCharacter(at: number): number {
    const bytes = this.#bytes;
    const { symbols } = this;
    const codePoint = codePointAt(bytes, at, bytes.length);
    if (codePoint === ESC) return at + (layoutLength(bytes, at, bytes.length) || 1);
    // The normaliser drops the `<!--` that starts a line.
    const startsComment = codePoint === LESS_THAN && bytes[at + 1] === EXCLAMATION_MARK;
    if (codePoint >= 0 && codePoint <= LAST_FOLDED && !startsComment) {
      for (const symbol of knownSymbols.get(codePoint) ?? learn(codePoint)) symbols.bytes[symbols.length++] = symbol;
    }
    return at + byteLength(codePoint);
  }
}

const knownSymbols = new Map<number, number[]>();

function learn(codePoint: number): number[] {
  const symbols = symbolsOfCodePoint(codePoint);
  knownSymbols.set(codePoint, symbols);
  if (symbols.length <= WIDEST && codePoint !== LESS_THAN) {
    packedSymbols[codePoint] = symbols.reduceRight((packed, symbol) => packed << 8 | symbol, 0);
    symbolCounts[codePoint] = symbols.length + 1;
  }
  return symbols;
}
