import { lineEnd } from "../../unicode/bytes/arrays.ts";
import { BACKTICK, TILDE } from "../../unicode/bytes/ascii.ts";
import { decodeText } from "../../unicode/bytes/utf8.ts";

const FENCE = /^(?:[\s>]|[-*+] |\d+[.)] )*(`{3,}(?!.*`)|~{3,})(.*)/;
const LONGEST_FENCE_LINE = 256;

/** All that is needed to go on from where another reader stopped. */
export interface FenceState {
  offset: number;
  isAtLineStart: boolean;
  opener: string;
}

export const NO_FENCE: FenceState = { offset: 0, isAtLineStart: true, opener: "" };

/** Follows the fenced code blocks of a Markdown text that is read once, from its start. */
export class Fences {
  /** How far the text has been read. */
  offset: number;
  #isAtLineStart: boolean;
  #opener: string;

  constructor({ offset, isAtLineStart, opener }: FenceState = NO_FENCE) {
    this.offset = offset;
    this.#isAtLineStart = isAtLineStart;
    this.#opener = opener;
  }

  get state(): FenceState {
    return { offset: this.offset, isAtLineStart: this.#isAtLineStart, opener: this.#opener };
  }

  get isOpen(): boolean {
    return this.#opener !== "";
  }

  /** Whether the line that holds `offset` is code. Offsets must not go back. */
  isCodeAt(bytes: Uint8Array, view: DataView, offset: number): boolean {
    while (this.offset <= offset && this.offset < bytes.length) {
      const end = lineEnd(view, this.offset, bytes.length);
      if (this.#isAtLineStart) this.#read(bytes.subarray(this.offset, Math.min(end, this.offset + LONGEST_FENCE_LINE)));
      this.#isAtLineStart = end < bytes.length;
      this.offset = Math.min(end + 1, bytes.length);
    }
    return this.isOpen;
  }

  #read(line: Uint8Array): void {
    if (line.includes(BACKTICK) || line.includes(TILDE)) this.readLine(decodeText(line));
  }

  readLine(line: string): void {
    const [, fence, info] = FENCE.exec(line.slice(0, LONGEST_FENCE_LINE)) ?? [];
    if (!fence) return;
    if (this.#opener === "") this.#opener = fence;
    else if (fence.startsWith(this.#opener) && info.trim() === "") this.#opener = "";
  }
}
