// A file's bytes to the UTF-8 that is scanned, whatever the file turns out to hold.

import { ByteBuffer } from "../unicode/bytes/byte_buffer.ts";
import { copyOf, prepend } from "../unicode/bytes/arrays.ts";
import { characterStart, codePointAt, CUT_OFF, NO_BYTES } from "../unicode/bytes/utf8.ts";
import { type Census, censusOf, looksBinary } from "./census.ts";
import { type Content, contentOf, hasSourceName } from "./content.ts";
import { byteOrderMark, Decoding, encodingNamed, invalidByteWarning } from "./decoding.ts";
import { guessIsDiff } from "./diff/guess.ts";
import { TextLines } from "./text_lines.ts";

export type TextListener = (text: Uint8Array, isLast: boolean) => void;

export interface FileTextOptions {
  file?: string | undefined;
  encoding?: string | undefined;
  input?: "auto" | "text" | "diff";
  onWarning?: ((message: string) => void) | undefined;
}

/** How much of a file is seen before it is judged. A binary such as EPS can start with megabytes of text. */
const START_LENGTH = 4 * 2 ** 20;
/** Source is text whatever follows, so only its encoding is in question. */
const SOURCE_START_LENGTH = 65536;
const UTF16_MARK_LENGTH = 2;

const WARNINGS: Partial<Record<Content, string>> = {
  "false-mark": "it starts with a UTF-16 byte-order mark, but looks like UTF-8, so it was read both ways",
  "unmarked-utf16": "it looks like UTF-16 without a byte-order mark; save it with one, or pass --encoding",
};

/** Where the last whole character ends. */
function wholeEnd(bytes: Uint8Array): number {
  for (let at = Math.max(0, bytes.length - 3); at < bytes.length; at++) {
    if (codePointAt(bytes, at, bytes.length) === CUT_OFF) return characterStart(bytes, at, bytes.length);
  }
  return bytes.length;
}

export class FileText {
  /** Known once the file's start has come. Text can still turn out to be `mixed`. */
  content: Content | undefined;
  /** Whether the text so far holds no NUL, and needs no other encoding than UTF-8 or marked UTF-16. */
  isPlainUnicode = true;
  readonly #options: FileTextOptions;
  readonly #onText: TextListener;
  readonly #onSecondReading: TextListener | undefined;
  readonly #decoding: Decoding;
  readonly #start = new ByteBuffer();
  #lines: TextLines | undefined;
  #held = NO_BYTES;
  #invalidBytes = 0;
  #isUtf8 = true;
  #hasWarnedOfInvalid = false;
  #mayTurnMixed = false;

  /** `onSecondReading` gets the less likely reading of a file that starts with a UTF-16 byte-order mark. */
  constructor(options: FileTextOptions, onText: TextListener, onSecondReading?: TextListener) {
    this.#options = options;
    this.#onText = onText;
    this.#onSecondReading = onSecondReading;
    this.#decoding = new Decoding(options.encoding, options.onWarning);
  }

  get isSkipped(): boolean {
    return this.content === "binary" || this.content === "utf32";
  }

  /** Returns false once the rest need not be read. */
  push(chunk: Uint8Array, isLast: boolean): boolean {
    if (this.isSkipped) return false;
    const isStart = this.content === undefined;
    const bytes = isStart ? this.#gatherStart(chunk, isLast) : prepend(this.#held, chunk);
    if (bytes === undefined) return true;
    const whole = bytes.subarray(0, isLast ? bytes.length : wholeEnd(bytes));
    this.#held = whole.length < bytes.length ? copyOf(bytes, whole.length) : NO_BYTES;

    const census = isStart || this.content === "text" ? censusOf(whole) : undefined;
    this.#invalidBytes += census?.invalid ?? 0;
    if (isStart) this.#judge(whole, census!);
    else if (census && this.#mayTurnMixed && looksBinary(census)) this.content = "mixed";
    if (this.content === "text") this.#noteOddBytes(census!);
    this.#read(whole, isStart, isLast);
    return !this.isSkipped;
  }

  #gatherStart(chunk: Uint8Array, isLast: boolean): Uint8Array | undefined {
    if (this.#start.length === 0 && isLast) return chunk;
    this.#start.append(chunk);
    const needed = hasSourceName(this.#options.file ?? "") ? SOURCE_START_LENGTH : START_LENGTH;
    return isLast || this.#start.length >= needed ? this.#start.contents() : undefined;
  }

  #judge(start: Uint8Array, census: Census): void {
    const { file = "", input, onWarning } = this.#options;
    const encoding = encodingNamed(this.#options.encoding);
    const isNamedUtf16 = encoding.startsWith("utf-16") && !byteOrderMark(start);
    // A diff that shows a binary's bytes is still a diff.
    const isDiff = input === "diff" || (input === "auto" && guessIsDiff(start, true));
    const isText = isNamedUtf16 || (isDiff && !byteOrderMark(start));
    this.content = isText ? "text" : contentOf(start, census, file);
    this.#isUtf8 = encoding === "utf-8";
    this.#mayTurnMixed = !isText && !hasSourceName(file);
    const warning = WARNINGS[this.content];
    if (warning) onWarning?.(warning);
  }

  #noteOddBytes({ nuls, firstInvalid }: Census): void {
    if (nuls > 0 || firstInvalid !== undefined) this.isPlainUnicode = false;
    if (firstInvalid === undefined || !this.#isUtf8 || this.#hasWarnedOfInvalid) return;
    this.#hasWarnedOfInvalid = true;
    this.#options.onWarning?.(invalidByteWarning(firstInvalid));
  }

  #linesOfText(bytes: Uint8Array, isLast: boolean): Uint8Array {
    return (this.#lines ??= new TextLines(this.#invalidBytes)).push(bytes, isLast);
  }

  #read(bytes: Uint8Array, isStart: boolean, isLast: boolean): void {
    const afterMark = isStart ? bytes.subarray(UTF16_MARK_LENGTH) : bytes;
    switch (this.content) {
      case "binary":
      case "utf32":
        return this.#onText(NO_BYTES, true);
      case "mixed":
        return this.#onText(this.#linesOfText(bytes, isLast), isLast);
      case "utf16":
        this.#onText(this.#decoding.push(bytes, isLast), isLast);
        return this.#onSecondReading?.(this.#linesOfText(afterMark, isLast), isLast);
      case "false-mark":
        this.#onText(afterMark, isLast);
        return this.#onSecondReading?.(this.#decoding.push(bytes, isLast), isLast);
      default:
        return this.#onText(this.#decoding.push(bytes, isLast), isLast);
    }
  }
}
