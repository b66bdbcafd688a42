// Where filtered streams and our own lines go out. With `2>&1` they all meet, and must form no command there.

import type { Filter } from "../../filter/filter.ts";
import { stderr, stdout, type Writer } from "../../system/stdio.ts";
import { LF } from "../../unicode/utf8.ts";
import { say } from "../cli/messages.ts";

export class Outlet {
  readonly #midLine = new Set<Writer>();
  readonly #discarded = new Set<Writer>();
  #isSilent = false;
  #waiting: string[] = [];
  /** Who wrote last. */
  #last: { filter: Filter | undefined; writer: Writer } | undefined;

  push(filter: Filter, writer: Writer, chunk: Uint8Array, isLast: boolean): void {
    if (this.#last?.filter !== filter) filter.rewriter.assumeLineStart();
    filter.push(chunk, isLast, (output) => this.write(writer, output, filter));
  }

  write(writer: Writer, output: Uint8Array, filter?: Filter): void {
    const last = this.#last;
    if (last && last.filter !== filter && last.filter?.rewriter.endsInsideCommand) {
      this.#send(last.writer, Uint8Array.of(LF));
    }
    this.#last = { filter, writer };
    const firstLine = this.#waiting.length > 0 ? output.indexOf(LF) + 1 : 0;
    if (firstLine > 0) this.#send(writer, output.subarray(0, firstLine));
    if (firstLine < output.length) this.#send(writer, output.subarray(firstLine));
  }

  /** Writes no more to a writer that has failed. With `silences`, our own lines stop too. */
  discard(writer: Writer, silences: boolean): void {
    this.#discarded.add(writer);
    this.#isSilent = silences;
  }

  #send(writer: Writer, output: Uint8Array): void {
    if (this.#discarded.has(writer)) return;
    writer.write(output);
    if (output[output.length - 1] === LF) this.#midLine.delete(writer);
    else this.#midLine.add(writer);
    this.#release();
  }

  /** Prints one of our own lines, as soon as no output line is unfinished. */
  note(line: string): void {
    this.#waiting.push(line);
    this.#release();
  }

  #release(): void {
    if (this.#midLine.size === 0 && !this.#isSilent) this.#waiting.splice(0).forEach(say);
  }

  end(): void {
    const isMidLine = this.#midLine.has(stderr) || (this.#midLine.size > 0 && stdout.isTerminal && stderr.isTerminal);
    if (isMidLine && this.#waiting.length > 0 && !this.#isSilent) say("");
    this.#midLine.clear();
    this.#release();
  }
}
