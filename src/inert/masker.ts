// The stage that writes `***` over secrets, in the command that names them and wherever they come later.

import { withoutColours } from "../terminal/progress.ts";
import { ByteBuffer } from "../unicode/bytes/byte_buffer.ts";
import { CR, decodeText, LF } from "../unicode/bytes/utf8.ts";
import { MASKING_COMMAND, MASKING_WORD, MAY_GO_ON, type Secrets } from "./secrets.ts";
import type { Stage } from "./stage.ts";

const MASK = "***";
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
  /** The unfinished line as far as it matters, and then the new chunk. */
  readonly #input = new ByteBuffer();
  readonly #output = new ByteBuffer();
  /** How far the input has been searched for secrets, and how far it has been written or masked. */
  #searched = 0;
  #written = 0;
  #isMasking = false;
  #awaitsValue = false;

  constructor(secrets: Secrets) {
    this.#secrets = secrets;
  }

  push(chunk: Uint8Array, isLast: boolean): Uint8Array {
    const input = this.#input;
    input.append(chunk);
    this.#output.length = 0;
    const bytes = input.contents();
    const lineStart = isLast ? bytes.length : endOfLastLine(bytes, bytes.length - chunk.length);
    if (lineStart > 0) {
      this.#secrets.learnFrom(decodeText(bytes.subarray(0, lineStart)));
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
      if (!this.#isMasking) this.#output.appendAscii(MASK);
      this.#isMasking = true;
      this.#written = Math.max(this.#written, at + length);
    }
    this.#copyUpTo(bytes, at);
    this.#searched = at;
  }

  #copyUpTo(bytes: Uint8Array, end: number): void {
    if (end <= this.#written) return;
    this.#output.append(bytes, this.#written, end);
    this.#written = end;
    this.#isMasking = false;
  }
}

function startsValue(unfinishedLine: string): boolean {
  return MASKING_WORD.test(unfinishedLine) && MASKING_COMMAND.test(withoutColours(unfinishedLine));
}
