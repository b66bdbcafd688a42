// What can stand inside a secret and leave it readable: a colour, an escape, or the end of a line of base64.

import { LONGEST_PARAMETERS, styleLength } from "../terminal/styles.ts";
import { toBinary } from "../unicode/bytes/arrays.ts";
import { CR, encodeText, ESC, LF, NO_BYTES } from "../unicode/bytes/utf8.ts";

/** Some bytes, and what a reader takes them for. */
export interface Disguise {
  length: number;
  meaning: Uint8Array;
}

/** The bytes end before it is clear what they are. */
export const UNFINISHED = "unfinished";
export type Reading = Disguise | typeof UNFINISHED | undefined;

/** The escapes of URLs, XML and Markdown start with these. */
export const ESCAPE_SIGNS: readonly number[] = [...encodeText("%&\\+")];
export const GAP_STARTS: readonly number[] = [ESC, CR, LF];
/** Encoders wrap base64 at 60, 64 or 76 characters. */
export const SHORTEST_WRAPPED_LINE = 60;

const UNFINISHED_STYLE = new RegExp(String.raw`^(?:\[[\d;:]{0,${LONGEST_PARAMETERS}})?$`);
const LONGEST_STYLE = LONGEST_PARAMETERS + "\x1b[m".length;
const BASE64_LINE = new RegExp(String.raw`^[\w+/-]{${SHORTEST_WRAPPED_LINE}}$`);

const ENTITIES: Record<string, string> = { lt: "<", gt: ">", amp: "&", quot: '"', apos: "'" };
const ESCAPE = new RegExp(
  [
    String.raw`^%(?<byte>[\da-f]{2})`,
    String.raw`^&#(?<number>x[\da-f]{1,5}|\d{1,6});`,
    String.raw`^&(?<entity>${Object.keys(ENTITIES).join("|")});`,
    String.raw`^\\(?<sign>[!-/:-@[-\x60{-~])`,
    String.raw`^\+`,
  ].join("|"),
  "i",
);
const UNFINISHED_ESCAPE = /^(?:%[\da-f]?|&#?\w{0,6}|\\)$/i;
const LONGEST_ESCAPE = "&#x12345;".length;

function styleAt(bytes: Uint8Array, at: number, end: number): Reading {
  const length = styleLength(bytes, at, end);
  if (length > 0) return { length, meaning: NO_BYTES };
  return end - at <= LONGEST_STYLE && UNFINISHED_STYLE.test(toBinary(bytes, at + 1, end)) ? UNFINISHED : undefined;
}

function wrapAt(bytes: Uint8Array, at: number, end: number): Reading {
  if (!BASE64_LINE.test(toBinary(bytes, at - SHORTEST_WRAPPED_LINE, at))) return undefined;
  if (bytes[at] === LF) return { length: 1, meaning: NO_BYTES };
  if (at + 1 === end) return UNFINISHED;
  return bytes[at + 1] === LF ? { length: 2, meaning: NO_BYTES } : undefined;
}

/** A colour, as when `grep` marks a part of a secret, or a line end that only wraps base64. */
function gapAt(bytes: Uint8Array, at: number, end: number): Reading {
  return bytes[at] === ESC ? styleAt(bytes, at, end) : wrapAt(bytes, at, end);
}

function meaningOf({ byte, number, entity, sign }: Record<string, string | undefined>): Uint8Array {
  if (byte) return Uint8Array.of(parseInt(byte, 16));
  // A zero before the x makes a hexadecimal number of it.
  if (number) return encodeText(String.fromCodePoint(Number(`0${number}`)));
  if (entity) return encodeText(ENTITIES[entity.toLowerCase()]);
  return encodeText(sign ?? " ");
}

function escapeAt(bytes: Uint8Array, at: number, end: number): Reading {
  const text = toBinary(bytes, at, Math.min(end, at + LONGEST_ESCAPE));
  const escape = ESCAPE.exec(text);
  if (escape) return { length: escape[0].length, meaning: meaningOf(escape.groups!) };
  return UNFINISHED_ESCAPE.test(text) ? UNFINISHED : undefined;
}

const GAP = 1;
const ESCAPE_START = 2;
const KINDS = new Uint8Array(0x100);
for (const byte of GAP_STARTS) KINDS[byte] = GAP;
for (const byte of ESCAPE_SIGNS) KINDS[byte] = ESCAPE_START;

/** A text that is searched for secrets. Many searches can pass one disguise, so each is read once. */
export class DisguisedText {
  readonly #readings = new Map<number, Reading | null>();

  constructor(readonly bytes: Uint8Array) {}

  gapAt(at: number): Reading {
    return KINDS[this.bytes[at]] === GAP ? this.#remembered(at, gapAt) : undefined;
  }

  escapeAt(at: number): Reading {
    return KINDS[this.bytes[at]] === ESCAPE_START ? this.#remembered(at, escapeAt) : undefined;
  }

  #remembered(at: number, read: typeof gapAt): Reading {
    let reading = this.#readings.get(at);
    if (reading === undefined) {
      reading = read(this.bytes, at, this.bytes.length) ?? null;
      this.#readings.set(at, reading);
    }
    return reading ?? undefined;
  }
}
