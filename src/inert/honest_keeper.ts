// A stage of readable output: keeps emoji and the characters that a script needs, and labels the other hidden ones.

import { lineCharacters } from "../terminal/line_characters.ts";
import { ByteBuffer } from "../unicode/bytes/byte_buffer.ts";
import { lineEnd, lineStart } from "../unicode/bytes/arrays.ts";
import { isPaired } from "../unicode/direction.ts";
import { isHidden, isSurrogate } from "../unicode/hidden.ts";
import { isExempt, isSettled, judgeLine, type Leniency, maySettleEarly, PASS } from "../unicode/honest.ts";
import { LONGEST_SEQUENCE } from "../unicode/sequences.ts";
import { byteLength, codePointAt, CUT_OFF } from "../unicode/bytes/utf8.ts";
import { label } from "./labels.ts";
import type { Stage } from "./stage.ts";

/** A long line is judged in windows that start this many bytes apart, which bounds what is held back. */
const WINDOW_STEP = 16384;
/** Each window sees this much beyond the part that it decides. */
const WINDOW_MARGIN = 512;
const EMOJI_REACH = LONGEST_SEQUENCE * 4;

export class HonestKeeper implements Stage {
  readonly #leniency: Leniency;
  readonly #isFromString: boolean;
  /** The current window and what follows it. */
  readonly #input = new ByteBuffer();
  readonly #output = new ByteBuffer();
  #windowStart = 0;
  #isPastFirstWindow = false;
  #written = 0;

  constructor(leniency: Leniency, isFromString: boolean) {
    this.#leniency = leniency;
    this.#isFromString = isFromString;
  }

  push(chunk: Uint8Array, isLast: boolean): Uint8Array {
    const input = this.#input;
    input.dropFirst(this.#windowStart);
    this.#written -= this.#windowStart;
    this.#windowStart = this.#output.length = 0;
    input.append(chunk);

    do {
      this.#copyTo(this.#nextDoubt(isLast));
    } while (this.#written < input.length && this.#decide(isLast));
    return this.#output.contents();
  }

  #isInDoubt(codePoint: number): boolean {
    return codePoint > 0x7f && isHidden(codePoint) && (this.#isFromString || !isSurrogate(codePoint));
  }

  /** The next hidden or unfinished character above ASCII, or the end. */
  #nextDoubt(isLast: boolean): number {
    const { bytes, view, length } = this.#input;
    for (let at = this.#written; at < length;) {
      while (at + 4 < length && (view.getInt32(at) & 0x80808080) === 0) at += 4;
      const codePoint = codePointAt(bytes, at, length);
      if (this.#isInDoubt(codePoint) || (codePoint === CUT_OFF && !isLast)) return at;
      at += byteLength(codePoint);
    }
    return length;
  }

  #copyTo(end: number): void {
    this.#output.append(this.#input.bytes, this.#written, end);
    const start = lineStart(this.#input.bytes, end, this.#written);
    if (start > this.#written) {
      this.#windowStart = start;
      this.#isPastFirstWindow = false;
    }
    while (end - this.#windowStart >= WINDOW_STEP + WINDOW_MARGIN) {
      this.#windowStart += WINDOW_STEP;
      this.#isPastFirstWindow = true;
    }
    this.#written = end;
  }

  /** Writes the character in doubt, unless its verdict needs text that has not come yet. */
  #decide(isLast: boolean): boolean {
    const { bytes, view, length } = this.#input;
    const at = this.#written;
    const decidesUpTo = this.#windowStart + WINDOW_STEP + WINDOW_MARGIN;
    const windowEnd = lineEnd(view, at, Math.min(length, decidesUpTo + WINDOW_MARGIN));
    const isLineOpen = windowEnd === length && !isLast;
    if (isLineOpen && this.#keepEmoji()) return true;
    if (isLineOpen && !maySettleEarly(codePointAt(bytes, at, length))) return false;
    // An opener must not be kept if its closer may lie in another window.
    const isWholeLine = windowEnd < decidesUpTo && !this.#isPastFirstWindow;

    const { codePoints, offsets } = lineCharacters(bytes, this.#windowStart, windowEnd, true);
    const verdicts = judgeLine(codePoints, this.#leniency);
    for (let index = offsets.indexOf(at); index < offsets.length && offsets[index] < decidesUpTo; index++) {
      if (!this.#isInDoubt(codePoints[index])) continue;
      if (isLineOpen && !isSettled(codePoints, index)) break;
      const end = offsets[index] + byteLength(codePoints[index]);
      const stays = verdicts[index] === PASS && (isWholeLine || !isPaired(codePoints[index]));
      this.#copyTo(stays ? end : offsets[index]);
      if (!stays) this.#output.appendAscii(label(codePoints[index]));
      this.#written = end;
    }
    return this.#written > at;
  }

  #keepEmoji(): boolean {
    const { bytes, length } = this.#input;
    const at = this.#written;
    const start = Math.max(this.#windowStart, at - EMOJI_REACH);
    const { codePoints, offsets } = lineCharacters(bytes, start, Math.min(length, at + EMOJI_REACH), true);
    const index = offsets.indexOf(at);
    if (!isExempt(codePoints, index, this.#leniency)) return false;
    this.#copyTo(at + byteLength(codePoints[index]));
    return true;
  }
}
