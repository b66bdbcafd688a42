// Finds where a terminal sequence ends, a byte at a time. It follows ECMA-48 and the DEC parser, except that
// LF ends any sequence, and a control or non-ASCII byte ends one that is no string.

import { ESC, LF } from "../unicode/bytes/utf8.ts";
import { LONGEST_PARAMETERS } from "./styles.ts";

/** The byte belongs to the sequence, which goes on. */
export const INSIDE = 0;
/** The byte was the sequence's last. */
export const FINISHED = 1;
/** The same for a control sequence, such as a colour or a cursor move: see `parameters`. */
export const CONTROL_SEQUENCE = 2;
/** The sequence was left open, and the byte is not part of it. */
export const ABANDONED = 3;

const ESCAPE = 1, INTERMEDIATE = 2, CSI = 3, OSC = 4, OTHER_STRING = 5;
const BEL = 0x07, CAN = 0x18, SUB = 0x1a;

/** The state that follows `ESC` and this byte, or 0. A C1 control stands for `ESC` and its code less 0x40. */
function stateAfter(introducer: number): number {
  if (introducer === 0x5b) return CSI;
  if (introducer === 0x5d) return OSC;
  return introducer === 0x50 || introducer === 0x58 || introducer === 0x5e || introducer === 0x5f ? OTHER_STRING : 0;
}

export class SequenceReader {
  #state = 0;
  #previous = 0;
  readonly #parameters = new Uint8Array(LONGEST_PARAMETERS);
  #length = 0;

  get isOpen(): boolean {
    return this.#state !== 0;
  }

  get parameters(): string {
    return String.fromCharCode(...this.#parameters.subarray(0, this.#length));
  }

  /** Starts a sequence if this character starts one. */
  open(codePoint: number): boolean {
    this.#state = codePoint === ESC ? ESCAPE : codePoint >= 0x80 ? stateAfter(codePoint - 0x40) : 0;
    this.#length = this.#previous = 0;
    return this.isOpen;
  }

  read(byte: number): number {
    const outcome = this.#state >= OSC ? this.#readString(byte) : this.#readControl(byte);
    if (outcome !== INSIDE) this.#state = 0;
    return outcome;
  }

  #readString(byte: number): number {
    // The terminator `ESC \` is read as a sequence of its own.
    if (byte === LF || byte === ESC) return ABANDONED;
    const isC1Terminator = this.#previous === 0xc2 && byte === 0x9c;
    this.#previous = byte;
    return isC1Terminator || byte === CAN || byte === SUB || (byte === BEL && this.#state === OSC) ? FINISHED : INSIDE;
  }

  #readControl(byte: number): number {
    if (byte < 0x20 || byte > 0x7e) return ABANDONED;
    if (this.#state === CSI) {
      if (byte >= 0x40) return this.#length <= LONGEST_PARAMETERS ? CONTROL_SEQUENCE : FINISHED;
      if (this.#length < LONGEST_PARAMETERS) this.#parameters[this.#length] = byte;
      this.#length++;
      return INSIDE;
    }
    this.#state = byte < 0x30 ? INTERMEDIATE : this.#state === ESCAPE ? stateAfter(byte) : 0;
    return this.isOpen ? INSIDE : FINISHED;
  }
}
