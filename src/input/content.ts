// What a file holds. Its author picks both its name and its bytes, so neither alone keeps it from being read.

import BINARY_ENDINGS from "binary-extensions";
import { startsWith } from "../unicode/bytes/arrays.ts";
import { LF } from "../unicode/bytes/utf8.ts";
import { type Census, censusOf, looksBinary } from "./census.ts";
import { byteOrderMark } from "./decoding.ts";
import { baseName, endingOf, languageOf } from "./languages.ts";

/**
 * - `text` is read in full, and so is `unmarked-utf16`, whose NULs then block.
 * - `mixed` looks binary, but is not named so. Its lines of text are searched.
 * - `binary` is not read, and `utf32` cannot be.
 * - `utf16` has a byte-order mark, and `false-mark` is UTF-8 behind one. Both are read both ways.
 */
export type Content = "text" | "unmarked-utf16" | "mixed" | "binary" | "utf32" | "utf16" | "false-mark";

/** The library's list lacks compiled translations, which are full of right-to-left text. */
const COMPILED_TRANSLATIONS = ["mo", "gmo", "qm", "pak"];
const ENDINGS = new Set<string>([...BINARY_ENDINGS, ...COMPILED_TRANSLATIONS].map((ending) => ending.toLowerCase()));
const LIBRARY_VERSION = /(?<=\.so)(?:\.\d+)+$/;

/** TypeScript shares its ending with MPEG transport streams, whose packets all start with one byte. */
const MPEG_PACKET_LENGTH = 188;
const MPEG_PACKET_START = 0x47;
const FEWEST_INVALID_IN_ARCHIVE = 64;
const UTF16_SAMPLE_LENGTH = 65536;
// deno-lint-ignore no-control-regex
const NOT_IN_TEXT = /[\0-\x08\x0e-\x1a\x1c-\x1f\ufffd]/;

export function hasBinaryName(file: string): boolean {
  return ENDINGS.has(endingOf(baseName(file).replace(LIBRARY_VERSION, "")));
}

/** A file that is named as source is text, however many odd bytes it holds. */
export function hasSourceName(file: string): boolean {
  return languageOf(file) !== undefined;
}

function isMpegStream(start: Uint8Array, file: string): boolean {
  return /\.m?ts$/i.test(file) && [0, 1, 2].every((packet) => start[packet * MPEG_PACKET_LENGTH] === MPEG_PACKET_START);
}

function isUtf32(start: Uint8Array): boolean {
  return startsWith(start, 0, start.length, "\xff\xfe\0\0") || startsWith(start, 0, start.length, "\0\0\xfe\xff");
}

/** Whether the bytes are words or lines of text in UTF-16, in either byte order. */
function readsAsUtf16(start: Uint8Array): boolean {
  const sample = start.subarray(0, UTF16_SAMPLE_LENGTH);
  return ["utf-16le", "utf-16be"].some((encoding) => {
    const text = new TextDecoder(encoding).decode(sample, { stream: true });
    return /[\n -~]{2}|[\n ].*[\n ]/s.test(text) && !NOT_IN_TEXT.test(text);
  });
}

/** In UTF-16, an LF has a NUL beside it. */
function isUtf8AfterMark(body: Uint8Array): boolean {
  const census = censusOf(body);
  return body.includes(LF) && census.nuls === 0 && !looksBinary(census);
}

/** `census` is that of the file's `start`. */
export function contentOf(start: Uint8Array, census: Census, file: string): Content {
  if (census.controls === 0 && census.invalid === 0) return "text";
  if (isUtf32(start)) return hasBinaryName(file) ? "binary" : "utf32";
  const mark = byteOrderMark(start);
  if (mark && mark.encoding !== "utf-8") {
    if (isUtf8AfterMark(start.subarray(mark.length))) return "false-mark";
    if (!hasBinaryName(file) || readsAsUtf16(start)) return "utf16";
  }
  if (census.nuls > 1 && readsAsUtf16(start)) return "unmarked-utf16";
  if (hasSourceName(file) && !isMpegStream(start, file)) return "text";
  // A script is text too, unless it carries an archive.
  const isScript = startsWith(start, 0, start.length, "#!");
  if (isScript && census.invalid < FEWEST_INVALID_IN_ARCHIVE) return "text";
  if (!hasBinaryName(file)) return looksBinary(census) ? "mixed" : "text";

  // Some of those endings are also used for text, such as .snap and .dat, and controls alone do not disprove that.
  const isNoText = census.nuls + census.invalid > 0 && !isScript;
  if (looksBinary(census)) return isNoText ? "binary" : "mixed";
  return isNoText ? "mixed" : "text";
}
