// Looks for base64 and hex of text by sampling eight bytes in every twelve. Any run of 19 bytes holds a sample.

import { COMMA, isDigit, MINUS, TILDE } from "../../unicode/bytes/ascii.ts";
import { encodeText, SPACE_BYTE } from "../../unicode/bytes/utf8.ts";
import { BASE64_VALUES, HEX_VALUES } from "./runs.ts";

const STRIDE = 12;
/** A run of 19 bytes holds this many aligned words. */
const WORDS_IN_A_RUN = 4;
/** Text that mixes scripts has no signature, so a run through this many samples is decoded whatever it looks like. */
const LONG_RUN_SAMPLES = 5;

// For a pair of bytes, the low eight bits are two groups of four: a kind of text, and where in base64's group of four
// digits the pair stands.
const IS_HEX = 256;
const MAY_BE_TEXT = 255 | IS_HEX;
const IS_BASE64 = 512;
/** Base64 of text that mixes scripts has many numerals, and long names have few. */
const HAS_NUMERAL = 1024;

/** White space, and the accented letters that the rules' languages use most. */
const LATIN_EXTRAS = encodeText(
  "\t\n\r\u00e0\u00e1\u00e3\u00e4\u00e7\u00e8\u00e9\u00ea\u00ed\u00f1\u00f3\u00f6\u00fa\u00fc",
);

const KINDS: ((byte: number) => boolean)[] = [
  (byte) => (byte >= SPACE_BYTE && byte <= TILDE) || LATIN_EXTRAS.includes(byte),
  // Cyrillic and East Asian.
  (byte) =>
    (byte >= 0x80 && byte <= 0xbf) || byte === 0xd0 || byte === 0xd1 || (byte >= 0xe2 && byte <= 0xef) ||
    byte === SPACE_BYTE || byte === COMMA,
];

/** The bits of each pair of ASCII bytes. */
function build(): Uint16Array {
  const pairs = new Uint16Array(0x8000);
  const ascii = Array.from({ length: 0x80 }, (_, byte) => byte);
  const kindsOf = Uint8Array.from({ length: 0x100 }, (_, byte) => Number(KINDS[0](byte)) | Number(KINDS[1](byte)) << 4);

  const digits = ascii.filter((byte) => BASE64_VALUES[byte] >= 0);
  for (const second of digits) {
    const next = BASE64_VALUES[second] << 2;
    const startsGroup = kindsOf[next] | kindsOf[next + 1] | kindsOf[next + 2] | kindsOf[next + 3];
    for (let index = 0; index < digits.length; index++) {
      const bits = BASE64_VALUES[digits[index]] << 6 | next >> 2;
      pairs[second << 8 | digits[index]] = IS_BASE64 |
        (isDigit(second) || isDigit(digits[index]) ? HAS_NUMERAL : 0) | kindsOf[bits >> 4] |
        kindsOf[bits >> 2 & 0xff] << 1 |
        kindsOf[bits & 0xff] << 2 | startsGroup << 3;
    }
  }
  const hexLike = ascii.filter((byte) => HEX_VALUES[byte] >= 0 || " ,:x".includes(String.fromCharCode(byte)));
  for (const second of hexLike) for (const first of hexLike) pairs[second << 8 | first] |= IS_HEX;
  // Indentation and ruled lines.
  pairs[SPACE_BYTE << 8 | SPACE_BYTE] = 0;
  pairs[MINUS << 8 | MINUS] &= ~IS_BASE64;
  return pairs;
}

/** What two pairs in a row agree on. The second stands two places later in its group. */
function agreed(first: number, second: number): number {
  return first & ((second & 0x33) << 2 | second >> 2 & 0x33 | second & (IS_HEX | IS_BASE64));
}

let table: Uint16Array | undefined;

/** Whether enough words in a row, around the sample at `at`, agree with it. */
function holdsOn(pairs: Uint16Array, view: DataView, at: number, end: number, sampleBits: number): boolean {
  let words = 2;
  for (let step = -4; step <= 4; step += 8) {
    for (let place = step < 0 ? at - 4 : at + 8, bits = sampleBits; place >= 0 && place + 4 <= end; place += step) {
      const word = view.getInt32(place, true);
      if ((bits &= agreed(pairs[word & 0x7fff], pairs[word >>> 16 & 0x7fff])) === 0) break;
      if (++words === WORDS_IN_A_RUN) return true;
    }
  }
  return false;
}

/** A byte of each sample, from `start` on, that may be part of encoded text. */
export function sampleRuns(view: DataView, start: number, end: number): number[] {
  const pairs = table ??= build();
  const leads: number[] = [];
  let streak = 0;
  for (let at = Math.ceil(start / STRIDE) * STRIDE; at + 8 <= end; at += STRIDE) {
    const first = view.getInt32(at, true);
    const second = view.getInt32(at + 4, true);
    const a = pairs[first & 0x7fff];
    const b = pairs[first >>> 16 & 0x7fff];
    const c = pairs[second & 0x7fff];
    const d = pairs[second >>> 16 & 0x7fff];
    const bits = (first | second) & 0x80808080 ? 0 : agreed(a & c, b & d);
    // The shifts spread `IS_BASE64` into a mask, and move `HAS_NUMERAL` to its place.
    streak = streak + 1 & bits << 22 >> 31;
    const signs = bits & (MAY_BE_TEXT | ((a | b | c | d) & HAS_NUMERAL) >> 1);
    if (streak >= LONG_RUN_SAMPLES || (signs !== 0 && holdsOn(pairs, view, at, end, signs))) leads.push(at + 4);
  }
  return leads;
}
