// Where filtered streams and our own lines go out. With `2>&1` they all meet, and must form no command there.
// One rule sees to that: no line of a file or terminal holds text from two sources.

import type { Filter } from "../../filter/filter.ts";
import type { Pause } from "../../filter/pacer.ts";
import type { Rewriter } from "../../inert/rewriter.ts";
import type { Writer } from "../../system/stdio.ts";
import { LF } from "../../unicode/bytes/utf8.ts";
import { say } from "../cli/messages.ts";

/** One input on its way out. */
export interface Channel {
  filter: Filter;
  rewriter: Rewriter;
  writer: Writer;
}

const LINE_END = Uint8Array.of(LF);

export class Outlet {
  readonly #errors: Writer;
  readonly #areMerged: () => boolean;
  /** The writers that are in the middle of a line. */
  readonly #midLine = new Set<Writer>();
  /** Those whose line we had to end, so that their own line end is not needed. */
  readonly #cutShort = new Set<Writer>();
  readonly #discarded = new Set<Writer>();
  #isSilent = false;
  #waiting: string[] = [];
  #lastChannel: Channel | undefined;

  /** `errors` takes our own lines. `areMerged` says whether it leads to the same place as the other writer. */
  constructor(errors: Writer, areMerged: () => boolean) {
    this.#errors = errors;
    this.#areMerged = areMerged;
  }

  push(channel: Channel, chunk: Uint8Array, isLast: boolean): void {
    channel.filter.push(chunk, isLast, this.#outputOf(channel));
  }

  pause(channel: Channel, pause: Pause): void {
    channel.filter.pause(pause, this.#outputOf(channel));
  }

  #outputOf(channel: Channel): (output: Uint8Array) => void {
    if (this.#lastChannel !== channel) channel.rewriter.assumeLineStart();
    return (output) => {
      // Files are joined as `cat` joins them, unless one ends in the start of a command.
      const last = this.#lastChannel;
      if (last !== channel && last?.writer === channel.writer && last.rewriter.endsInsideCommand) {
        this.#send(channel.writer, LINE_END);
      }
      this.#lastChannel = channel;
      this.write(channel.writer, output);
    };
  }

  write(writer: Writer, output: Uint8Array): void {
    if (this.#cutShort.delete(writer) && output[0] === LF) output = output.subarray(1);
    for (const other of this.#midLine) {
      if (other === writer || !this.#areMerged()) continue;
      this.#send(other, LINE_END);
      this.#cutShort.add(other);
    }
    const firstLine = this.#waiting.length > 0 ? output.indexOf(LF) + 1 : 0;
    if (firstLine > 0) this.#send(writer, output.subarray(0, firstLine));
    if (firstLine < output.length) this.#send(writer, output.subarray(firstLine));
  }

  /** Writes no more to a writer that has failed. With `silences`, our own lines stop too. */
  discard(writer: Writer, silences: boolean): void {
    this.#discarded.add(writer);
    this.#midLine.delete(writer);
    this.#isSilent = silences;
  }

  #send(writer: Writer, output: Uint8Array): void {
    if (this.#discarded.has(writer)) return;
    writer.write(output);
    if (output[output.length - 1] === LF) this.#midLine.delete(writer);
    else this.#midLine.add(writer);
    this.#release();
  }

  /** Prints one of our own lines, as soon as it would not land in the middle of another. */
  note(line: string): void {
    this.#waiting.push(line);
    this.#release();
  }

  get #isStderrMidLine(): boolean {
    return this.#midLine.has(this.#errors) || (this.#midLine.size > 0 && this.#areMerged());
  }

  #release(): void {
    if (this.#waiting.length > 0 && !this.#isSilent && !this.#isStderrMidLine) {
      for (const line of this.#waiting.splice(0)) say(line, this.#errors);
    }
  }

  end(): void {
    if (this.#waiting.length > 0 && !this.#isSilent && this.#isStderrMidLine) say("", this.#errors);
    this.#midLine.clear();
    this.#release();
  }
}
