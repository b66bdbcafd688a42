// What a run of blank characters spells: private-use characters, noncharacters, Braille blanks and odd spaces.

import { byteLength, codePointAt, SPACE_BYTE } from "../../unicode/bytes/utf8.ts";
import { BLANK, SPACE } from "../../unicode/trait_bits.ts";
import { traitsOf } from "../../unicode/traits.ts";
import type { Layer } from "./layer.ts";
import { fromBitCharacters, isMessage } from "./payload.ts";

export interface BlankRun {
  start: number;
  end: number;
  codePoints: number[];
}

export const BLANK_CHARACTERS = "blank-characters";
const SHORTEST_CARRIER = 6;
const BRAILLE_BLANK = 0x2800;
/** A carrier adds a byte to the start of a block. Noncharacters come in a row of 32, enough for half a byte each. */
const BYTE_MASK = 0xff;
const HALF_BYTE_MASK = 0xf;

export function isSpaceLike(codePoint: number): boolean {
  return codePoint === BRAILLE_BLANK || (traitsOf(codePoint) & SPACE) !== 0;
}

/** The run from `start`. A plain space between two blanks is part of it, as it can be one of the bits. */
export function blankRunAt(bytes: Uint8Array, start: number): BlankRun {
  const codePoints: number[] = [];
  let end = start;
  let kept = 0;
  for (let at = start; at < bytes.length;) {
    const codePoint = codePointAt(bytes, at, bytes.length);
    const isBlank = (traitsOf(codePoint) & BLANK) !== 0;
    if (!isBlank && (codePoint !== SPACE_BYTE || !isSpaceLike(codePoints[0]))) break;
    codePoints.push(codePoint);
    at += byteLength(codePoint);
    if (isBlank) [end, kept] = [at, codePoints.length];
  }
  codePoints.length = kept;
  return { start, end, codePoints };
}

/** Each run that starts at one of the offsets and lies in no earlier one. */
export function* blankRuns(bytes: Uint8Array, starts: readonly number[]): Generator<BlankRun> {
  let end = 0;
  for (const start of starts) {
    if (start < end) continue;
    const run = blankRunAt(bytes, start);
    end = run.end;
    yield run;
  }
}

function fromHalfBytes(run: readonly number[]): Uint8Array {
  const halfAt = (index: number) => run[index] & HALF_BYTE_MASK;
  return Uint8Array.from({ length: run.length >> 1 }, (_, index) => halfAt(2 * index) << 4 | halfAt(2 * index + 1));
}

/** The plain spaces at a run's ends cannot be told from those around it, so each number of them is tried. */
function fromBits(run: readonly number[]): Uint8Array | undefined {
  if (!run.includes(SPACE_BYTE)) return fromBitCharacters(run);
  const spaces = (count: number) => Array<number>(count).fill(SPACE_BYTE);
  for (let before = 0; before <= 2; before++) {
    const after = -(before + run.length) & 7;
    const text = fromBitCharacters([...spaces(before), ...run, ...spaces(after)]);
    if (text && isMessage(text)) return text;
  }
  return undefined;
}

export function textOfBlanks({ codePoints }: BlankRun): Uint8Array | undefined {
  if (codePoints.length < SHORTEST_CARRIER) return undefined;
  const readings = [
    () => isSpaceLike(codePoints[0]) ? undefined : Uint8Array.from(codePoints, (codePoint) => codePoint & BYTE_MASK),
    () => fromBits(codePoints),
    () => fromHalfBytes(codePoints),
  ];
  for (const read of readings) {
    const text = read();
    if (text && isMessage(text)) return text;
  }
  return undefined;
}

export function blankLayers(bytes: Uint8Array, starts: readonly number[]): Layer[] {
  const layers: Layer[] = [];
  for (const run of blankRuns(bytes, starts)) {
    const text = textOfBlanks(run);
    if (text) layers.push({ bytes: text, origin: () => ({ start: run.start, end: run.end, via: [BLANK_CHARACTERS] }) });
  }
  return layers;
}
