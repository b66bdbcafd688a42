// The stage that writes `***` over secrets, in the command that names them and wherever they come later.

import { withoutColours } from "../terminal/progress.ts";
import { styleLength } from "../terminal/styles.ts";
import { ByteBuffer } from "../unicode/bytes/byte_buffer.ts";
import { CR, decodeText, encodeText, LF } from "../unicode/bytes/utf8.ts";
import { MASKING_COMMAND, MASKING_WORD, MAY_GO_ON, type Secrets } from "./secrets.ts";
import type { Stage } from "./stage.ts";

export const MASK = "***";
/** Markdown would read the mask as a rule or as emphasis, so these look-alikes stand in for it until it is parsed. */
export const MASK_IN_MARKDOWN = "\u2217\ufe61\u2217";
/** A command's value waits for its line's end. */
const LONGEST_COMMAND = 2 ** 20;
/** How much of a line that has been passed on is kept, in case it is the start of a command. */
const LONGEST_OPENING = 1024;

function endOfLastLine(bytes: Uint8Array, floor: number): number {
  let end = bytes.length;
  while (end > floor && bytes[end - 1] !== LF && bytes[end - 1] !== CR) end--;
  return end > floor ? end : 0;
}

export class Masker implements Stage {
  readonly #secrets: Secrets;
  readonly #maskBytes: Uint8Array;
  /** The unfinished line as far as it matters, and then the new chunk. */
  readonly #input = new ByteBuffer();
  readonly #output = new ByteBuffer();
  /** How far the input has been searched for secrets, and how far it has been written or masked. */
  #searched = 0;
  #written = 0;
  #isMasking = false;
  #awaitsValue = false;

  constructor(secrets: Secrets, mask = MASK) {
    this.#secrets = secrets;
    this.#maskBytes = encodeText(mask);
  }

  push(chunk: Uint8Array, isLast: boolean): Uint8Array {
    const input = this.#input;
    input.append(chunk);
    this.#output.length = 0;
    const bytes = input.contents();
    const lineStart = isLast ? bytes.length : endOfLastLine(bytes, bytes.length - chunk.length);
    if (lineStart > 0) {
      this.#secrets.learnFrom(bytes.subarray(0, lineStart));
      this.#awaitsValue = false;
    }
    this.#awaitsValue ||= startsValue(decodeText(bytes.subarray(lineStart)));
    if (this.#awaitsValue && bytes.length - lineStart > LONGEST_COMMAND) {
      throw new RangeError(`a command to mask a secret is longer than ${LONGEST_COMMAND >> 20} MiB`);
    }
    // A note of the sequence remover has two bytes, which must stay together.
    const safeEnd = lineStart + Number(bytes[lineStart - 1] === CR && lineStart < bytes.length);
    this.#mask(bytes, this.#awaitsValue ? safeEnd : bytes.length, isLast || this.#awaitsValue);

    const keptFrom = this.#awaitsValue ? lineStart : Math.max(lineStart, bytes.length - LONGEST_OPENING);
    const dropped = Math.min(keptFrom, this.#searched);
    input.dropFirst(dropped);
    this.#searched -= dropped;
    this.#written -= dropped;
    return this.#output.contents();
  }

  #mask(bytes: Uint8Array, end: number, isFinal: boolean): void {
    const { starts } = this.#secrets;
    let at = starts ? this.#searched : Math.max(this.#searched, end);
    for (; at < end; at++) {
      if (at + 1 < end && !starts![bytes[at] << 8 | bytes[at + 1]]) continue;
      const length = this.#secrets.matchAt(bytes, at, end, isFinal);
      if (length === MAY_GO_ON) break;
      if (length === 0) continue;
      this.#copyUpTo(bytes, at);
      // Secrets that touch or overlap get one mask.
      if (!this.#isMasking) this.#output.append(this.#maskBytes);
      this.#isMasking = true;
      this.#copyStylesUpTo(bytes, at + length);
    }
    this.#copyUpTo(bytes, at);
    this.#searched = at;
  }

  /** Passes over masked bytes. A colour that starts or ends among them must still do so. */
  #copyStylesUpTo(bytes: Uint8Array, end: number): void {
    while (this.#written < end) {
      const style = styleLength(bytes, this.#written, end);
      if (style > 0) {
        this.#output.append(bytes, this.#written, this.#written + style);
      }
      this.#written += style || 1;
    }
  }

  #copyUpTo(bytes: Uint8Array, end: number): void {
    if (end <= this.#written) return;
    this.#output.append(bytes, this.#written, end);
    this.#written = end;
    this.#isMasking = false;
  }
}

/** A file's name or a decoded text, as our own lines and reports may show it. */
export function masked(text: string, secrets: Secrets | undefined): string {
  return secrets?.starts ? decodeText(new Masker(secrets).push(encodeText(text), true)) : text;
}

function startsValue(unfinishedLine: string): boolean {
  return MASKING_WORD.test(unfinishedLine) && MASKING_COMMAND.test(withoutColours(unfinishedLine));
}
