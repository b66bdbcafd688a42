// `--as json`: a JSON document or JSON Lines in, the same values out as inert JSON.

import { JsonError, JsonReader, skipSpace } from "../input/document/json_tokens.ts";
import { ByteBuffer } from "../unicode/bytes/byte_buffer.ts";
import { copyOf, countLineFeeds, lineEnd, lineStart } from "../unicode/bytes/arrays.ts";
import { decodeText, encodeText, LF, SPACE_BYTE, unitCount } from "../unicode/bytes/utf8.ts";
import type { JsonWriter } from "./json_writer.ts";

/** The most bytes of a document, or of one of the JSON Lines. */
export const LARGEST_JSON = 64 * 2 ** 20;

const ESCAPE = /\\r\\n|\\u[\da-fA-F]{4}|\\./g;
/** An escaped line break becomes a space, so that lines keep their numbers. */
const COMMON_ESCAPES: Record<string, string> = { "\\n": " ", "\\r\\n": " ", '\\"': '"', "\\\\": "\\", "\\t": "\t" };

function withStringsDecoded(json: Uint8Array): Uint8Array {
  const decode = (escape: string) => COMMON_ESCAPES[escape] ?? JSON.parse(`"${escape}"`).replace("\n", " ");
  return encodeText(decodeText(json).replace(ESCAPE, decode));
}

export class JsonFilter {
  readonly #writer: JsonWriter;
  readonly #scan: (bytes: Uint8Array) => void;
  readonly #reader = new JsonReader();
  readonly #input = new ByteBuffer();
  /** How much of the input holds values that have been taken, and whether they hold an escape. */
  #taken = 0;
  #hasEscapes = false;
  /** How much of the input is known to hold no LF that ends a value. */
  #searched = 0;
  #line = 1;
  #form: "unknown" | "document" | "lines" = "unknown";
  /** A first line that is a whole value, until more input shows whether it is a document. */
  #first: Uint8Array | undefined;

  constructor(writer: JsonWriter, scan: (bytes: Uint8Array) => void) {
    this.#writer = writer;
    this.#scan = scan;
  }

  /** Throws a `SyntaxError` that gives the place, or a `RangeError` past the size limit. */
  push(chunk: Uint8Array, isLast: boolean): void {
    const input = this.#input;
    input.append(chunk);
    try {
      while (this.#form !== "document") {
        this.#searched = lineEnd(input.view, this.#searched, input.length);
        if (this.#searched === input.length) break;
        this.#take(++this.#searched, false);
      }
      if (isLast) this.#finish();
    } finally {
      this.#passOn();
    }
    if (input.length > LARGEST_JSON) {
      throw new RangeError(`a JSON value is larger than the limit of ${LARGEST_JSON >> 20} MiB`);
    }
  }

  #passOn(): void {
    const taken = this.#input.bytes.subarray(0, this.#taken);
    this.#writer.flush();
    if (taken.length === 0) return;
    this.#scan(this.#hasEscapes ? withStringsDecoded(taken) : taken);
    this.#input.dropFirst(taken.length);
    this.#searched -= taken.length;
    this.#taken = 0;
    this.#hasEscapes = false;
  }

  #finish(): void {
    this.#take(this.#input.length, true);
    if (this.#first !== undefined) this.#writer.layOut(this.#first, 0, this.#first.length, true);
    else if (this.#form === "unknown") throw new SyntaxError("invalid JSON: the input is empty");
  }

  /** Takes the value that ends at `end`, unless those bytes only start a document. */
  #take(end: number, isLast: boolean): void {
    const { bytes, view } = this.#input;
    const start = this.#taken;
    const isBlank = skipSpace(bytes, start, end) === end;
    const valueEnd = isBlank ? end : this.#check(start, end, isLast);
    if (valueEnd === undefined) return;
    this.#line++;
    this.#taken = end;
    if (isBlank) return;

    const { hasEscapes, hasSpace } = this.#reader;
    this.#hasEscapes ||= hasEscapes;
    this.#settleOnLines();
    const isLaidOut = !hasEscapes && !hasSpace && valueEnd < end && bytes[valueEnd] === LF;
    if (this.#form === "unknown") this.#first = copyOf(bytes, start, end);
    else if (this.#form === "lines" && isLaidOut) this.#writer.copyLine(bytes, view, start, end);
    else this.#writer.layOut(bytes, start, end, this.#form === "document");
  }

  /** Where the value ends, or `undefined` if it goes on. */
  #check(start: number, end: number, isLast: boolean): number | undefined {
    const { bytes } = this.#input;
    try {
      const valueEnd = this.#reader.read(bytes, start, end);
      const rest = skipSpace(bytes, valueEnd, end);
      if (rest < end) throw new JsonError("more follows the value", rest);
      return valueEnd;
    } catch (error) {
      if (!(error instanceof JsonError)) throw error;
      if (error.offset === end && !isLast && this.#form === "unknown" && this.#first === undefined) {
        this.#form = "document";
        return undefined;
      }
      this.#settleOnLines();
      throw new SyntaxError(`invalid JSON at ${this.#placeOf(error.offset, end)}: ${error.problem}`);
    }
  }

  #placeOf(offset: number, end: number): string {
    const { bytes, view } = this.#input;
    let at = offset;
    // What is missing at the end belongs after the last token.
    while (offset === end && at > this.#taken && bytes[at - 1] <= SPACE_BYTE) at--;
    const line = this.#line + countLineFeeds(view, this.#taken, at);
    return `line ${line}, column ${unitCount(bytes, lineStart(bytes, at, this.#taken), at) + 1}`;
  }

  #settleOnLines(): void {
    if (this.#first === undefined) return;
    this.#writer.layOut(this.#first, 0, this.#first.length, false);
    this.#first = undefined;
    this.#form = "lines";
  }
}
