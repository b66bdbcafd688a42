// Carries one of a command's two streams through the filter.

import { Pacer } from "../../filter/pacer.ts";
import { isClosedPipe } from "../../system/errors.ts";
import type { Writer } from "../../system/stdio.ts";
import { concat } from "../../unicode/bytes/arrays.ts";
import { LF, NO_BYTES } from "../../unicode/bytes/utf8.ts";
import type { Filtering } from "./filtering.ts";
import type { Channel } from "./outlet.ts";

/** How many chunks are read ahead. */
const MOST_WAITING = 32;
/** The read that is under way may have started too early. The one after it gets all that the pipe holds now. */
const READS_TO_CATCH_UP = 2;
const LONGEST_KEPT_LINE = 4096;

export class Pump {
  /** Chunks that have been read, and not yet filtered. */
  readonly #waiting: Uint8Array[] = [];
  #lastChunk = NO_BYTES;
  #mostWaiting = MOST_WAITING;
  #work: Promise<void> = Promise.resolve();
  #isReading = false;
  #hasEnded = false;
  #hasFailed = false;
  #onRead: (() => void) | undefined;
  readonly #reader: ReadableStreamDefaultReader<Uint8Array>;
  readonly #filtering: Filtering;
  readonly #channel: Channel;
  readonly #pacer: Pacer;

  constructor(stream: ReadableStream<Uint8Array>, filtering: Filtering, writer: Writer) {
    this.#reader = stream.getReader();
    this.#filtering = filtering;
    this.#channel = filtering.channel(undefined, writer);
    this.#pacer = new Pacer((pause) => this.#guarded(() => filtering.outlet.pause(this.#channel, pause)), true);
  }

  async run(other: Pump): Promise<void> {
    while (await this.#hasChunk()) {
      // Work on the other stream would use up the moment that it is given to catch up.
      this.#work = other.#work.then(() => this.#filterWaiting(other));
      await this.#work;
    }
    this.#pacer.stop();
    this.#guarded(() => this.#filtering.outlet.push(this.#channel, NO_BYTES, true));
  }

  async #filterWaiting(other: Pump): Promise<void> {
    const { outlet, secrets } = this.#filtering;
    const count = this.#waiting.length;
    // A secret may have been named on the other stream a moment earlier, so that stream is read up to now.
    if (secrets) await other.#catchUp();
    this.#guarded(() => secrets?.learnFrom(other.#linesAhead()));
    for (const chunk of this.#waiting.splice(0, count)) {
      this.#guarded(() => outlet.push(this.#channel, chunk, false));
      this.#lastChunk = chunk;
      this.#pacer.saw(chunk.length);
    }
    this.#mostWaiting = MOST_WAITING;
  }

  async #readAhead(): Promise<void> {
    if (this.#isReading) return;
    this.#isReading = true;
    while (!this.#hasEnded && this.#waiting.length < this.#mostWaiting) {
      const { value } = await this.#reader.read();
      if (value) this.#waiting.push(value);
      else this.#hasEnded = true;
      this.#onRead?.();
    }
    this.#isReading = false;
  }

  async #hasChunk(): Promise<boolean> {
    this.#readAhead();
    if (this.#waiting.length === 0 && !this.#hasEnded) await new Promise<void>((resolve) => this.#onRead = resolve);
    return this.#waiting.length > 0;
  }

  /** Resolves when what is in the pipe now has been read. */
  async #catchUp(): Promise<void> {
    this.#mostWaiting = Math.max(this.#mostWaiting, this.#waiting.length + READS_TO_CATCH_UP);
    this.#readAhead();
    // Only a timer makes the runtime look for input that is ready, and it may ring before that input is handed over.
    for (let read = 0; read < READS_TO_CATCH_UP && !this.#hasEnded; read++) {
      await new Promise((resolve) => setTimeout(resolve, 1));
    }
  }

  #linesAhead(): Uint8Array {
    if (this.#waiting.length === 0) return NO_BYTES;
    const bytes = concat([this.#lastChunk.subarray(-LONGEST_KEPT_LINE), ...this.#waiting]);
    return bytes.subarray(0, bytes.lastIndexOf(LF) + 1);
  }

  /** The command then meets a closed pipe. */
  cancel(): Promise<void> {
    return this.#reader.cancel();
  }

  #guarded(action: () => void): void {
    try {
      action();
    } catch (error) {
      // The chunks that were waiting are likely to meet the same error.
      if (!isClosedPipe(error) && !this.#hasFailed) this.#filtering.fail(error);
      this.#hasFailed = true;
      this.#filtering.outlet.discard(this.#channel.writer, false);
      this.cancel();
    }
  }
}
