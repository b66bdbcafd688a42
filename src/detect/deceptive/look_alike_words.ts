// Words that pass for a different, ASCII word: the mixed-script and whole-script confusables of UTS 39.

import { MINUS, POINT } from "../../unicode/bytes/ascii.ts";
import { byteLength, codePointAt, LF, SPACE_BYTE } from "../../unicode/bytes/utf8.ts";
import { lookAlikeOf } from "../../unicode/look_alikes.ts";
import { isAsciiLetter, isAsciiWord } from "../../unicode/neighbours.ts";
import { EAST_ASIAN, LETTER, MARK, RIGHT_TO_LEFT, USES_JOINERS, USES_ZWSP } from "../../unicode/trait_bits.ts";
import { traitsOf } from "../../unicode/traits.ts";
import type { Sighting } from "../finding.ts";
import { AsciiWords } from "./ascii_words.ts";
import { NearbyText } from "./nearby_text.ts";
import { type DeceptiveRules, type Places, QUOTES, type Setting } from "./places.ts";
import { codePointBefore, isNative } from "./suspects.ts";

type Severity = Sighting["severity"];

interface Word {
  start: number;
  end: number;
  /** The ASCII that it passes for. */
  ascii: string;
  odd: number[];
  asciiLetters: number;
}

const LONGEST_WORD = 200;
/** Shorter words pass for each other by chance. */
const FEWEST_LETTERS = 3;
/** With letters that are only similar, as in `cos` with an alpha after it, chance reaches further. */
const FEWEST_SURE_LETTERS = 5;
/** A real word of the same script within this many characters shows that the text is written in it. */
const NATIVE_REACH = 12;
const FIRST_AFTER_LATIN = 0x370;
const LAST_GREEK = 0x3ff;
const ADDRESS_REACH = 64;
/** An escape or a placeholder runs into the word after it, as in `\n` or `%s`. */
const ESCAPE_SIGNS = [..."\\%"].map((sign) => sign.charCodeAt(0));
const ENDS_NEIGHBOURHOOD = [..."\n/#;"].map((sign) => sign.charCodeAt(0));
/** These scripts are written without spaces, or put their endings directly on a Latin word. */
const CLINGS = EAST_ASIAN | RIGHT_TO_LEFT | USES_JOINERS | USES_ZWSP;

const BEFORE_COMPARED = /(?:[=!]=|\bcase|\.(?:equals|includes|startsWith)\() ?["'`]$/;
const AFTER_KEY = /^[\w@./-]*["'] ?:/;
const BEFORE_HOST = /(?:\/\/|www\.|\w@)[\w.-]*$/;
const AFTER_HOST = /^[\w.-]*\.(?:com|net|org|io|dev|app|gov|edu|co|ai)\b/;
const BEFORE_PACKAGE =
  /\b(?:(?:install|add|npx|get)(?: [\w@./=-]+)* |(?:from|import|require) ?\(?["']|import )[\w@./-]*$/;

function isInWord(codePoint: number): boolean {
  return isAsciiWord(codePoint) || (traitsOf(codePoint) & (LETTER | MARK)) !== 0;
}

/** The whole name around the letter at `at`, unless some of it does not pass for ASCII. */
function wordAt(bytes: Uint8Array, at: number): Word | undefined {
  if (!isInWord(codePointAt(bytes, at, bytes.length))) return undefined;
  let start = at;
  for (let before; isInWord(before = codePointBefore(bytes, start)); start -= byteLength(before)) {
    if (isNative(before) || at - start > LONGEST_WORD) return undefined;
  }
  if (start < at && ESCAPE_SIGNS.includes(bytes[start - 1])) start++;
  const word: Word = { start, end: start, ascii: "", odd: [], asciiLetters: 0 };
  while (word.end < bytes.length) {
    const codePoint = codePointAt(bytes, word.end, bytes.length);
    if (!isInWord(codePoint)) break;
    if (isNative(codePoint) || word.ascii.length > LONGEST_WORD) return undefined;
    word.ascii += codePoint > 0x7f ? lookAlikeOf(codePoint).ascii : String.fromCharCode(codePoint);
    if (codePoint > 0x7f) word.odd.push(codePoint);
    if (isAsciiLetter(codePoint)) word.asciiLetters++;
    word.end += byteLength(codePoint);
  }
  // Text in another encoding is valid UTF-8 here and there by chance.
  const isAmongInvalid = (start > 0 && codePointBefore(bytes, start) < 0) ||
    (word.end < bytes.length && codePointAt(bytes, word.end, bytes.length) < 0);
  return /^\w+$/.test(word.ascii) && !isAmongInvalid ? word : undefined;
}

/** Whether a character shows that the text is really written in the alphabet of this look-alike. */
function isNativeLike(codePoint: number, lookAlike: number): boolean {
  return codePoint > 0x7f && isNative(codePoint) && isLatin(codePoint) === isLatin(lookAlike);
}

/** No letter counts beyond the start of a comment or the end of a statement. */
function hasNativeNeighbour(bytes: Uint8Array, { start, end, odd }: Word): boolean {
  for (let at = start, count = 0; at > 0 && count < NATIVE_REACH && bytes[at - 1] !== LF; count++) {
    const codePoint = codePointBefore(bytes, at);
    if (isNativeLike(codePoint, odd[0])) return true;
    at -= byteLength(codePoint);
  }
  for (let at = end, count = 0; at < bytes.length && count < NATIVE_REACH; count++) {
    const codePoint = codePointAt(bytes, at, bytes.length);
    if (ENDS_NEIGHBOURHOOD.includes(codePoint)) break;
    if (isNativeLike(codePoint, odd[0])) return true;
    at += byteLength(codePoint);
  }
  return false;
}

export class LookAlikeWords {
  readonly #bytes: Uint8Array;
  readonly #places: Places;
  readonly #rules: DeceptiveRules;
  readonly #asciiWords: AsciiWords;
  readonly #nearby: NearbyText;

  constructor(bytes: Uint8Array, places: Places, rules: DeceptiveRules) {
    this.#bytes = bytes;
    this.#places = places;
    this.#rules = rules;
    this.#asciiWords = new AsciiWords(bytes);
    this.#nearby = new NearbyText(bytes);
  }

  sightingAt(at: number): Sighting | undefined {
    const word = wordAt(this.#bytes, at);
    if (!word || word.ascii.length < 2) return undefined;
    const severity = this.#judge(word, this.#places.settingAt(at));
    if (!severity) return undefined;
    const { start, end, odd, ascii } = word;
    const decoded = this.#original(word) ?? ascii;
    // The copy has no spare room, which counts when a window holds thousands.
    const codePoints = odd.length > 1 ? [...new Set(odd)] : odd.slice();
    return { code: "deceptive-text", rule: "look-alike", severity, start, end, codePoints, decoded };
  }

  #judge(word: Word, setting: Setting): Severity | undefined {
    const { odd, asciiLetters } = word;
    const letters = asciiLetters + odd.length;
    const areTwins = odd.every((codePoint) => lookAlikeOf(codePoint).isTwin);
    const clings = odd.some((codePoint) => traitsOf(codePoint) & CLINGS);
    if (asciiLetters === 0 && (clings || letters < FEWEST_LETTERS)) return undefined;
    const isNativeText = hasNativeNeighbour(this.#bytes, word);
    if (asciiLetters === 0 && isNativeText) return undefined;
    const isCode = setting === "code" && this.#places.mayBeProgram;
    // Random bytes make short mixed words too.
    if (this.#rules.hasBlankedBytes && (letters < FEWEST_SURE_LETTERS || !this.#original(word))) return undefined;
    if (letters < FEWEST_LETTERS) {
      return areTwins && isCode && !isNativeText ? "warning" : undefined;
    }

    if (isCode && areTwins && asciiLetters > 0 && !isNativeText) return "error";
    const mayBeAddress = asciiLetters > 0 ? !clings : areTwins;
    if (mayBeAddress && this.#isAddress(word)) return "error";
    if (this.#rules.kind === "translation") return undefined;
    if (areTwins && asciiLetters > 0) return this.#judgeMixed(word, setting, isNativeText);

    // A word in one script, or with letters that are only similar, misleads only beside the word that it copies.
    const isInPlace = isCode || (areTwins && this.#isCompared(word));
    const isLongEnough = areTwins || letters >= FEWEST_SURE_LETTERS || !odd.some(isGreekOrLatin);
    return isInPlace && isLongEnough && !isNativeText && this.#original(word) ? "error" : undefined;
  }

  /** Writers who switch keyboards mix scripts by accident, so text gets the benefit of the doubt and code does not. */
  #judgeMixed(word: Word, setting: Setting, isNativeText: boolean): Severity | undefined {
    const { mayBeProgram, language } = this.#places;
    if (setting === "code" && (mayBeProgram || language === undefined)) {
      return !isNativeText || this.#original(word) ? "error" : undefined;
    }
    if (this.#isCompared(word)) return "error";
    if (isNativeText || word.odd.length > word.asciiLetters) return undefined;
    const isWholeString = setting === "string" && this.#bytes[word.start - 1] === this.#bytes[word.end] &&
      this.#bytes[word.end] !== SPACE_BYTE;
    const isKey = setting === "string" &&
      AFTER_KEY.test(this.#nearby.after(word.end, ADDRESS_REACH));
    return isKey || ((isWholeString || setting === "code") && this.#original(word)) ? "error" : "warning";
  }

  #isAddress({ start, end }: Word): boolean {
    const bytes = this.#bytes;
    const before = this.#nearby.before(start, ADDRESS_REACH);
    if (BEFORE_PACKAGE.test(before) || (bytes[start - 1] !== SPACE_BYTE && BEFORE_HOST.test(before))) return true;
    const goesOn = bytes[end] === POINT || bytes[end] === MINUS;
    return goesOn && AFTER_HOST.test(this.#nearby.after(end, ADDRESS_REACH));
  }

  /** Whether the word starts a string that code compares something with. */
  #isCompared({ start }: Word): boolean {
    if (!QUOTES.includes(this.#bytes[start - 1])) return false;
    return BEFORE_COMPARED.test(this.#nearby.before(start, NATIVE_REACH));
  }

  /** The ASCII word that this one passes for, if the text has it. */
  #original({ ascii }: Word): string | undefined {
    return this.#asciiWords.like(ascii);
  }
}

function isLatin(codePoint: number): boolean {
  return codePoint < FIRST_AFTER_LATIN;
}

function isGreekOrLatin(codePoint: number): boolean {
  return codePoint <= LAST_GREEK;
}
