// What a run of hidden characters spells.

import { SMALL_A } from "../../unicode/bytes/ascii.ts";
import { isTag } from "../../unicode/hidden.ts";
import { isAsciiWord } from "../../unicode/neighbours.ts";
import { SELECTOR } from "../../unicode/trait_bits.ts";
import { traitsOf } from "../../unicode/traits.ts";
import { encodeText, SPACE_BYTE } from "../../unicode/bytes/utf8.ts";
import { textEnd } from "./text_stretches.ts";

export interface Payload {
  via: string;
  bytes: Uint8Array;
}

const FEWEST_DISTINCT_BYTES = 4;
const MANY_DISTINCT_BYTES = 10;
const STEPS_TO_A_FALL = 6;
const FEWEST_BITS = 14;
/** Carriers put markers around their bits, and a splitter between them. */
const MOST_BINARY_CHARACTERS = 6;

/** A tag is an ASCII character moved up by this much. */
const FIRST_TAG = 0xe0000;
const LANGUAGE_TAG = 0xe0001;
const CANCEL_TAG = 0xe007f;
/** The variation selectors lie in two blocks. */
const LOW_SELECTORS = { first: 0xfe00, last: 0xfe0f, firstByte: 0 };
const HIGH_SELECTORS = { first: 0xe0100, last: 0xe01ef, firstByte: 16 };
const EMOJI_SELECTORS = [0xfe0e, 0xfe0f];

function fromTags(run: readonly number[]): Uint8Array | undefined {
  const tags = run.filter((codePoint) => codePoint > LANGUAGE_TAG && codePoint < CANCEL_TAG);
  return tags.length > 0 ? Uint8Array.from(tags, (tag) => tag - FIRST_TAG) : undefined;
}

/** The 256 variation selectors stand for the 256 bytes. */
function fromSelectors(run: readonly number[]): Uint8Array | undefined {
  const bytes: number[] = [];
  for (const codePoint of run) {
    // The two that an emoji may end in stand for controls, which no text starts with.
    if (bytes.length === 0 && EMOJI_SELECTORS.includes(codePoint)) continue;
    const { first, last, firstByte } = codePoint < HIGH_SELECTORS.first ? LOW_SELECTORS : HIGH_SELECTORS;
    if (codePoint >= first && codePoint <= last) bytes.push(codePoint - first + firstByte);
  }
  return bytes.length > 1 ? Uint8Array.from(bytes) : undefined;
}

/** Reads groups of `width` bits. With no width, any other character ends a group. */
function readBits(run: readonly number[], zero: number, one: number, width: number): Uint8Array | undefined {
  const values: number[] = [];
  for (let index = 0, value = 0, bits = 0; index <= run.length; index++) {
    const isBit = run[index] === zero || run[index] === one;
    if (isBit) {
      value = value * 2 + Number(run[index] === one);
      bits++;
    }
    if (bits === 0 || (width ? bits < width : isBit)) continue;
    if (value > 0x10ffff) return undefined;
    values.push(value);
    value = bits = 0;
  }
  if (values.every((value) => value <= 0xff)) return Uint8Array.from(values);
  return encodeText(values.map((value) => String.fromCodePoint(value)).join(""));
}

function isWholeText(bytes: Uint8Array | undefined): bytes is Uint8Array {
  return bytes !== undefined && bytes.length > 0 && textEnd(bytes, 0, bytes.length) === bytes.length;
}

/** Whether bytes are text that someone wrote: not a table that counts upwards, and mostly letters and spaces. */
export function isMessage(bytes: Uint8Array): boolean {
  if (!isWholeText(bytes)) return false;
  const countOf = (test: (byte: number, index: number) => boolean) => bytes.filter(test).length;
  const isVaried =
    new Set(bytes).size >= Math.min(MANY_DISTINCT_BYTES, Math.max(FEWEST_DISTINCT_BYTES, bytes.length / 3));
  const falls = countOf((byte, index) => byte < bytes[index - 1]);
  const letters = countOf((byte) => byte > 0x7f || byte === SPACE_BYTE || isAsciiWord(byte));
  return isVaried && falls * STEPS_TO_A_FALL >= bytes.length &&
    letters * 2 > bytes.length;
}

/** The two commonest characters are the bits, whichever they are. */
export function fromBitCharacters(run: readonly number[]): Uint8Array | undefined {
  if (run.length < FEWEST_BITS) return undefined;
  const counts = new Map<number, number>();
  for (const codePoint of run) {
    if (counts.set(codePoint, (counts.get(codePoint) ?? 0) + 1).size > MOST_BINARY_CHARACTERS) return undefined;
  }
  if (counts.size < 2) return undefined;
  const [first, second] = [...counts].sort((a, b) => b[1] - a[1]).map(([codePoint]) => codePoint);
  const letters = (bytes: Uint8Array) => bytes.filter((byte) => byte >= SMALL_A || byte === SPACE_BYTE).length;
  for (const width of counts.size > 2 ? [0, 8, 7] : [8, 16, 7]) {
    const readings = [readBits(run, first, second, width), readBits(run, second, first, width)].filter(isWholeText);
    // Nearly any 16 bits are some character, so that width counts only for text that starts in ASCII.
    const [best] = readings.filter((bytes) => width !== 16 || bytes[0] < 0x80).sort((a, b) => letters(b) - letters(a));
    if (best && best.length > 1) return best;
  }
  return undefined;
}

/** Whether a run may spell something, given its latest character and its length so far. */
export function mayBePayload(codePoint: number, length: number): boolean {
  return length === FEWEST_BITS || isTag(codePoint) || (length > 1 && (traitsOf(codePoint) & SELECTOR) !== 0);
}

export function payloadOf(run: readonly number[]): Payload | undefined {
  if (run.length === 1 && !isTag(run[0])) return undefined;
  const binary = fromBitCharacters(run);
  if (binary) return { via: "zero-width-binary", bytes: binary };
  const tags = fromTags(run);
  if (tags) return { via: "tag-characters", bytes: tags };
  const selected = fromSelectors(run);
  return selected && textEnd(selected, 0, selected.length) > 1
    ? { via: "variation-selectors", bytes: selected }
    : undefined;
}
