/** Takes text that knows its line numbers. */
export interface TextSink {
  /** The next text starts this line, and does not continue the text before it. */
  jumpTo(line: number): void;
  add(bytes: Uint8Array, start: number, end: number, view?: DataView): void;
}

/** Hands chosen lines to a sink, and tells it where some were left out. */
export class LineFeed {
  readonly sink: TextSink;
  #expected = -1;

  constructor(sink: TextSink) {
    this.sink = sink;
  }

  put(line: number, bytes: Uint8Array, view: DataView | undefined, start: number, end: number): void {
    if (line !== this.#expected) this.sink.jumpTo(line);
    this.#expected = line + 1;
    this.sink.add(bytes, start, end, view);
  }

  restart(): void {
    this.#expected = -1;
  }
}
