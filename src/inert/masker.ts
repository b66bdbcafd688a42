// The stage that reads masking commands, and covers their values there and wherever they come later.

import { withoutColours } from "../terminal/progress.ts";
import { ByteBuffer } from "../unicode/bytes/byte_buffer.ts";
import { CR, decodeText, LF } from "../unicode/bytes/utf8.ts";
import { SecretCover } from "./secret_cover.ts";
import { MASKING_COMMAND, MASKING_WORD, type Secrets } from "./secrets.ts";
import type { Stage } from "./stage.ts";

/** A command's value waits for its line's end. */
const LONGEST_COMMAND = 2 ** 20;
/** How much of a line that has been passed on is kept, in case it is the start of a command. */
const LONGEST_OPENING = 1024;

function endOfLastLine(bytes: Uint8Array, floor: number): number {
  let end = bytes.length;
  while (end > floor && bytes[end - 1] !== LF && bytes[end - 1] !== CR) end--;
  return end > floor ? end : 0;
}

function startsValue(unfinishedLine: string): boolean {
  return MASKING_WORD.test(unfinishedLine) && MASKING_COMMAND.test(withoutColours(unfinishedLine));
}

export class Masker implements Stage {
  readonly #secrets: Secrets;
  readonly #cover: SecretCover;
  /** The unfinished line as far as it matters, and then the new chunk. */
  readonly #input = new ByteBuffer();
  /** How much of that has been passed on, and how much is no longer needed. */
  #passed = 0;
  #spent = 0;
  #awaitsValue = false;

  constructor(secrets: Secrets, mask?: string) {
    this.#secrets = secrets;
    this.#cover = new SecretCover(secrets, mask);
  }

  push(chunk: Uint8Array, isLast: boolean): Uint8Array {
    // The last output may have been a view of these bytes, so they could not be dropped then.
    this.#input.dropFirst(this.#spent);
    const start = this.#passed - this.#spent;
    this.#passed = start;
    this.#spent = 0;
    this.#input.append(chunk);
    const bytes = this.#input.contents();
    const lineStart = isLast ? bytes.length : endOfLastLine(bytes, bytes.length - chunk.length);
    this.#readCommands(bytes, lineStart);

    // In readable output, a CR and the byte after it tell of a cursor move, and must stay together.
    const safeEnd = lineStart + Number(bytes[lineStart - 1] === CR && lineStart < bytes.length);
    this.#passed = this.#awaitsValue ? Math.max(start, safeEnd) : bytes.length;
    this.#spent = this.#awaitsValue ? lineStart : Math.max(lineStart, bytes.length - LONGEST_OPENING);
    return this.#cover.push(bytes.subarray(start, this.#passed), isLast || this.#awaitsValue);
  }

  #readCommands(bytes: Uint8Array, lineStart: number): void {
    if (lineStart > 0) {
      this.#secrets.learnFrom(bytes.subarray(0, lineStart));
      this.#awaitsValue = false;
    }
    this.#awaitsValue ||= startsValue(decodeText(bytes.subarray(lineStart)));
    if (this.#awaitsValue && bytes.length - lineStart > LONGEST_COMMAND) {
      throw new RangeError(`a command to mask a secret is longer than ${LONGEST_COMMAND >> 20} MiB`);
    }
  }
}
