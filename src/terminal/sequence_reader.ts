// Finds where a terminal sequence ends, a byte at a time. It follows ECMA-48 and the DEC parser, except that
// LF ends any sequence, and a control or non-ASCII byte ends one that is no string.

import { toBinary } from "../unicode/bytes/arrays.ts";
import { OPENING_BRACKET, TILDE } from "../unicode/bytes/ascii.ts";
import { ESC, LF, SPACE_BYTE } from "../unicode/bytes/utf8.ts";
import { FIRST_FINAL_BYTE, LONGEST_PARAMETERS } from "./styles.ts";

/** The byte belongs to the sequence, which goes on. */
export const INSIDE = 0;
/** The byte was the sequence's last. */
export const FINISHED = 1;
/** The same for a control sequence, such as a colour or a cursor move: see `parameters`. */
export const CONTROL_SEQUENCE = 2;
/** The sequence was left open, and the byte is not part of it. */
export const ABANDONED = 3;

const CLOSED = 0;
const ESCAPE = 1;
const INTERMEDIATE = 2;
const CSI = 3;
const OSC = 4;
const OTHER_STRING = 5;
const BEL = 0x07;
const CAN = 0x18;
const SUB = 0x1a;
const OSC_INTRODUCER = "]".charCodeAt(0);
/** Those of DCS, SOS, PM and APC. */
const STRING_INTRODUCERS = [..."PX^_"].map((sign) => sign.charCodeAt(0));
/** A C1 control stands for `ESC` and its own code less this. */
const C1_DISTANCE = 0x40;
/** The C1 control that ends a string, in UTF-8. */
const TERMINATOR = [0xc2, 0x9c];
const FIRST_PARAMETER_BYTE = 0x30;

/** The state that follows `ESC` and this byte. */
function stateAfter(introducer: number): number {
  if (introducer === OPENING_BRACKET) return CSI;
  if (introducer === OSC_INTRODUCER) return OSC;
  return STRING_INTRODUCERS.includes(introducer) ? OTHER_STRING : CLOSED;
}

export class SequenceReader {
  #state = CLOSED;
  #previous = 0;
  readonly #parameters = new Uint8Array(LONGEST_PARAMETERS);
  #length = 0;

  get isOpen(): boolean {
    return this.#state !== CLOSED;
  }

  get parameters(): string {
    return toBinary(this.#parameters, 0, this.#length);
  }

  /** Starts a sequence if this character starts one. */
  open(codePoint: number): boolean {
    if (codePoint === ESC) this.#state = ESCAPE;
    else this.#state = codePoint >= 0x80 ? stateAfter(codePoint - C1_DISTANCE) : CLOSED;
    this.#length = this.#previous = 0;
    return this.isOpen;
  }

  read(byte: number): number {
    const outcome = this.#state >= OSC ? this.#readString(byte) : this.#readControl(byte);
    if (outcome !== INSIDE) this.#state = CLOSED;
    return outcome;
  }

  #readString(byte: number): number {
    // The terminator `ESC \` is read as a sequence of its own.
    if (byte === LF || byte === ESC) return ABANDONED;
    const isC1Terminator = this.#previous === TERMINATOR[0] && byte === TERMINATOR[1];
    this.#previous = byte;
    return isC1Terminator || byte === CAN || byte === SUB || (byte === BEL && this.#state === OSC) ? FINISHED : INSIDE;
  }

  #readControl(byte: number): number {
    if (byte < SPACE_BYTE || byte > TILDE) return ABANDONED;
    if (this.#state === CSI) {
      if (byte >= FIRST_FINAL_BYTE) return this.#length <= LONGEST_PARAMETERS ? CONTROL_SEQUENCE : FINISHED;
      if (this.#length < LONGEST_PARAMETERS) this.#parameters[this.#length] = byte;
      this.#length++;
      return INSIDE;
    }
    if (byte < FIRST_PARAMETER_BYTE) this.#state = INTERMEDIATE;
    else this.#state = this.#state === ESCAPE ? stateAfter(byte) : CLOSED;
    return this.isOpen ? INSIDE : FINISHED;
  }
}
