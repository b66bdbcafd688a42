// Cuts a server's output into messages, one a line, and hands on each as soon as it is whole.

import { ByteBuffer } from "../../unicode/bytes/byte_buffer.ts";
import { concat, lineEnd, viewOf } from "../../unicode/bytes/arrays.ts";
import { decodeText, encodeText, LF } from "../../unicode/bytes/utf8.ts";
import { skipSpace } from "../../input/document/json_tokens.ts";
import { isObject, parseExactly } from "../exact_json.ts";
import type { Terms } from "../inspection.ts";
import { MessageCleaner } from "./messages.ts";

export const LARGEST_MESSAGE = 16 * 2 ** 20;
/** Serialisers put the id first or last, so this much of each end of a refused line is searched for it. */
const END_LENGTH = 256;
const ID = String.raw`"id"\s*:\s*(-?(?:0|[1-9]\d*)|"[\w.:/-]*")`;
const VERSION = String.raw`"jsonrpc"\s*:\s*"2\.0"`;
const ID_FIRST = new RegExp(String.raw`^\s*\{\s*(?:${VERSION}\s*,\s*)?${ID}\s*,`);
const ID_LAST = new RegExp(String.raw`${ID}\s*(?:,\s*${VERSION}\s*)?\}\s*$`);
/** The id of a request is the server's own, and no call of the client waits under it. */
const IS_REQUEST = /^[^{]*\{[^{]*"method"\s*:/;
const ENDS_AS_REQUEST = /"method"\s*:\s*"[^"]*"[^{}]*\}\s*$/;
const PARSE_ERROR = -32700;
const INTERNAL_ERROR = -32603;

export class ServerOutput {
  readonly #write: (line: Uint8Array) => void;
  readonly #warn: (message: string) => void;
  readonly #cleaner: MessageCleaner;
  /** The line so far; or, once it is too long, its two ends. */
  readonly #line = new ByteBuffer();
  #isTooLong = false;

  constructor(terms: Terms, write: (line: Uint8Array) => void, warn: (message: string) => void) {
    this.#write = write;
    this.#warn = warn;
    this.#cleaner = new MessageCleaner(terms, warn);
  }

  push(chunk: Uint8Array): void {
    const view = viewOf(chunk);
    for (let start = 0, end; start < chunk.length; start = end) {
      end = Math.min(chunk.length, lineEnd(view, start, chunk.length) + 1);
      this.#gather(chunk.subarray(start, end));
      if (chunk[end - 1] === LF) this.end();
    }
  }

  /** Takes the line so far as whole. */
  end(): void {
    const line = this.#line.contents();
    if (this.#isTooLong) this.#refuse(line, INTERNAL_ERROR, `is larger than the limit of ${LARGEST_MESSAGE >> 20} MiB`);
    else if (skipSpace(line, 0, line.length) < line.length) this.#take(line);
    this.#line.length = 0;
    this.#isTooLong = false;
  }

  #gather(bytes: Uint8Array): void {
    const line = this.#line;
    line.append(bytes);
    this.#isTooLong ||= line.length > LARGEST_MESSAGE;
    if (!this.#isTooLong) return;
    const ends = concat([line.bytes.subarray(0, END_LENGTH), line.contents().subarray(-END_LENGTH)]);
    line.length = 0;
    line.append(ends);
  }

  #take(line: Uint8Array): void {
    let parsed;
    try {
      parsed = parseExactly(line);
    } catch (error) {
      return this.#refuse(line, PARSE_ERROR, `cannot be read as JSON (${(error as Error).message})`);
    }
    // One version of the protocol allowed a list of messages.
    const messages = [parsed.value].flat();
    if (!messages.every(isObject)) return this.#refuse(line, PARSE_ERROR, "is no JSON-RPC message");
    const hasChanged = messages.filter((message) => this.#cleaner.clean(message)).length > 0;
    this.#write(hasChanged || parsed.repeatsKeys ? encodeText(`${JSON.stringify(parsed.value)}\n`) : line);
  }

  #refuse(line: Uint8Array, code: number, problem: string): void {
    const head = decodeText(line.subarray(0, END_LENGTH));
    const tail = decodeText(line.subarray(-END_LENGTH));
    const found = ID_FIRST.exec(head) ?? ID_LAST.exec(tail);
    const id = found && !IS_REQUEST.test(head) && !ENDS_AS_REQUEST.test(tail) ? found[1] : "null";
    const message = `a line from the server ${problem}, so it was not passed on`;
    this.#warn(message);
    const error = JSON.stringify({ code, message: `quorum-inert: ${message}` });
    this.#write(encodeText(`{"jsonrpc":"2.0","id":${id},"error":${error}}\n`));
  }
}
