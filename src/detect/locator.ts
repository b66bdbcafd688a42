import { countLineFeeds, lineStart, viewOf } from "../unicode/bytes/arrays.ts";
import { unitCount } from "../unicode/bytes/utf8.ts";

export interface Position {
  line: number;
  column: number;
}

/** Turns rising offsets in one window of text into lines and columns. */
export class Locator implements Position {
  line: number;
  column: number;
  readonly #bytes: Uint8Array;
  readonly #view: DataView;
  readonly #jumps: readonly number[];
  readonly #countsColumns: boolean;
  #offset: number;
  #nextJump = 0;

  /** `jumps` are pairs of an offset and the number of the line that starts there, where lines were left out. */
  constructor(
    bytes: Uint8Array,
    start: Position & { offset: number },
    jumps: readonly number[],
    countsColumns: boolean,
  ) {
    this.#bytes = bytes;
    this.#view = viewOf(bytes);
    this.#offset = start.offset;
    this.line = start.line;
    this.column = start.column;
    this.#jumps = jumps;
    this.#countsColumns = countsColumns;
  }

  /** If the caller knows the line there, it need not be counted. */
  moveTo(offset: number, knownLine?: number): void {
    for (; this.#nextJump < this.#jumps.length && this.#jumps[this.#nextJump] <= offset; this.#nextJump += 2) {
      this.#offset = this.#jumps[this.#nextJump];
      this.line = this.#jumps[this.#nextJump + 1];
      this.column = 1;
    }
    const lineFeeds = knownLine === undefined
      ? countLineFeeds(this.#view, this.#offset, offset)
      : knownLine - this.line;
    this.line += lineFeeds;
    if (this.#countsColumns) this.column = this.#columnAt(offset, lineFeeds);
    this.#offset = offset;
  }

  /** The position of a later offset, with no lines left out before it. */
  peek(offset: number): Position {
    const lineFeeds = countLineFeeds(this.#view, this.#offset, offset);
    return { line: this.line + lineFeeds, column: this.#columnAt(offset, lineFeeds) };
  }

  #columnAt(offset: number, lineFeeds: number): number {
    return lineFeeds > 0
      ? 1 + unitCount(this.#bytes, lineStart(this.#bytes, offset, this.#offset), offset)
      : this.column + unitCount(this.#bytes, this.#offset, offset);
  }
}
