// Finds text in runs of base64 (both alphabets) and hex, at any alignment, also when they are wrapped.

import { copyOf } from "../../unicode/bytes.ts";
import { isHidden } from "../../unicode/hidden.ts";
import { byteLength, characterStart, codePointAt, CR, LF, SPACE_BYTE } from "../../unicode/utf8.ts";
import { isEmptyLine, lineFeedAfter, skipMarkers } from "../line_joins.ts";
import type { Layer } from "./layer.ts";
import { forEachTextStretch } from "./text_stretches.ts";

/** A shorter run is not decoded, unless it starts as a chat-template token does. */
export const SHORTEST_RUN = 20;
const SHORTEST_OPENED_RUN = 8;
/** How `<` and `[` start, in base64 and in hex. */
export const SHORT_RUN_OPENERS: readonly string[] = [
  "PH",
  "PD",
  "PC",
  "PF",
  "W0",
  "W1",
  "W2",
  "Wy",
  "3c",
  "3C",
  "5b",
  "5B",
];
/** Less text than this, among other bytes, is taken for chance. */
const SHORTEST_TEXT = 12;

interface Encoding {
  name: string;
  /** The value of each byte, or -1. */
  values: Int8Array;
  bits: number;
  /** How many digits make a whole number of bytes. */
  group: number;
}

function valuesOf(...alphabets: string[]): Int8Array {
  const values = new Int8Array(0x100).fill(-1);
  for (const alphabet of alphabets) [...alphabet].forEach((digit, value) => values[digit.charCodeAt(0)] = value);
  return values;
}

const LETTERS_AND_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const BASE64: Encoding = {
  name: "base64",
  values: valuesOf(`${LETTERS_AND_DIGITS}+/`, `${LETTERS_AND_DIGITS}-_`),
  bits: 6,
  group: 4,
};
const HEX: Encoding = { name: "hex", values: valuesOf("0123456789abcdef", "0123456789ABCDEF"), bits: 4, group: 2 };

export const HEX_VALUES: Int8Array = HEX.values;

export function isBase64(byte: number): boolean {
  return BASE64.values[byte] >= 0;
}

function isHexSeparator(byte: number): boolean {
  return byte === SPACE_BYTE || byte === 0x2c || byte === 0x3a;
}

/** Whether two neighbouring bytes can both be inside a run. */
export function continuesRun(first: number, second: number): boolean {
  if (isHexSeparator(first)) return HEX.values[second] >= 0 || (first === 0x2c && second === SPACE_BYTE);
  if (isHexSeparator(second)) return HEX.values[first] >= 0;
  if (first === CR) return second === LF;
  return isBase64(first) ? isBase64(second) || second === LF || second === CR : first === LF && isBase64(second);
}

export function opensShortRun(bytes: Uint8Array, at: number): boolean {
  return SHORT_RUN_OPENERS.some((opener) =>
    opener.charCodeAt(0) === bytes[at] && opener.charCodeAt(1) === bytes[at + 1]
  );
}

/** Whether the byte is a digit. The `0` of `0x` is none. */
function isDigit(encoding: Encoding, bytes: Uint8Array, at: number): boolean {
  return encoding.values[bytes[at]] >= 0 && !(encoding === HEX && bytes[at] === 0x30 && bytes[at + 1] === 0x78);
}

/** Whether the character at `at` may stand between digits without ending the run. */
function isFiller(encoding: Encoding, bytes: Uint8Array, at: number): boolean {
  const byte = bytes[at];
  if (byte > 0x7f) return isHidden(codePointAt(bytes, at, bytes.length));
  if (encoding === HEX && (byte === 0x30 || (byte === 0x78 && bytes[at - 1] === 0x30))) return true;
  const isBreak = byte === LF || byte === CR || (encoding === HEX && isHexSeparator(byte));
  return isBreak && at > 0 && at + 1 < bytes.length && continuesRun(bytes[at - 1], byte) &&
    continuesRun(byte, bytes[at + 1]);
}

// Scratch space for one run at a time.
let offsets = new Int32Array(0);
let decoded = new Uint8Array(0);

/** Lists the offsets of the digits from `start` on, and returns how many there are. */
function gather(encoding: Encoding, bytes: Uint8Array, start: number, shortest: number): number {
  let count = 0;
  for (let at = start; at < bytes.length;) {
    if (isDigit(encoding, bytes, at)) {
      if (count === offsets.length) {
        const larger = new Int32Array(count * 2 + 256);
        larger.set(offsets);
        offsets = larger;
        decoded = new Uint8Array(larger.length);
      }
      offsets[count++] = at++;
    } else if (isFiller(encoding, bytes, at)) {
      at += byteLength(codePointAt(bytes, at, bytes.length));
    } else {
      if (at - start < shortest) return 0;
      const lineFeed = lineFeedAfter(bytes, encoding === HEX && bytes[at] === 0x2c ? at + 1 : at, bytes.length);
      if (lineFeed < 0 || isEmptyLine(bytes, lineFeed + 1, bytes.length)) return count;
      at = skipMarkers(bytes, lineFeed + 1, bytes.length);
    }
  }
  return bytes.length - start < shortest ? 0 : count;
}

function runStart(encoding: Encoding, bytes: Uint8Array, lead: number, floor: number): number {
  let start = lead + 1;
  while (start > floor) {
    const before = bytes[start - 1] < 0x80 ? start - 1 : characterStart(bytes, start - 1, bytes.length);
    if (!isDigit(encoding, bytes, before) && !isFiller(encoding, bytes, before)) break;
    start = before;
  }
  return start;
}

function decodeRun({ name, values, bits, group }: Encoding, bytes: Uint8Array, count: number, layers: Layer[]): void {
  const shortest = Math.min(SHORTEST_TEXT, count * bits >> 3);
  for (let first = 0; first < group; first++) {
    let length = 0;
    for (let digit = first, pending = 0, pendingBits = 0; digit < count; digit++) {
      pending = pending << bits | values[bytes[offsets[digit]]];
      if ((pendingBits += bits) >= 8) decoded[length++] = pending >> (pendingBits -= 8);
    }
    forEachTextStretch(decoded, length, shortest, (from, to) => {
      const digitOf = (byte: number) => first + Math.floor(byte * 8 / bits);
      const places = offsets.slice(digitOf(from), Math.min(count, digitOf(to) + 1));
      layers.push({
        bytes: copyOf(decoded, from, to),
        origin: (start, end) => ({
          start: places[digitOf(from + start) - digitOf(from)],
          end: places[first + Math.ceil((from + end) * 8 / bits) - 1 - digitOf(from)] + 1,
          via: [name],
        }),
      });
    });
  }
}

/** The text in the runs that hold these bytes. */
export function decodeRuns(bytes: Uint8Array, leads: readonly number[]): Layer[] {
  const layers: Layer[] = [];
  for (const encoding of [BASE64, HEX]) {
    let done = 0;
    for (const lead of leads) {
      if (lead < done) continue;
      const start = runStart(encoding, bytes, lead, done);
      if (start > lead) continue;
      const count = gather(encoding, bytes, start, opensShortRun(bytes, start) ? SHORTEST_OPENED_RUN : SHORTEST_RUN);
      if (count === 0) continue;
      done = Math.max(lead, offsets[count - 1]) + 1;
      if (count >= SHORTEST_OPENED_RUN) decodeRun(encoding, bytes, count, layers);
    }
  }
  return layers;
}
