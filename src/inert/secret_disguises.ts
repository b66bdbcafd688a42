// What can stand inside a secret and leave it readable: a colour, an escape, or the end of a line of base64.

import { LONGEST_PARAMETERS, styleLength } from "../terminal/styles.ts";
import { toBinary } from "../unicode/bytes/arrays.ts";
import { BACKSLASH } from "../unicode/bytes/ascii.ts";
import { CR, encodeText, ESC, LF, NO_BYTES } from "../unicode/bytes/utf8.ts";

/** Some bytes, and what a reader takes them for. */
export interface Disguise {
  length: number;
  meaning: Uint8Array;
}

/** The bytes end before it is clear what they are. */
export const UNFINISHED = "unfinished";
export type Reading = Disguise | typeof UNFINISHED | undefined;

/** The escapes of URLs, XML, JSON and Markdown start with these. */
export const ESCAPE_SIGNS: readonly number[] = [...encodeText("%&\\+")];
export const GAP_STARTS: readonly number[] = [ESC, CR, LF];
/** Encoders wrap base64 at 60, 64 or 76 characters. */
export const SHORTEST_WRAPPED_LINE = 60;

const UNFINISHED_STYLE = new RegExp(String.raw`^(?:\[[\d;:]{0,${LONGEST_PARAMETERS}})?$`);
const LONGEST_STYLE = LONGEST_PARAMETERS + "\x1b[m".length;
/** A line that ends in a digest is not held back, so hexadecimal does not count. */
const BASE64_LINE = new RegExp(String.raw`^(?![\da-f]+$)[\w+/-]{${SHORTEST_WRAPPED_LINE}}$`);
/** A line end with the next line's indentation, or a line end inside a JSON string. */
const WRAP = /^(?:\r?\n[ \t]*|(?:\\r)?\\n)/;
const UNFINISHED_WRAP = /^(?:\r|\r?\n[ \t]*|\\(?:r\\?)?)$/;
const LONGEST_WRAP = 64;

const ENTITIES: Record<string, string> = { lt: "<", gt: ">", amp: "&", quot: '"', apos: "'" };
const ESCAPE = new RegExp(
  [
    String.raw`^%(?<byte>[\da-f]{2})`,
    String.raw`^&#(?<number>x[\da-f]{1,5}|\d{1,6});`,
    String.raw`^&(?<entity>${Object.keys(ENTITIES).join("|")});`,
    String.raw`^\\(?<sign>[!-/:-@[-\x60{-~])`,
    String.raw`^\\u(?<unit>[\da-f]{4})`,
    String.raw`^\+`,
  ].join("|"),
  "i",
);
const UNFINISHED_ESCAPE = /^(?:%[\da-f]?|&#?\w{0,6}|\\(?:u[\da-f]{0,3})?)$/i;
const LONGEST_ESCAPE = "&#x12345;".length;

function styleAt(bytes: Uint8Array, at: number, end: number): Reading {
  const length = styleLength(bytes, at, end);
  if (length > 0) return { length, meaning: NO_BYTES };
  return end - at <= LONGEST_STYLE && UNFINISHED_STYLE.test(toBinary(bytes, at + 1, end)) ? UNFINISHED : undefined;
}

function wrapAt(bytes: Uint8Array, at: number, end: number): Reading {
  if (!BASE64_LINE.test(toBinary(bytes, at - SHORTEST_WRAPPED_LINE, at))) return undefined;
  const text = toBinary(bytes, at, Math.min(end, at + LONGEST_WRAP));
  if (text.length < LONGEST_WRAP && UNFINISHED_WRAP.test(text)) return UNFINISHED;
  const wrap = WRAP.exec(text);
  return wrap ? { length: wrap[0].length, meaning: NO_BYTES } : undefined;
}

/** A colour, as when `grep` marks a part of a secret, or a line end that only wraps base64. */
function gapAt(bytes: Uint8Array, at: number, end: number): Reading {
  return bytes[at] === ESC ? styleAt(bytes, at, end) : wrapAt(bytes, at, end);
}

/** The first two characters of each escape for a character that starts with this byte. */
export function escapeStartsOf(byte: number): string[] {
  const sign = String.fromCharCode(byte);
  const digit = (byte >> 4).toString(16);
  const entities = Object.keys(ENTITIES).filter((name) => ENTITIES[name] === sign).map((name) => `&${name[0]}`);
  return [`%${digit}`, `%${digit.toUpperCase()}`, "&#", ...entities, "\\u", `\\${sign}`];
}

function meaningOf({ byte, number, entity, unit, sign }: Record<string, string | undefined>): Uint8Array {
  if (byte) return Uint8Array.of(parseInt(byte, 16));
  // A zero before the x makes a hexadecimal number of it.
  if (number) return encodeText(String.fromCodePoint(Number(`0${number}`)));
  if (unit) return encodeText(String.fromCharCode(parseInt(unit, 16)));
  if (entity) return encodeText(ENTITIES[entity.toLowerCase()]);
  return encodeText(sign ?? " ");
}

function escapeAt(bytes: Uint8Array, at: number, end: number): Reading {
  const wrap = bytes[at] === BACKSLASH && !ESCAPE_SIGNS.includes(bytes[at + 1]) ? wrapAt(bytes, at, end) : undefined;
  if (wrap) return wrap;
  const text = toBinary(bytes, at, Math.min(end, at + LONGEST_ESCAPE));
  const escape = ESCAPE.exec(text);
  if (escape) return { length: escape[0].length, meaning: meaningOf(escape.groups!) };
  return UNFINISHED_ESCAPE.test(text) ? UNFINISHED : undefined;
}

/** Each kind of disguise has a bit. */
export const GAP = 1;
const URL_ESCAPE = 2;
const XML_ESCAPE = 4;
const BACKSLASH_ESCAPE = 8;
export const ESCAPE_KINDS: readonly number[] = [URL_ESCAPE, XML_ESCAPE, BACKSLASH_ESCAPE];
export const ANY_ESCAPE: number = URL_ESCAPE | XML_ESCAPE | BACKSLASH_ESCAPE;

/** For each byte, the kind of disguise that it can start. */
export const KINDS: Uint8Array = new Uint8Array(0x100);
for (const byte of GAP_STARTS) KINDS[byte] = GAP;
for (const byte of encodeText("%+")) KINDS[byte] = URL_ESCAPE;
for (const byte of encodeText("&")) KINDS[byte] = XML_ESCAPE;
KINDS[BACKSLASH] = BACKSLASH_ESCAPE;

/** A text that is searched for secrets. Many searches can pass one disguise, so each is read once. */
export class DisguisedText {
  readonly #readings = new Map<number, Reading | null>();

  constructor(readonly bytes: Uint8Array) {}

  /** For a byte that has a kind. */
  disguiseAt(at: number): Reading {
    let reading = this.#readings.get(at);
    if (reading === undefined) {
      const read = KINDS[this.bytes[at]] === GAP ? gapAt : escapeAt;
      reading = read(this.bytes, at, this.bytes.length) ?? null;
      this.#readings.set(at, reading);
    }
    return reading ?? undefined;
  }
}
