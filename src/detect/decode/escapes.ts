// Decodes what can stand amid plain text: percent-encoding, HTML entities, backslash escapes and hidden payloads.

import { decodeHTMLStrict } from "entities/decode";
import { countWhile } from "../../unicode/bytes/arrays.ts";
import {
  AMPERSAND,
  BACKSLASH,
  CAPITAL_U,
  CASE_DISTANCE,
  CLOSING_BRACE,
  NUMBER_SIGN,
  OPENING_BRACE,
  PERCENT,
  SEMICOLON,
  SMALL_U,
  SMALL_X,
  TILDE,
} from "../../unicode/bytes/ascii.ts";
import { ByteBuffer } from "../../unicode/bytes/byte_buffer.ts";
import { isHidden, isSurrogate } from "../../unicode/hidden.ts";
import { LETTER } from "../../unicode/trait_bits.ts";
import { traitsOf } from "../../unicode/traits.ts";
import { byteLength, codePointAt, CR, LF, SPACE_BYTE, TAB } from "../../unicode/bytes/utf8.ts";
import type { Layer } from "./layer.ts";
import { payloadOf } from "./payload.ts";
import { HEX_VALUES } from "./runs.ts";

const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
/** Each character that starts an escape, and those that can come second. */
export const ESCAPE_STARTS: Record<string, string> = { "%": "0123456789abcdefABCDEF", "&": `#${LETTERS}`, "\\": "uUx" };

const LAST_CODE_POINT = 0x10ffff;
const VIA: Record<number, string> = {
  [PERCENT]: "percent-encoding",
  [AMPERSAND]: "html-entities",
  [BACKSLASH]: "escapes",
};
const LONGEST_ESCAPE = 34;
const MOST_CACHED_ENTITIES = 4096;
/** Put around a payload, which may or may not continue the visible word beside it. */
const GAP = 0x200b;

/** An escape that has been read. A `byte` may be part of a character, as in `%C3%A9`. */
export interface Escape {
  end: number;
  kind: "byte" | "code point" | "text";
  value: number | string;
}

/** Reads from `fewest` to `most` digits. */
function numberAt(bytes: Uint8Array, start: number, radix: number, fewest: number, most: number): Escape | undefined {
  let value = 0;
  let end = start;
  for (; end < start + most && HEX_VALUES[bytes[end]] >= 0 && HEX_VALUES[bytes[end]] < radix; end++) {
    value = value * radix + HEX_VALUES[bytes[end]];
  }
  return end - start >= fewest && value <= LAST_CODE_POINT ? { end, kind: "code point", value } : undefined;
}

function byteAt(bytes: Uint8Array, start: number): Escape | undefined {
  const escape = numberAt(bytes, start, 16, 2, 2);
  if (escape) escape.kind = "byte";
  return escape;
}

const entities = new Map<string, string>();

function entityAt(bytes: Uint8Array, at: number): Escape | undefined {
  if (bytes[at + 1] === NUMBER_SIGN) {
    const isHex = (bytes[at + 2] | CASE_DISTANCE) === SMALL_X;
    const escape = numberAt(bytes, at + (isHex ? 3 : 2), isHex ? 16 : 10, 1, LONGEST_ESCAPE);
    if (escape && bytes[escape.end] === SEMICOLON) escape.end++;
    return escape;
  }
  let last = at + 1;
  while (last < at + LONGEST_ESCAPE && bytes[last] < 0x80 && traitsOf(bytes[last]) & LETTER) last++;
  if (bytes[last] !== SEMICOLON) return undefined;
  let entity = "";
  for (let index = at; index <= last; index++) entity += String.fromCharCode(bytes[index]);
  if (entities.size === MOST_CACHED_ENTITIES) entities.clear();
  if (!entities.has(entity)) entities.set(entity, decodeHTMLStrict(entity));
  const value = entities.get(entity)!;
  return value === entity ? undefined : { end: last + 1, kind: "text", value };
}

function backslashEscapeAt(bytes: Uint8Array, at: number): Escape | undefined {
  const letter = bytes[at + 1];
  if (letter === CAPITAL_U) return numberAt(bytes, at + 2, 16, 8, 8);
  if (letter !== SMALL_X && letter !== SMALL_U) return undefined;
  if (bytes[at + 2] === OPENING_BRACE) {
    const escape = numberAt(bytes, at + 3, 16, 1, 8);
    return escape && bytes[escape.end++] === CLOSING_BRACE ? escape : undefined;
  }
  if (letter === SMALL_X) return byteAt(bytes, at + 2);
  const high = numberAt(bytes, at + 2, 16, 4, 4);
  if (!high || !isSurrogate(high.value as number) || bytes[high.end] !== BACKSLASH) return high;
  const low = numberAt(bytes, high.end + 2, 16, 4, 4);
  const pair = String.fromCharCode(high.value as number, low?.value as number).codePointAt(0)!;
  return pair === high.value ? high : { end: low!.end, kind: "code point", value: pair };
}

export function escapeAt(bytes: Uint8Array, at: number): Escape | undefined {
  const first = bytes[at];
  if (first === PERCENT) return byteAt(bytes, at + 1);
  if (first === AMPERSAND) return entityAt(bytes, at);
  return first === BACKSLASH ? backslashEscapeAt(bytes, at) : undefined;
}

export function viaOfEscape(firstByte: number): string {
  return VIA[firstByte];
}

function appendValue(text: ByteBuffer, { kind, value }: Escape): void {
  if (kind === "byte") text.appendByte(value as number);
  else if (kind === "code point") text.appendCodePoint(value as number);
  else for (const character of value as string) text.appendCodePoint(character.codePointAt(0)!);
}

/** A stretch of the layer: decoded as a whole if it has `via`, else copied. */
interface Pieces {
  layerStarts: number[];
  sourceStarts: number[];
  vias: (string | undefined)[];
}

function pieceAt({ layerStarts }: Pieces, offset: number): number {
  return countWhile(layerStarts.length, (index) => layerStarts[index] <= offset) - 1;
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
export function decodeEscapes(bytes: Uint8Array, start: number, end: number, read = escapeAt): Layer | undefined {
  const text = new ByteBuffer();
  const pieces: Pieces = { layerStarts: [], sourceStarts: [], vias: [] };
  let copied = start;
  const begin = (at: number, via?: string) => {
    pieces.layerStarts.push(text.length);
    pieces.sourceStarts.push(at);
    pieces.vias.push(via);
  };
  const copyUpTo = (at: number) => {
    if (at <= copied) return;
    begin(copied);
    text.append(bytes, copied, at);
  };

  for (let at = start; at < end;) {
    const byte = bytes[at];
    const escape = read(bytes, at);
    if (escape && escape.end <= end) {
      copyUpTo(at);
      begin(at, VIA[byte]);
      appendValue(text, escape);
      copied = at = escape.end;
    } else if ((byte >= SPACE_BYTE && byte <= TILDE) || !isHidden(codePointAt(bytes, at, end))) {
      at++;
    } else {
      const hidden = hiddenRun(bytes, at, end);
      const payload = payloadOf(hidden.run);
      if (payload) {
        copyUpTo(at);
        begin(at, payload.via);
        text.appendCodePoint(GAP);
        text.append(payload.bytes);
        text.appendCodePoint(GAP);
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
      const first = pieceAt(pieces, from);
      const last = pieceAt(pieces, to - 1);
      return {
        start: sourceStarts[first] + (vias[first] ? 0 : from - layerStarts[first]),
        end: vias[last] ? sourceStarts[last + 1] : sourceStarts[last] + to - layerStarts[last],
        via: [...new Set(vias.slice(first, last + 1))].filter((via) => via !== undefined),
      };
    },
  };
}
