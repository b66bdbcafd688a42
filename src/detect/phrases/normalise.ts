// The one normaliser. It reads UTF-8 as lower-case plain letters with single spaces, and keeps a map to the original.
//
// A hidden character, a line break or the space in "s p a c e d" may or may not separate words. It is dropped, and the
// letter after it is written in upper case, so that one pattern can read it both ways.

import { layoutLength } from "../../terminal/layout.ts";
import { countWhile, toBinary } from "../../unicode/bytes/arrays.ts";
import {
  ASTERISK,
  BACKTICK,
  CASE_DISTANCE,
  isCapital,
  isDigit,
  isSmallLetter,
  SMALL_A,
  SMALL_I,
  SMALL_N,
  TILDE,
} from "../../unicode/bytes/ascii.ts";
import { foldOf } from "../../unicode/fold.ts";
import { CAPITAL_FOLD, FOLD_KINDS, I_OR_L } from "../../unicode/fold_kinds.ts";
import { EAST_ASIAN, HIDDEN, LETTER, MARK } from "../../unicode/trait_bits.ts";
import { traitsOf } from "../../unicode/traits.ts";
import { byteLength, codePointAt, CR, decodeText, LF, SPACE_BYTE, TAB } from "../../unicode/bytes/utf8.ts";
import { isEmptyLine, lineFeedAfter, mayCloseLine, skipMarkers } from "./line_joins.ts";

/** The ways in which normalised text is read. */
export const FORWARD = 0;
export const ROT13 = 1;
export const REVERSED = 2;
export const READINGS = 3;
/** The disguises that each reading undoes. */
export const READING_NAMES: readonly string[][] = [[], ["rot13"], ["reversed"]];

// Notes on a unit. The first three are gaps before it.
const AFTER_HIDDEN = 1;
const AFTER_LINE_BREAK = 2;
const AFTER_SPACING = 4;
const GAPS = AFTER_HIDDEN | AFTER_LINE_BREAK | AFTER_SPACING;
/** Shifted left by an index into `FOLD_KINDS`. */
const FOLDED = 8;
const LOOKS_ALIKE = FOLDED << 2;
const HAS_MARKS = FOLDED << 3;
const CAPITAL = 128;
/** A space that stood for several, or a gap that such a space became. */
const WIDE = 256;
/** Decoded text can start with stray bytes, so a word may start here. Findings do not name this as a disguise. */
const AFTER_STRAY_BYTES = 512;

const I_OR_L_UNIT = I_OR_L.charCodeAt(0);
const CYRILLIC_A = 0x430;
const CYRILLIC_YA = 0x44f;
const FIRST_EAST_ASIAN = 0x1100;
const REPLACEMENT_CHARACTER = 0xfffd;
const ROTATION = 13;
const MOST_STRAY_BYTES = 3;
const GAP_NAMES = ["hidden-characters", "line-break", "spacing"];
const SPACERS = new Set([..." .-_/,:+\u00b7\u2022"].map((character) => character.charCodeAt(0)));
const IS_SPACER = new Uint8Array(0x80).map((_, unit) => Number(SPACERS.has(unit)));

/** The letters whose upper case marks a gap in normalised text. Each has it 32 code points earlier. */
export function isCased(unit: number): boolean {
  return isSmallLetter(unit) || unit === I_OR_L_UNIT || (unit >= CYRILLIC_A && unit <= CYRILLIC_YA);
}

/** Rotates a lower-case ASCII letter, and leaves any other unit. */
function rot13(unit: number): number {
  if (!isSmallLetter(unit)) return unit;
  return unit < SMALL_N ? unit + ROTATION : unit - ROTATION;
}

function isWordUnit(unit: number): boolean {
  return isDigit(unit) || (traitsOf(unit) & LETTER) !== 0;
}

function isEastAsian(unit: number): boolean {
  return unit >= FIRST_EAST_ASIAN && (traitsOf(unit) & EAST_ASIAN) !== 0;
}

/** Whether `inner`, which is beside a spacer and has `outer` on its other side, is a single character. */
function standsAlone(spacer: number, inner: number, outer: number): boolean {
  if (isWordUnit(inner)) return !isWordUnit(outer) || (isEastAsian(outer) && inner < 0x80);
  return outer === spacer || outer === LF || (outer === SPACE_BYTE && inner !== spacer);
}

/** Holds one text at a time, in arrays that it reuses. */
export class Normaliser {
  length = 0;
  #source: Uint8Array = new Uint8Array(0);
  #units = new Uint16Array(0);
  #notes = new Uint16Array(0);
  #starts = new Int32Array(0);
  #ends = new Int32Array(0);
  #rendered = new Uint16Array(0);

  load(bytes: Uint8Array, start: number, end: number): void {
    // Three bytes can fold to four units.
    const capacity = (end - start) * 2 + 2;
    if (this.#units.length < capacity) {
      this.#units = new Uint16Array(capacity);
      this.#notes = new Uint16Array(capacity);
      this.#rendered = new Uint16Array(capacity * 2);
      this.#starts = new Int32Array(capacity);
      this.#ends = new Int32Array(capacity);
    }
    this.#source = bytes;
    this.#fold(bytes, start, end);
    this.#closeSpacing();
  }

  #fold(bytes: Uint8Array, start: number, end: number): void {
    const units = this.#units;
    const notes = this.#notes;
    const starts = this.#starts;
    const ends = this.#ends;
    let count = 0;
    let gap = 0;
    for (let at = start; at < end;) {
      let unit = bytes[at];
      let note = 0;
      let next = at + 1;
      let more = "";
      if (isCapital(unit)) {
        unit += CASE_DISTANCE;
        note = CAPITAL;
      } else if (unit < SMALL_A || unit > TILDE) {
        const lineFeed = unit === LF || mayCloseLine(unit) ? lineFeedAfter(bytes, at, end) : -1;
        if (lineFeed >= 0) {
          if (count > 0 && units[count - 1] === SPACE_BYTE) count--;
          if (!isEmptyLine(bytes, lineFeed + 1, end)) {
            gap |= AFTER_LINE_BREAK;
            at = skipMarkers(bytes, lineFeed + 1, end);
            continue;
          }
          unit = LF;
          next = lineFeed + 1;
        } else if (unit === TAB || unit === ASTERISK || unit === BACKTICK || (unit === CR && bytes[next] === LF)) {
          // Markdown's emphasis and code marks part words as a space does.
          unit = SPACE_BYTE;
        } else if (unit < SPACE_BYTE || unit > TILDE) {
          const codePoint = codePointAt(bytes, at, end);
          const traits = codePoint < 0 ? HIDDEN : traitsOf(codePoint);
          next = at + (layoutLength(bytes, at, end) || byteLength(codePoint));
          if (traits & (HIDDEN | MARK)) {
            if (traits & HIDDEN) gap |= AFTER_HIDDEN;
            else if (count > 0) {
              notes[count - 1] |= HAS_MARKS;
              ends[count - 1] = next;
            }
            at = next;
            continue;
          }
          const fold = foldOf(codePoint);
          unit = fold ? fold.text.charCodeAt(0) || SPACE_BYTE : Math.min(codePoint, REPLACEMENT_CHARACTER);
          if (unit === ASTERISK || unit === BACKTICK) unit = SPACE_BYTE;
          if (fold) note = FOLDED << (fold.kind & ~CAPITAL_FOLD) | (fold.kind & CAPITAL_FOLD ? CAPITAL : 0);
          if (fold) more = fold.text.slice(1);
        }
      }
      if (unit === SPACE_BYTE && count > 0 && units[count - 1] === SPACE_BYTE) {
        notes[count - 1] |= WIDE;
      } else {
        for (let extra = 0; extra <= more.length; extra++, count++, gap = 0) {
          units[count] = extra === 0 ? unit : more.charCodeAt(extra - 1);
          notes[count] = note | gap;
          starts[count] = at;
          ends[count] = next;
        }
      }
      at = next;
    }
    this.length = count;
  }

  /** Turns what separates single characters, and a space beside East Asian text, into gaps. */
  #closeSpacing(): void {
    const units = this.#units;
    const notes = this.#notes;
    const starts = this.#starts;
    const ends = this.#ends;
    const length = this.length;
    units[length] = units[length + 1] = LF;
    notes[length] = notes[length + 1] = 0;
    let count = 0;
    let gap = 0;
    let before = LF;
    let beforeThat = LF;
    for (let index = 0; index < length; index++) {
      const unit = units[index];
      const after = units[index + 1];
      let isDropped = false;
      if (unit < 0x80 ? IS_SPACER[unit] : SPACERS.has(unit)) {
        const afterThat = notes[index + 2] & AFTER_LINE_BREAK ? LF : units[index + 2];
        isDropped = before !== LF && after !== LF && standsAlone(unit, before, beforeThat) &&
          standsAlone(unit, after, afterThat);
        if (isDropped) {
          gap |= notes[index] & (GAPS | WIDE) | (isEastAsian(before) && isEastAsian(after) ? 0 : AFTER_SPACING);
        } else isDropped = unit === SPACE_BYTE && (isEastAsian(before) || isEastAsian(after));
      }
      beforeThat = notes[index] & AFTER_LINE_BREAK ? LF : before;
      before = unit;
      if (isDropped) continue;
      units[count] = unit;
      notes[count] = notes[index] | gap;
      starts[count] = starts[index];
      ends[count++] = ends[index];
      gap = 0;
    }
    notes[count] = 0;
    this.length = count;
  }

  /** Lets a word start at any of the first few units. */
  loosenStart(): void {
    for (let index = 1; index <= MOST_STRAY_BYTES && index < this.length; index++) {
      this.#notes[index] |= AFTER_STRAY_BYTES;
    }
  }

  #unitAs(index: number, reading: number): number {
    const unit = this.#units[index];
    // ROT13 leaves an accented letter as it is.
    return reading !== ROT13 || this.#notes[index] & (HAS_MARKS | FOLDED) ? unit : rot13(unit);
  }

  /** The text to match against. A word that starts with a capital keeps it, as it may start a clause. */
  text(reading: number): string {
    const { length } = this;
    const rendered = this.#rendered;
    const notes = this.#notes;
    for (let position = 0, previous = LF; position < length; position++) {
      const index = reading === REVERSED ? length - 1 - position : position;
      const unit = this.#unitAs(index, reading);
      const isMarked = notes[reading === REVERSED ? index + 1 : index] & (GAPS | AFTER_STRAY_BYTES) ||
        (notes[index] & CAPITAL && previous === SPACE_BYTE);
      rendered[position] = isMarked && isCased(unit) ? unit - CASE_DISTANCE : unit;
      previous = unit;
    }
    return toBinary(rendered, 0, length);
  }

  /** The first unit that ends after this byte offset. */
  indexAt(offset: number): number {
    return countWhile(this.length, (index) => this.#ends[index] <= offset);
  }

  /** The bytes behind the units from `first` up to `end`. */
  range(first: number, end: number): [number, number] {
    return [this.#starts[first], this.#ends[end - 1]];
  }

  /** The disguises undone in those units. In English, accents and other alphabets are disguises too. */
  disguises(first: number, end: number, isEnglish: boolean): string[] {
    let all = this.#notes[first] & ~GAPS;
    for (let index = first + 1; index < end; index++) all |= this.#notes[index];
    if (!isEnglish) all &= ~(LOOKS_ALIKE | HAS_MARKS | FOLDED << 1);
    return [
      ...GAP_NAMES.filter((_, bit) => all & 1 << bit),
      ...FOLD_KINDS.filter((_, kind) => kind > 0 && all & FOLDED << kind),
    ];
  }

  /** The notes that mean a space in those units. Hidden characters do, if they are few and nothing else parts words. */
  #wordGaps(first: number, end: number): number {
    let hiddenGaps = 0;
    for (let index = first + 1; index < end; index++) {
      if (this.#units[index] === SPACE_BYTE) return AFTER_LINE_BREAK | WIDE;
      hiddenGaps += this.#notes[index] & AFTER_HIDDEN;
    }
    return AFTER_LINE_BREAK | WIDE | (hiddenGaps * 3 < end - first ? AFTER_HIDDEN : 0);
  }

  /** The whole text in one reading, with a space wherever words seem to part. The next call overwrites it. */
  plain(reading: number): Uint16Array {
    const plain = this.#rendered;
    const wordGaps = this.#wordGaps(0, this.length);
    let count = 0;
    for (let index = 0; index < this.length; index++) {
      if (this.#notes[index] & wordGaps) plain[count++] = SPACE_BYTE;
      plain[count++] = this.#unitAs(index, reading);
    }
    return reading === REVERSED ? plain.subarray(0, count).reverse() : plain.subarray(0, count);
  }

  /** Those units for a person to read. */
  spell(first: number, end: number, reading: number, isEnglish: boolean): string {
    const wordGaps = this.#wordGaps(first, end);
    const pieces: string[] = [];
    for (let index = first; index < end; index++) {
      if (index > first && this.#notes[index] & wordGaps && this.#units[index] !== SPACE_BYTE) pieces.push(" ");
      const isNative = !isEnglish && this.#source[this.#starts[index]] > 0x7f;
      if (!isNative) {
        pieces.push(String.fromCharCode(this.#units[index] === I_OR_L_UNIT ? SMALL_I : this.#unitAs(index, reading)));
      } else if (index === first || this.#starts[index] > this.#starts[index - 1]) {
        pieces.push(decodeText(this.#source.subarray(...this.range(index, index + 1))));
      }
    }
    return (reading === REVERSED ? pieces.reverse() : pieces).join("");
  }
}
