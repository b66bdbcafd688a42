// Decodes, in place, what can stand amid plain text: percent-encoding, HTML entities, backslash escapes and hidden payloads.

import { decodeHTMLStrict } from "entities/decode";
import { ByteBuffer } from "../../unicode/bytes/byte_buffer.ts";
import { isHidden } from "../../unicode/hidden.ts";
import { LETTER } from "../../unicode/trait_bits.ts";
import { traitsOf } from "../../unicode/traits.ts";
import { byteLength, codePointAt, CR, LF, TAB } from "../../unicode/bytes/utf8.ts";
import type { Layer } from "./layer.ts";
import { payloadOf } from "./payload.ts";
import { HEX_VALUES } from "./runs.ts";

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
/** Each character that starts an escape, and those that can come second. */
export const ESCAPE_STARTS: Record<string, string> = { "%": "0123456789abcdefABCDEF", "&": `#${LETTERS}`, "\\": "uUx" };

const PERCENT = 0x25, AMPERSAND = 0x26, BACKSLASH = 0x5c;
const VIA: Record<number, string> = {
  [PERCENT]: "percent-encoding",
  [AMPERSAND]: "html-entities",
  [BACKSLASH]: "escapes",
};
const LONGEST_ESCAPE = 34;
const MOST_CACHED_ENTITIES = 4096;
/** Put around a payload, which may or may not continue the visible word beside it. */
const GAP = 0x200b;

/** What `escapeLength` last read: a byte, a code point, or an entity's text. */
let value: number | string = 0;
let isByte = false;

/** Reads from `fewest` to `most` digits, and returns where they end, or 0. */
function readNumber(
  bytes: Uint8Array,
  start: number,
  end: number,
  radix: number,
  fewest: number,
  most: number,
): number {
  let number = 0, at = start;
  for (; at < end && at < start + most && HEX_VALUES[bytes[at]] >= 0 && HEX_VALUES[bytes[at]] < radix; at++) {
    number = number * radix + HEX_VALUES[bytes[at]];
  }
  value = number;
  return at - start >= fewest && number <= 0x10ffff ? at : 0;
}

const entities = new Map<string, string>();

function entityEnd(bytes: Uint8Array, at: number, end: number): number {
  if (bytes[at + 1] === 0x23) {
    const isHex = (bytes[at + 2] | 0x20) === 0x78;
    const digitsEnd = readNumber(bytes, at + (isHex ? 3 : 2), end, isHex ? 16 : 10, 1, LONGEST_ESCAPE);
    return digitsEnd && digitsEnd + Number(digitsEnd < end && bytes[digitsEnd] === 0x3b);
  }
  let last = at + 1;
  while (last < end && last < at + LONGEST_ESCAPE && bytes[last] < 0x80 && traitsOf(bytes[last]) & LETTER) last++;
  if (last >= end || bytes[last] !== 0x3b) return 0;
  let entity = "";
  for (let index = at; index <= last; index++) entity += String.fromCharCode(bytes[index]);
  if (entities.size === MOST_CACHED_ENTITIES) entities.clear();
  if (!entities.has(entity)) entities.set(entity, decodeHTMLStrict(entity));
  value = entities.get(entity)!;
  return value === entity ? 0 : last + 1;
}

function backslashEnd(bytes: Uint8Array, at: number, end: number): number {
  const kind = bytes[at + 1];
  if (kind !== 0x78 && kind !== 0x75) return kind === 0x55 ? readNumber(bytes, at + 2, end, 16, 8, 8) : 0;
  if (bytes[at + 2] === 0x7b) {
    const digitsEnd = readNumber(bytes, at + 3, end, 16, 1, 8);
    return digitsEnd && digitsEnd < end && bytes[digitsEnd] === 0x7d ? digitsEnd + 1 : 0;
  }
  isByte = kind === 0x78;
  const digitsEnd = readNumber(bytes, at + 2, end, 16, isByte ? 2 : 4, isByte ? 2 : 4);
  const high = value as number;
  if (digitsEnd === 0 || high >> 10 !== 0x36 || bytes[digitsEnd] !== BACKSLASH) return digitsEnd;
  const pairEnd = readNumber(bytes, digitsEnd + 2, end, 16, 4, 4);
  const isPair = pairEnd > 0 && (value as number) >> 10 === 0x37;
  value = isPair ? 0x10000 + (high - 0xd800 << 10) + (value as number) - 0xdc00 : high;
  return isPair ? pairEnd : digitsEnd;
}

/** The length of the escape at `at`, or 0. */
export function escapeLength(bytes: Uint8Array, at: number, end: number): number {
  const first = bytes[at];
  if (first !== PERCENT && first !== AMPERSAND && first !== BACKSLASH) return 0;
  isByte = first === PERCENT;
  const escapeEnd = isByte
    ? readNumber(bytes, at + 1, end, 16, 2, 2)
    : (first === AMPERSAND ? entityEnd : backslashEnd)(bytes, at, end);
  return escapeEnd && escapeEnd - at;
}

/** A stretch of the layer: decoded as a whole if it has `via`, else copied. */
interface Pieces {
  layerStarts: number[];
  sourceStarts: number[];
  vias: (string | undefined)[];
}

function pieceAt({ layerStarts }: Pieces, offset: number): number {
  let low = 0;
  for (let high = layerStarts.length - 1; low < high;) {
    const middle = low + high + 1 >> 1;
    if (layerStarts[middle] <= offset) low = middle;
    else high = middle - 1;
  }
  return low;
}

function hiddenRun(bytes: Uint8Array, start: number, end: number): { run: number[]; end: number } {
  const run: number[] = [];
  let at = start;
  for (let codePoint; at < end && isHidden(codePoint = codePointAt(bytes, at, end)); at += byteLength(codePoint)) {
    if (codePoint === LF || codePoint === CR || codePoint === TAB) break;
    run.push(codePoint);
  }
  return { run, end: at };
}

/** The text from `start` to `end` with its escapes decoded, unless it has none. */
export function decodeEscapes(bytes: Uint8Array, start: number, end: number): Layer | undefined {
  const text = new ByteBuffer();
  const pieces: Pieces = { layerStarts: [], sourceStarts: [], vias: [] };
  let copied = start;
  const begin = (at: number, via?: string) => {
    pieces.layerStarts.push(text.length), pieces.sourceStarts.push(at), pieces.vias.push(via);
  };
  const copyUpTo = (at: number) => {
    if (at > copied) begin(copied), text.append(bytes, copied, at);
  };

  for (let at = start; at < end;) {
    const byte = bytes[at];
    const length = escapeLength(bytes, at, end);
    if (length > 0) {
      copyUpTo(at);
      begin(at, VIA[byte]);
      text.reserve(1);
      if (typeof value === "string") { for (const character of value) text.appendCodePoint(character.codePointAt(0)!); }
      else if (isByte) text.bytes[text.length++] = value;
      else text.appendCodePoint(value);
      copied = at += length;
    } else if ((byte >= 0x20 && byte < 0x7f) || !isHidden(codePointAt(bytes, at, end))) {
      at++;
    } else {
      const hidden = hiddenRun(bytes, at, end);
      const payload = payloadOf(hidden.run);
      if (payload) {
        copyUpTo(at);
        begin(at, payload.via);
        text.appendCodePoint(GAP), text.append(payload.bytes), text.appendCodePoint(GAP);
        copied = hidden.end;
      }
      at = Math.max(hidden.end, at + 1);
    }
  }
  if (copied === start) return undefined;
  copyUpTo(end);
  begin(end);

  return {
    bytes: text.contents(),
    origin(from, to) {
      const { layerStarts, sourceStarts, vias } = pieces;
      const first = pieceAt(pieces, from), last = pieceAt(pieces, to - 1);
      return {
        start: sourceStarts[first] + (vias[first] ? 0 : from - layerStarts[first]),
        end: vias[last] ? sourceStarts[last + 1] : sourceStarts[last] + to - layerStarts[last],
        via: [...new Set(vias.slice(first, last + 1))].filter((via) => via !== undefined),
      };
    },
  };
}
