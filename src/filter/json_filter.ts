// `--as json`: a JSON document or JSON Lines in, the same values out as inert JSON.

import { escapeJson } from "../inert/json.ts";
import { JsonError, readJsonValue, skipSpace } from "../input/document/json_tokens.ts";
import { ByteBuffer } from "../unicode/bytes/byte_buffer.ts";
import { lineEnd } from "../unicode/bytes/arrays.ts";
import { decodeText, encodeText, validUtf8End } from "../unicode/bytes/utf8.ts";

/** The most bytes of a document, or of one of the JSON Lines. */
export const LARGEST_JSON = 64 * 2 ** 20;
const BATCH = 65536;

/** Writes one checked value as `JSON.stringify` would lay it out, but with its numbers and keys as they came. */
function layOut(text: string, isIndented: boolean, write: (json: string) => void): void {
  let json = "", depth = 0, isOpen = false;
  const lineBreak = () => isIndented ? `\n${"  ".repeat(depth)}` : "";
  readJsonValue(text, 0, (start, end) => {
    const token = text.slice(start, end);
    const closes = token === "}" || token === "]";
    if (closes) depth--;
    if (closes !== isOpen) json += lineBreak();
    isOpen = token === "{" || token === "[";
    if (isOpen) depth++;
    json += token[0] === '"' && token.includes("\\") ? JSON.stringify(JSON.parse(token)) : token;
    if (token === ",") json += lineBreak();
    if (token === ":" && isIndented) json += " ";
    if (json.length > BATCH) write(json), json = "";
  });
  write(`${json}\n`);
}

/** The source with its escapes decoded. An escaped line break becomes a space, so that lines keep their numbers. */
function withStringsDecoded(text: string): string {
  return text.replace(/\\r\\n|\\u[\da-fA-F]{4}|\\./g, (escape) => JSON.parse(`"${escape}"`).replace(/\r?\n/, " "));
}

export class JsonFilter {
  readonly #write: (bytes: Uint8Array) => void;
  readonly #scan: (bytes: Uint8Array) => void;
  readonly #input = new ByteBuffer();
  /** How much of the input is known to hold no LF that ends a value. */
  #searched = 0;
  #line = 1;
  #form: "unknown" | "document" | "lines" = "unknown";
  /** A first line that is a whole value, until more input shows whether it is a document. */
  #first: string | undefined;
  #batch = "";

  constructor(write: (bytes: Uint8Array) => void, scan: (bytes: Uint8Array) => void) {
    this.#write = write;
    this.#scan = scan;
  }

  /** Throws a `SyntaxError` that gives the place, or a `RangeError` past the size limit. */
  push(chunk: Uint8Array, isLast: boolean): void {
    const input = this.#input;
    input.append(chunk);
    try {
      let start = 0;
      for (
        let end;
        this.#form !== "document" && (end = lineEnd(input.view, this.#searched, input.length)) < input.length;
      ) {
        if (this.#take(start, end + 1, false)) start = end + 1;
        this.#searched = end + 1;
      }
      if (isLast) this.#finish(start);
      if (start > 0) input.dropFirst(start);
      this.#searched = input.length;
      if (input.length > LARGEST_JSON) {
        throw new RangeError(`a JSON value is larger than the limit of ${LARGEST_JSON >> 20} MiB`);
      }
    } finally {
      this.#flush();
    }
  }

  #finish(start: number): void {
    this.#take(start, this.#input.length, true);
    if (this.#first !== undefined) this.#emit(this.#first, true);
    else if (this.#form === "unknown") throw new SyntaxError("invalid JSON: the input is empty");
  }

  /** Returns false if these bytes only start a document. */
  #take(start: number, end: number, isLast: boolean): boolean {
    const bytes = this.#input.bytes.subarray(start, end);
    const text = decodeText(bytes);
    const isBlank = skipSpace(text, 0) === text.length;
    let tokensLength = 0;
    try {
      const valid = text.includes("\ufffd") ? validUtf8End(bytes) : bytes.length;
      if (valid < bytes.length) {
        throw new JsonError("a byte is not UTF-8 (see --encoding)", decodeText(bytes.subarray(0, valid)).length);
      }
      const rest = isBlank
        ? text.length
        : skipSpace(text, readJsonValue(text, 0, (from, to) => tokensLength += to - from));
      if (rest < text.length) throw new JsonError("more follows the value", rest);
    } catch (error) {
      if (!(error instanceof JsonError)) throw error;
      if (error.offset === text.length && !isLast && this.#form === "unknown" && this.#first === undefined) {
        this.#form = "document";
        return false;
      }
      this.#settleOnLines();
      const before = text.slice(0, Math.min(error.offset, text.trimEnd().length)).split("\n");
      throw new SyntaxError(
        `invalid JSON at line ${this.#line + before.length - 1}, column ${before.at(-1)!.length + 1}: ${error.problem}`,
      );
    }
    this.#line++;
    const hasEscapes = text.includes("\\");
    this.#scan(hasEscapes ? encodeText(withStringsDecoded(text)) : bytes);
    if (isBlank) return true;
    this.#settleOnLines();
    const isLaidOut = this.#form === "lines" && !hasEscapes && tokensLength === text.length - 1 && text.endsWith("\n");
    if (this.#form === "unknown") this.#first = text;
    else if (isLaidOut) this.#add(text);
    else this.#emit(text, this.#form === "document");
    return true;
  }

  #settleOnLines(): void {
    if (this.#first === undefined) return;
    this.#emit(this.#first, false);
    this.#first = undefined;
    this.#form = "lines";
  }

  #emit(text: string, isIndented: boolean): void {
    layOut(text, isIndented, (json) => this.#add(json));
  }

  #add(json: string): void {
    if ((this.#batch += json).length > BATCH) this.#flush();
  }

  #flush(): void {
    if (this.#batch !== "") this.#write(encodeText(escapeJson(this.#batch)));
    this.#batch = "";
  }
}
