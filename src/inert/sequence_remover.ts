// The first stage of readable output: removes terminal sequences whole, and gives each CR frame its own line.

import { ABANDONED, COLOUR, INSIDE, SequenceReader } from "../terminal/sequence_reader.ts";
import { LONGEST_PARAMETERS, safeAttributes } from "../terminal/styles.ts";
import { ByteBuffer } from "../unicode/byte_buffer.ts";
import { copyOf, prepend, viewOf } from "../unicode/bytes.ts";
import { CR, ESC, LF, NO_BYTES } from "../unicode/utf8.ts";
import type { Stage } from "./rewriter.ts";

/** The first byte of every C1 control. */
const C1_LEAD = 0xc2;
const RESET = "\x1b[0m";
const MOST_CACHED_COLOURS = 1024;

/** Every ESC in the output starts a colour that this stage wrote, so removal cannot join a new sequence. */
export class SequenceRemover implements Stage {
  readonly #keepsColour: boolean;
  readonly #reader = new SequenceReader();
  readonly #output = new ByteBuffer();
  readonly #colours = new Map<string, string>();
  #held = NO_BYTES;
  #isStyled = false;
  #lineHasText = false;
  #wasEndedByCr = false;

  constructor(keepsColour: boolean) {
    this.#keepsColour = keepsColour;
  }

  push(chunk: Uint8Array, isLast: boolean): Uint8Array {
    const input = prepend(this.#held, chunk);
    const view = viewOf(input);
    const end = input.length - Number(!isLast && input[input.length - 1] === C1_LEAD);
    this.#held = copyOf(input, end);
    this.#output.length = 0;

    for (let at = this.#readSequence(input, 0, end); (at = this.#copyText(input, view, at, end)) < end;) {
      const byte = input[at++];
      if (byte === LF || byte === CR) this.#endLine(byte);
      else if (byte === ESC && this.#reader.open(ESC)) at = this.#readSequence(input, at, end);
      else if (byte === C1_LEAD && this.#reader.open(input[at])) at = this.#readSequence(input, at + 1, end);
      else {
        this.#output.append(input, at - 1, at);
        this.#lineHasText = true;
      }
    }
    if (isLast) this.#resetColour();
    return this.#output.contents();
  }

  #copyText(input: Uint8Array, view: DataView, start: number, end: number): number {
    this.#output.reserve(end - start);
    const { bytes: output, view: outputView } = this.#output;
    let at = start, written = this.#output.length;
    for (; at < end; at++) {
      for (; at + 4 < end; at += 4, written += 4) {
        const word = view.getInt32(at, true);
        if ((word - 0x20202020 | word) & 0x80808080) break;
        outputView.setInt32(written, word, true);
      }
      const byte = input[at];
      if (byte === ESC || byte === LF || byte === CR || byte === C1_LEAD) break;
      output[written++] = byte;
    }
    this.#output.length = written;
    this.#lineHasText ||= at > start;
    return at;
  }

  #readSequence(input: Uint8Array, start: number, end: number): number {
    if (!this.#reader.isOpen) return start;
    for (let at = start; at < end; at++) {
      const outcome = this.#reader.read(input[at]);
      if (outcome === INSIDE) continue;
      if (outcome === COLOUR && this.#keepsColour) this.#writeColour(this.#reader.parameters);
      return outcome === ABANDONED ? at : at + 1;
    }
    return end;
  }

  #writeColour(parameters: string): void {
    let colour = this.#colours.get(parameters);
    if (colour === undefined) {
      if (this.#colours.size === MOST_CACHED_COLOURS) this.#colours.clear();
      const kept = safeAttributes(parameters).join(";");
      // The later stages would not know a longer sequence for a colour.
      this.#colours.set(parameters, colour = kept && kept.length <= LONGEST_PARAMETERS ? `\x1b[${kept}m` : "");
    }
    if (colour === RESET) return this.#resetColour();
    this.#output.appendAscii(colour);
    this.#isStyled ||= colour !== "";
  }

  #resetColour(): void {
    if (this.#isStyled) this.#output.appendAscii(RESET);
    this.#isStyled = false;
  }

  /** A CR ends only a frame that has text, and then the LF after it is not needed. */
  #endLine(byte: number): void {
    if (this.#lineHasText || (byte === LF && !this.#wasEndedByCr)) {
      this.#resetColour();
      this.#output.appendAscii("\n");
    }
    this.#wasEndedByCr = byte === CR && (this.#lineHasText || this.#wasEndedByCr);
    this.#lineHasText = false;
  }
}
