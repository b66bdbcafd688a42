import { countLineFeeds, lineStart } from "../unicode/bytes/arrays.ts";
import { unitCount } from "../unicode/bytes/utf8.ts";

/** Turns rising offsets in a sliding window of text into lines and columns. */
export class Locator {
  line = 1;
  column = 1;
  #offset = 0;
  /** Pairs of an offset and the number of the line that starts there, where lines were left out. */
  #jumps: number[] = [];
  #nextJump = 0;
  readonly #countsColumns: boolean;

  constructor(countsColumns: boolean) {
    this.#countsColumns = countsColumns;
  }

  jump(offset: number, line: number): void {
    this.#jumps.push(offset, line);
  }

  get hasJumps(): boolean {
    return this.#jumps.length > 0;
  }

  moveTo(bytes: Uint8Array, view: DataView, offset: number, knownLine?: number): void {
    for (; this.#nextJump < this.#jumps.length && this.#jumps[this.#nextJump] <= offset; this.#nextJump += 2) {
      this.#offset = this.#jumps[this.#nextJump];
      this.line = this.#jumps[this.#nextJump + 1];
      this.column = 1;
    }
    const lineFeeds = knownLine === undefined ? countLineFeeds(view, this.#offset, offset) : knownLine - this.line;
    this.line += lineFeeds;
    if (this.#countsColumns) this.column = this.#columnAt(bytes, offset, lineFeeds);
    this.#offset = offset;
  }

  /** The line and column of a later offset, with no lines left out before it. */
  peek(bytes: Uint8Array, view: DataView, offset: number): [number, number] {
    const lineFeeds = countLineFeeds(view, this.#offset, offset);
    return [this.line + lineFeeds, this.#columnAt(bytes, offset, lineFeeds)];
  }

  #columnAt(bytes: Uint8Array, offset: number, lineFeeds: number): number {
    return lineFeeds > 0
      ? 1 + unitCount(bytes, lineStart(bytes, offset, this.#offset), offset)
      : this.column + unitCount(bytes, this.#offset, offset);
  }

  /** The window has lost its first `count` bytes. */
  slide(count: number): void {
    this.#offset -= count;
    this.#jumps = this.#jumps.slice(this.#nextJump).map((number, index) => index % 2 === 0 ? number - count : number);
    this.#nextJump = 0;
  }
}
