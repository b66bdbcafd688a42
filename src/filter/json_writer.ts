// Writes checked JSON as `JSON.stringify` would lay it out, but inert, and with its numbers and keys as they came.

import { escapeJson } from "../inert/json.ts";
import { masked } from "../inert/secret_cover.ts";
import { Rewriter } from "../inert/rewriter.ts";
import { MASKING_WORD, type Secrets } from "../inert/secrets.ts";
import { isCloser, isOpener, JsonReader } from "../input/document/json_tokens.ts";
import { BACKSLASH, COLON, COMMA, QUOTE } from "../unicode/bytes/ascii.ts";
import { ByteBuffer } from "../unicode/bytes/byte_buffer.ts";
import { decodeText, encodeText, LF, SPACE_BYTE } from "../unicode/bytes/utf8.ts";

const BATCH = 65536;
/** What follows the backslash in the escapes that `JSON.stringify` may write in another way. */
const RESPELT = [..."u/"].map((character) => character.charCodeAt(0));

function mayBeRespelt(bytes: Uint8Array, start: number, end: number): boolean {
  for (let at = start; at < end; at++) {
    if (bytes[at] === BACKSLASH && RESPELT.includes(bytes[++at])) return true;
  }
  return false;
}

export class JsonWriter {
  readonly #write: (bytes: Uint8Array) => void;
  readonly #secrets: Secrets | undefined;
  readonly #reader = new JsonReader();
  readonly #rewriter = new Rewriter();
  readonly #batch = new ByteBuffer();

  constructor(write: (bytes: Uint8Array) => void, secrets?: Secrets) {
    this.#write = write;
    this.#secrets = secrets;
  }

  /** Takes a line that needs no other layout, with its LF. */
  copyLine(bytes: Uint8Array, view: DataView, start: number, end: number): void {
    if (this.#secretsIn(bytes, start, end)) return this.layOut(bytes, start, end, false);
    this.#batch.append(bytes, start, end, view);
    if (this.#batch.length > BATCH) this.flush();
  }

  layOut(bytes: Uint8Array, start: number, end: number, isIndented: boolean): void {
    const batch = this.#batch;
    const secrets = this.#secretsIn(bytes, start, end);
    let depth = 0;
    let isOpen = false;
    this.#reader.read(bytes, start, end, (from, to) => {
      const first = bytes[from];
      if (isCloser(first)) depth--;
      // An empty object or array stays on its line.
      if (isIndented && isCloser(first) !== isOpen) this.#breakLine(depth);
      isOpen = isOpener(first);
      if (isOpen) depth++;
      const isRewritten = first === QUOTE && (secrets || (this.#reader.hasEscapes && mayBeRespelt(bytes, from, to)));
      if (isRewritten) batch.append(rewrittenString(bytes.subarray(from, to), secrets));
      else batch.append(bytes, from, to);
      if (isIndented && first === COMMA) this.#breakLine(depth);
      if (isIndented && first === COLON) batch.appendByte(SPACE_BYTE);
      if (batch.length > BATCH) this.flush();
    });
    batch.appendByte(LF);
  }

  flush(): void {
    const json = this.#batch.contents();
    this.#batch.length = 0;
    if (json.length > 0) this.#write(this.#isInert(json) ? json : encodeText(escapeJson(decodeText(json))));
  }

  /** The rewriter only ever makes text longer, and is much faster than escaping. */
  #isInert(json: Uint8Array): boolean {
    this.#rewriter.assumeLineStart();
    return json.length < 2 * BATCH && this.#rewriter.push(json, true).length === json.length;
  }

  #breakLine(depth: number): void {
    this.#batch.appendAscii(`\n${"  ".repeat(depth)}`);
  }

  /** The secrets, if this value can name or hold one. */
  #secretsIn(bytes: Uint8Array, start: number, end: number): Secrets | undefined {
    const secrets = this.#secrets;
    if (!secrets || secrets.starts) return secrets;
    return MASKING_WORD.test(decodeText(bytes.subarray(start, end))) ? secrets : undefined;
  }
}

function rewrittenString(token: Uint8Array, secrets: Secrets | undefined): Uint8Array {
  const value: string = JSON.parse(decodeText(token));
  secrets?.learnFrom(encodeText(value));
  return encodeText(JSON.stringify(masked(value, secrets)));
}
