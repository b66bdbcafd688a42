// Carries one of a command's two streams through the filter.

import { Pacer } from "../../filter/pacer.ts";
import { isClosedPipe } from "../../system/errors.ts";
import { nextTurn } from "../../system/process.ts";
import type { Writer } from "../../system/stdio.ts";
import { decodeText, LF, NO_BYTES } from "../../unicode/utf8.ts";
import type { Filtering } from "./filtering.ts";
import type { Channel } from "./outlet.ts";

export class Pump {
  /** A chunk that has been read, and not yet filtered. */
  #waiting: Uint8Array | undefined;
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
    const { outlet, secrets } = this.#filtering;
    for (let read; !(read = await this.#reader.read()).done;) {
      const chunk = this.#waiting = read.value;
      // A secret may have been named on the other stream a moment earlier, so that stream gets its turn to arrive.
      if (secrets) await nextTurn();
      this.#guarded(() => {
        const ahead = other.#waiting;
        if (ahead) secrets?.learnFrom(decodeText(ahead.subarray(0, ahead.lastIndexOf(LF) + 1)));
        outlet.push(this.#channel, chunk, false);
      });
      this.#waiting = undefined;
      this.#pacer.saw(chunk.length);
    }
    this.#pacer.stop();
    this.#guarded(() => outlet.push(this.#channel, NO_BYTES, true));
  }

  /** The command then meets a closed pipe. */
  cancel(): Promise<void> {
    return this.#reader.cancel();
  }

  #guarded(action: () => void): void {
    try {
      action();
    } catch (error) {
      if (!isClosedPipe(error)) this.#filtering.fail(error);
      this.#filtering.outlet.discard(this.#channel.writer, false);
      this.cancel();
    }
  }
}
