// Finds text in runs of base64 (both alphabets) and hex, at any alignment, also when they are wrapped.

import { copyOf } from "../../unicode/bytes/arrays.ts";
import { COLON, COMMA, SMALL_X, ZERO } from "../../unicode/bytes/ascii.ts";
import { CR, LF, SPACE_BYTE } from "../../unicode/bytes/utf8.ts";
import { isEmptyLine, lineFeedAfter, mayBeMargin, skipMarkers } from "../phrases/line_joins.ts";
import type { Layer } from "./layer.ts";
import { forEachTextStretch } from "./text_stretches.ts";

/** A shorter run is not decoded, unless it starts as a chat-template token does. */
const SHORTEST_RUN = 19;
const SHORTEST_OPENED_RUN = 8;
/** How `<` and `[` start, in base64 and in hex. */
export const SHORT_RUN_OPENERS: readonly string[] = [
  "PH",
  "PD",
  "PC",
  "PF",
  "PG",
  "PO",
  "W0",
  "W1",
  "W2",
  "Wy",
  "3c",
  "3C",
  "5b",
  "5B",
];
const OPENER_PAIRS = SHORT_RUN_OPENERS.map((opener) => opener.charCodeAt(0) << 8 | opener.charCodeAt(1));
/** Less text than this, among other bytes, is taken for chance. */
const SHORTEST_TEXT = 12;
/** Of indentation and comment markers, when a run is followed back. */
const LONGEST_MARGIN = 80;

function valuesOf(...alphabets: string[]): Int8Array {
  const values = new Int8Array(0x100).fill(-1);
  for (const alphabet of alphabets) {
    for (let value = 0; value < alphabet.length; value++) values[alphabet.charCodeAt(value)] = value;
  }
  return values;
}

const LETTERS_AND_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
/** The value of each byte as a digit, or -1. */
export const BASE64_VALUES: Int8Array = valuesOf(`${LETTERS_AND_DIGITS}+/`, `${LETTERS_AND_DIGITS}-_`);
export const HEX_VALUES: Int8Array = valuesOf("0123456789abcdef", "0123456789ABCDEF");

/** `group` digits make a whole number of bytes. */
const BASE64 = { name: "base64", values: BASE64_VALUES, bits: 6, group: 4 };
const HEX = { name: "hex", values: HEX_VALUES, bits: 4, group: 2 };
type Encoding = typeof BASE64;

export function isBase64(byte: number): boolean {
  return BASE64_VALUES[byte] >= 0;
}

export function opensShortRun(bytes: Uint8Array, at: number): boolean {
  if (at + 1 >= bytes.length || (at > 0 && isBase64(bytes[at - 1]))) return false;
  return OPENER_PAIRS.includes(bytes[at] << 8 | bytes[at + 1]);
}

/** Whether the byte at `at`, which is no digit, may stand between digits without ending the run. */
function isFiller(encoding: Encoding, bytes: Uint8Array, at: number): boolean {
  if (at === 0 || at + 1 >= bytes.length) return false;
  const before = bytes[at - 1];
  const byte = bytes[at];
  const after = bytes[at + 1];
  const followsDigit = encoding.values[before] >= 0;
  const precedesDigit = encoding.values[after] >= 0;
  if (byte === LF) return (followsDigit || before === CR) && precedesDigit;
  if (byte === CR) return followsDigit && after === LF;
  if (encoding !== HEX) return false;
  if (byte === SMALL_X) return before === ZERO && precedesDigit;
  if (byte === SPACE_BYTE) return (followsDigit || before === COMMA) && precedesDigit;
  return (byte === COMMA || byte === COLON) && followsDigit;
}

/** Space for one run at a time: the offsets of its digits, and the bytes that they stand for. */
interface Scratch {
  offsets: Int32Array;
  decoded: Uint8Array;
}

/** Where the digits of a wrapped line start. A single `/` or `-` before them is a digit, not a comment marker. */
function textStart({ values }: Encoding, bytes: Uint8Array, lineStart: number): number {
  const at = skipMarkers(bytes, lineStart, bytes.length);
  return values[bytes[at - 1]] >= 0 && !(values[bytes[at - 2]] >= 0) ? at - 1 : at;
}

/** Where the run that reaches `end` starts: on this line, or on earlier ones that are long enough to be runs. */
function runStart(encoding: Encoding, bytes: Uint8Array, end: number, floor: number): number {
  for (let found = end, isFirst = true;; isFirst = false) {
    let start = end;
    while (start > floor && (encoding.values[bytes[start - 1]] >= 0 || isFiller(encoding, bytes, start - 1))) start--;
    if (end - start < (isFirst ? 1 : SHORTEST_RUN)) return found;
    found = start;
    let lineFeed = start - 1;
    while (
      lineFeed > floor && bytes[lineFeed] !== LF && mayBeMargin(bytes[lineFeed]) && start - lineFeed < LONGEST_MARGIN
    ) {
      lineFeed--;
    }
    if (lineFeed <= floor || bytes[lineFeed] !== LF || textStart(encoding, bytes, lineFeed + 1) !== start) return found;
    end = lineFeed - Number(bytes[lineFeed - 1] === CR);
  }
}

/** Lists the offsets of the digits from `start` on. `count` is 0 for a run that is too short. */
function gather(
  encoding: Encoding,
  bytes: Uint8Array,
  start: number,
  places: Int32Array,
): { count: number; end: number } {
  const { values } = encoding;
  const end = bytes.length;
  let count = 0;
  for (let at = start;;) {
    while (at < end && values[bytes[at]] >= 0) places[count++] = at++;
    if (isFiller(encoding, bytes, at)) {
      // The `0` of `0x` is no digit.
      if (bytes[at++] === SMALL_X && count > 0) count--;
      continue;
    }
    if (at - start < (opensShortRun(bytes, start) ? SHORTEST_OPENED_RUN : SHORTEST_RUN)) return { count: 0, end: at };
    const lineFeed = lineFeedAfter(bytes, at, end);
    if (lineFeed < 0 || isEmptyLine(bytes, lineFeed + 1, end)) return { count, end: at };
    at = textStart(encoding, bytes, lineFeed + 1);
  }
}

function decodeRun(
  { name, values, bits, group }: Encoding,
  bytes: Uint8Array,
  count: number,
  { offsets: places, decoded: output }: Scratch,
  layers: Layer[],
): void {
  const shortest = Math.min(SHORTEST_TEXT, count * bits >> 3);
  for (let first = 0; first < group; first++) {
    let length = 0;
    for (let digit = first, pending = 0, pendingBits = 0; digit < count; digit++) {
      pending = pending << bits | values[bytes[places[digit]]];
      pendingBits += bits;
      if (pendingBits < 8) continue;
      pendingBits -= 8;
      output[length++] = pending >> pendingBits;
    }
    forEachTextStretch(output, length, shortest, (from, to) => {
      const firstDigit = Math.floor(from * 8 / bits);
      const kept = places.slice(first + firstDigit, first + Math.ceil(to * 8 / bits));
      layers.push({
        bytes: copyOf(output, from, to),
        origin: (start, end) => ({
          start: kept[Math.floor((from + start) * 8 / bits) - firstDigit],
          end: kept[Math.ceil((from + end) * 8 / bits) - 1 - firstDigit] + 1,
          via: [name],
        }),
      });
    });
  }
}

/** It is an object so that its space can be used again. */
export class RunDecoder {
  #scratch: Scratch = { offsets: new Int32Array(0), decoded: new Uint8Array(0) };

  /** The text in the runs that hold the bytes at `leads`. */
  layersIn(bytes: Uint8Array, leads: readonly number[]): Layer[] {
    if (leads.length === 0) return [];
    if (this.#scratch.decoded.length < bytes.length) {
      this.#scratch = { offsets: new Int32Array(bytes.length), decoded: new Uint8Array(bytes.length) };
    }
    const layers: Layer[] = [];
    for (const encoding of [BASE64, HEX]) {
      let done = 0;
      for (const lead of leads) {
        const start = runStart(encoding, bytes, lead + 1, done);
        if (start > lead) continue;
        const { count, end } = gather(encoding, bytes, start, this.#scratch.offsets);
        done = end;
        if (count >= SHORTEST_OPENED_RUN) decodeRun(encoding, bytes, count, this.#scratch, layers);
      }
    }
    return layers;
  }
}
