// The first stage of readable output: removes terminal sequences whole, and notes where a terminal would redraw.

import { safeAttributes } from "../terminal/colours.ts";
import { SHIFT_IN } from "../terminal/layout.ts";
import { BACKSPACE } from "../terminal/progress.ts";
import { ABANDONED, CONTROL_SEQUENCE, INSIDE, SequenceReader } from "../terminal/sequence_reader.ts";
import { ERASE_LINE, LONGEST_PARAMETERS, SGR } from "../terminal/styles.ts";
import { TOP_BITS } from "../unicode/bytes/ascii.ts";
import { ByteBuffer } from "../unicode/bytes/byte_buffer.ts";
import { copyOf, prepend, viewOf } from "../unicode/bytes/arrays.ts";
import { CR, ESC, LF, NO_BYTES, SPACE_BYTE } from "../unicode/bytes/utf8.ts";
import type { Stage } from "./stage.ts";

/**
 * In this stage's output, a CR and one of these bytes say how the cursor went back: to the line's start, up a line, or
 * by a character, with a backspace or a sequence.
 * The input's own CRs are all translated, so it cannot forge them.
 */
export const RETURN = 0x01;
export const UP = 0x02;
export const BACK = 0x03;
export const LEFT = 0x00;
export const MOST_LINES_UP = 64;

/** A longer move is meant to reach the line's start. */
const MOST_STEPS_LEFT = 32;
/** The first byte of every C1 control. */
const C1_LEAD = 0xc2;
const LAST_C1 = 0x9f;
const FOUR_SPACES = 0x20202020;
const RESET = "\x1b[0m";
const MOST_CACHED_COLOURS = 1024;

/** The bytes that are not simply copied. */
const IS_SPECIAL = new Uint8Array(0x100);
for (const byte of [ESC, LF, CR, BACKSPACE, SHIFT_IN, C1_LEAD]) IS_SPECIAL[byte] = 1;

/** Every ESC in the output starts a colour that this stage wrote, so removal cannot join a new sequence. */
export class SequenceRemover implements Stage {
  readonly #keepsColour: boolean;
  readonly #notesRedraws: boolean;
  readonly #reader = new SequenceReader();
  readonly #output = new ByteBuffer();
  readonly #colours = new Map<string, string>();
  #held = NO_BYTES;
  #isStyled = false;
  /** The last byte of text on this line, or 0. */
  #lastText = 0;
  /** A cursor move that becomes a space if a word follows it. */
  #hasGap = false;

  /** Without `notesRedraws`, going back starts a new line, and a backspace stays. */
  constructor(keepsColour: boolean, notesRedraws: boolean) {
    this.#notesRedraws = notesRedraws;
    this.#keepsColour = keepsColour;
  }

  push(chunk: Uint8Array, isLast: boolean): Uint8Array {
    const input = prepend(this.#held, chunk);
    const view = viewOf(input);
    const lastByte = input[input.length - 1];
    const end = !isLast && (lastByte === C1_LEAD || lastByte === CR) ? input.length - 1 : input.length;
    this.#held = end < input.length ? copyOf(input, end) : NO_BYTES;
    this.#output.length = 0;

    let at = this.#readSequence(input, 0, end);
    while ((at = this.#copyText(input, view, at, end)) < end) at = this.#readSpecial(input, at, end);
    if (isLast) this.#resetColour();
    return this.#output.contents();
  }

  #copyText(input: Uint8Array, view: DataView, start: number, end: number): number {
    if (start === end || IS_SPECIAL[input[start]]) return start;
    this.#closeGap(input[start]);
    this.#output.reserve(end - start);
    const { bytes: output, view: outputView } = this.#output;
    let at = start;
    let written = this.#output.length;
    for (; at < end; at++) {
      for (; at + 4 < end; at += 4, written += 4) {
        const word = view.getInt32(at, true);
        // A byte gets its top bit from the subtraction if it is a control, and has it if it is not ASCII.
        if ((word - FOUR_SPACES | word) & TOP_BITS) break;
        outputView.setInt32(written, word, true);
      }
      if (IS_SPECIAL[input[at]]) break;
      output[written++] = input[at];
    }
    this.#output.length = written;
    this.#lastText = input[at - 1];
    return at;
  }

  #closeGap(next: number): void {
    if (this.#hasGap && this.#lastText > SPACE_BYTE && next > SPACE_BYTE) this.#output.appendByte(SPACE_BYTE);
    this.#hasGap = false;
  }

  /** Returns where the text goes on. */
  #readSpecial(input: Uint8Array, at: number, end: number): number {
    const byte = input[at];
    const next = at + 1;
    if (byte === ESC) {
      this.#reader.open(ESC);
      return this.#readSequence(input, next, end);
    }
    if (byte === C1_LEAD && next < end && input[next] <= LAST_C1 && this.#reader.open(input[next])) {
      return this.#readSequence(input, next + 1, end);
    }
    if (byte === C1_LEAD) {
      this.#closeGap(byte);
      this.#output.appendByte(byte);
      this.#lastText = byte;
    } else if (byte === LF) this.#endLine(LF);
    else if (byte === BACKSPACE) this.#goBack(BACK);
    else if (byte === CR && input[next] !== LF) this.#goBack(RETURN);
    return next;
  }

  #readSequence(input: Uint8Array, start: number, end: number): number {
    if (!this.#reader.isOpen) return start;
    for (let at = start; at < end; at++) {
      const outcome = this.#reader.read(input[at]);
      if (outcome === INSIDE) continue;
      if (outcome === CONTROL_SEQUENCE) this.#obey(input[at]);
      return outcome === ABANDONED ? at : at + 1;
    }
    return end;
  }

  #obey(final: number): void {
    if (final === ERASE_LINE) return;
    if (final === SGR) return this.#keepsColour ? this.#writeColour(this.#reader.parameters) : undefined;
    const count = Number(this.#reader.parameters) || 1;
    switch (String.fromCharCode(final)) {
      case "A":
      case "F":
        for (let line = 0; line < Math.min(count, MOST_LINES_UP); line++) this.#goBack(UP);
        return;
      case "D":
        if (count > MOST_STEPS_LEFT) return this.#goBack(RETURN);
        for (let step = 0; step < count; step++) this.#goBack(LEFT);
        return;
      case "G":
        if (count === 1) return this.#goBack(RETURN);
        this.#hasGap = true;
        return;
      case "B":
      case "C":
      case "E":
      case "H":
      case "d":
      case "f":
        this.#hasGap = true;
    }
  }

  #writeColour(parameters: string): void {
    let colour = this.#colours.get(parameters);
    if (colour === undefined) {
      if (this.#colours.size === MOST_CACHED_COLOURS) this.#colours.clear();
      const kept = safeAttributes(parameters).join(";");
      // The later stages would not know a longer sequence for a colour.
      colour = kept && kept.length <= LONGEST_PARAMETERS ? `\x1b[${kept}m` : "";
      this.#colours.set(parameters, colour);
    }
    if (colour === RESET) return this.#resetColour();
    this.#output.appendAscii(colour);
    this.#isStyled ||= colour !== "";
  }

  #resetColour(): void {
    if (this.#isStyled) this.#output.appendAscii(RESET);
    this.#isStyled = false;
  }

  #endLine(byte: number): void {
    this.#resetColour();
    this.#output.appendByte(byte);
    this.#lastText = 0;
  }

  #goBack(how: number): void {
    if (this.#notesRedraws) {
      this.#endLine(CR);
      this.#output.appendByte(how);
    } else if (how === BACK) this.#output.appendByte(BACKSPACE);
    else if (this.#lastText !== 0 || how === RETURN) this.#endLine(LF);
  }
}
