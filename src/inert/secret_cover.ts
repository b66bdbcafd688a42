// The stage that writes `***` over the secrets that are known.

import { styleLength } from "../terminal/styles.ts";
import { ByteBuffer } from "../unicode/bytes/byte_buffer.ts";
import { decodeText, encodeText, LF } from "../unicode/bytes/utf8.ts";
import { DisguisedText, SHORTEST_WRAPPED_LINE } from "./secret_disguises.ts";
import { MAY_GO_ON, type Secrets } from "./secrets.ts";
import type { Stage } from "./stage.ts";

export const MASK = "***";
/** Markdown would read the mask as a rule or as emphasis, so these look-alikes stand in for it until it is parsed. */
export const MASK_IN_MARKDOWN = "\u2217\ufe61\u2217";

export class SecretCover implements Stage {
  readonly #secrets: Secrets;
  readonly #maskBytes: Uint8Array;
  /** Enough earlier text to tell wrapped base64, what may be the start of a secret, and then the new chunk. */
  readonly #input = new ByteBuffer();
  readonly #output = new ByteBuffer();
  /** How far the input has been searched for secrets, and how far it has been written or masked. */
  #searched = 0;
  #written = 0;
  #isMasking = false;

  constructor(secrets: Secrets, mask: string = MASK) {
    this.#secrets = secrets;
    this.#maskBytes = encodeText(mask);
  }

  /** With `isFinal`, nothing is held back. More text may still follow. */
  push(chunk: Uint8Array, isFinal: boolean): Uint8Array {
    const { starts } = this.#secrets;
    if (!starts) return chunk;
    this.#input.append(chunk);
    this.#output.length = 0;
    this.#mask(this.#input.contents(), starts, isFinal);
    const dropped = Math.max(0, this.#searched - SHORTEST_WRAPPED_LINE);
    this.#input.dropFirst(dropped);
    this.#searched -= dropped;
    this.#written -= dropped;
    return this.#output.contents();
  }

  #mask(bytes: Uint8Array, starts: Uint8Array, isFinal: boolean): void {
    const end = bytes.length;
    const text = new DisguisedText(bytes);
    let at = this.#searched;
    for (; at < end; at++) {
      if (at + 1 < end && !starts[bytes[at] << 8 | bytes[at + 1]]) continue;
      const length = this.#secrets.matchAt(text, at, isFinal);
      if (length === MAY_GO_ON) break;
      if (length === 0) continue;
      this.#copyUpTo(bytes, at);
      // Secrets that touch or overlap get one mask.
      if (!this.#isMasking) this.#output.append(this.#maskBytes);
      this.#isMasking = true;
      this.#copyLayoutUpTo(bytes, at + length);
    }
    this.#copyUpTo(bytes, at);
    this.#searched = at;
  }

  /** Passes over masked bytes. A colour or a line that starts or ends among them must still do so. */
  #copyLayoutUpTo(bytes: Uint8Array, end: number): void {
    while (this.#written < end) {
      const kept = bytes[this.#written] === LF ? 1 : styleLength(bytes, this.#written, end);
      if (kept > 0) this.#output.append(bytes, this.#written, this.#written + kept);
      this.#written += kept || 1;
    }
  }

  #copyUpTo(bytes: Uint8Array, end: number): void {
    if (end <= this.#written) return;
    this.#output.append(bytes, this.#written, end);
    this.#written = end;
    this.#isMasking = false;
  }
}

/** A text as our own lines and reports may show it. If it has been cut, an end that may start a secret is left out. */
export function masked(text: string, secrets: Secrets | undefined, isWhole = true): string {
  return secrets?.starts ? decodeText(new SecretCover(secrets).push(encodeText(text), isWhole)) : text;
}
