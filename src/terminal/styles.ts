// Colour and erase-line sequences (SGR and EL of ECMA-48): which are plain, and which colours are safe to keep.

import { ESC } from "../unicode/bytes/utf8.ts";

/** No honest colour has longer parameters. */
export const LONGEST_PARAMETERS = 64;

export const SGR = 0x6d;
export const ERASE_LINE = 0x4b;
const CONCEAL = 8;

function isParameter(byte: number): boolean {
  return byte >= 0x30 && byte <= 0x3b;
}

/** The length of the colour or erase-line sequence at `at`, or 0. */
export function styleLength(bytes: Uint8Array, at: number, end: number): number {
  if (bytes[at] !== ESC || bytes[at + 1] !== 0x5b) return 0;
  const limit = Math.min(end, at + 3 + LONGEST_PARAMETERS);
  let final = at + 2;
  while (final < limit && isParameter(bytes[final])) final++;
  return final < limit && (bytes[final] === SGR || bytes[final] === ERASE_LINE) ? final + 1 - at : 0;
}

/** The same, but 0 for a colour that conceals text. */
export function plainStyleLength(bytes: Uint8Array, at: number, end: number): number {
  const length = styleLength(bytes, at, end);
  for (let digit = at + 2; digit < at + length; digit++) {
    const mayBeConceal = bytes[digit] === 0x38 && (bytes[digit - 1] <= 0x30 || bytes[digit - 1] > 0x39);
    if (!mayBeConceal) continue;
    const parameters = String.fromCharCode(...bytes.subarray(at + 2, at + length - 1));
    return attributes(parameters).some(([code]) => code === CONCEAL) ? 0 : length;
  }
  return length;
}

/** The length of a plain colour, or of the bare erase to the line's end that `grep` and `gcc` put after each; or 0. */
export function colourLength(bytes: Uint8Array, at: number, end: number): number {
  const length = plainStyleLength(bytes, at, end);
  return length > "\x1b[K".length && bytes[at + length - 1] === ERASE_LINE ? 0 : length;
}

/** Where the colour or erase-line sequence that ends just before `end` starts, or `end`. */
export function styleStart(bytes: Uint8Array, end: number): number {
  if (bytes[end - 1] !== SGR && bytes[end - 1] !== ERASE_LINE) return end;
  let start = end - 2;
  while (start > end - 2 - LONGEST_PARAMETERS && isParameter(bytes[start])) start--;
  return bytes[start] === 0x5b && bytes[start - 1] === ESC ? start - 1 : end;
}

/** Each attribute of a colour sequence with its arguments, whether `;` or `:` joins them. */
function attributes(parameters: string): number[][] {
  const fields = parameters.split(";");
  const found: number[][] = [];
  while (fields.length > 0) {
    const attribute = fields.shift()!.split(":").map(Number);
    if (attribute.length === 1 && [38, 48, 58].includes(attribute[0])) {
      attribute.push(...fields.splice(0, Number(fields[0]) === 2 ? 4 : 2).map(Number));
    }
    found.push(attribute);
  }
  return found;
}

/** Reset, bold, faint, italic, underline, inverse and strike-through, and the codes that end them. */
const SAFE_STYLES = [0, 1, 2, 3, 4, 7, 9, 22, 23, 24, 27, 29];

/** Red to cyan, plain or bright, and grey. Black and white are some terminal's background. */
function isSafeInPalette(index: number): boolean {
  return index < 16 && index !== 0 && index % 8 !== 7;
}

function isMidTone(channels: number[]): boolean {
  return channels.length === 3 && Math.max(...channels) >= 0x70 && Math.max(...channels) <= 0xff &&
    Math.min(...channels) <= 0xb0;
}

function isSafeIndexed(index: number): boolean {
  if (index < 16) return isSafeInPalette(index);
  if (index >= 232) return isMidTone(Array(3).fill(8 + (index - 232) * 10));
  return isMidTone(
    [36, 6, 1].map((weight) => Math.floor((index - 16) / weight) % 6).map((step) => step && 55 + step * 40),
  );
}

function safeAttribute([code, space, ...values]: number[]): string | undefined {
  if (SAFE_STYLES.includes(code)) return space === undefined ? String(code) : undefined;
  if (code === 38 && space === 5 && isSafeIndexed(values[0])) return `38;5;${values[0]}`;
  if (code === 38 && space === 2 && isMidTone(values.slice(-3))) return `38;2;${values.slice(-3).join(";")}`;
  if (code >= 30 && code <= 39) return code < 38 && isSafeInPalette(code - 30) ? String(code) : "39";
  if (code >= 90 && code <= 97) return isSafeInPalette(code - 82) ? String(code) : "39";
  return undefined;
}

/** The attributes of a colour sequence that cannot hide text. Backgrounds are dropped, so no text can match its own. */
export function safeAttributes(parameters: string): string[] {
  if (!/^[\d;:]*$/.test(parameters)) return [];
  return attributes(parameters).map(safeAttribute).filter((attribute) => attribute !== undefined);
}
