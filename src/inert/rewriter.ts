// `inertLine` for a stream of bytes: clean stretches are copied four bytes at a time, and only the rest is looked at.

import { SGR } from "../terminal/styles.ts";
import { ByteBuffer } from "../unicode/bytes/byte_buffer.ts";
import { copyOf, prepend, viewOf } from "../unicode/bytes/arrays.ts";
import { PairSearch } from "../unicode/bytes/pair_search.ts";
import { isControl, isHidden, isSurrogate } from "../unicode/hidden.ts";
import { byteLength, codePointAt, CR, CUT_OFF, ESC, LF, NO_BYTES, SPACE_BYTE, TAB } from "../unicode/bytes/utf8.ts";
import {
  type CiChoice,
  type CiCommand,
  COLUMN_ZERO,
  commandsFor,
  firstBytesOf,
  matchCommand,
  MID_LINE,
  NO_COMMAND,
  UNFINISHED,
} from "./ci_commands.ts";
import { invalidByteLabel, label } from "./labels.ts";
import { linePosition } from "./line_position.ts";
import type { Stage } from "./stage.ts";

export interface RewriterOptions {
  ci?: CiChoice | undefined;
  /** Earlier stages have judged tabs, colours and the hidden characters that are no controls: pass those on. */
  isReadable?: boolean;
  /** The bytes come from `encodeText`, so they can hold surrogates. */
  isFromString?: boolean;
  /** Hears of the first byte that is not UTF-8. */
  onInvalidByte?: ((byte: number) => void) | undefined;
}

const PLAIN = 0;
const CONTROL = 1;
const COMMAND_START = 2;
const NON_ASCII = 3;
const LABEL_LENGTH = 8;

interface Tables {
  commands: CiCommand[];
  kinds: Uint8Array;
  /** For two bytes read as a little-endian number: whether either may need work. */
  pairs: Uint8Array;
  /** Made when text above ASCII first comes. */
  search?: PairSearch;
}

function newSearch(kinds: Uint8Array): PairSearch {
  return new PairSearch([...kinds.subarray(0, 0x80).keys()].filter((byte) => kinds[byte] !== PLAIN));
}

function buildTables(ci: CiChoice | undefined): Tables {
  const commands = commandsFor(ci);
  const kinds = new Uint8Array(0x100).map((_, byte) => byte > 0x7f ? NON_ASCII : Number(byte !== LF && isHidden(byte)));
  const pairs = new Uint8Array(0x10000).fill(1);
  for (let second = 0; second < 0x80; second++) if (kinds[second] === PLAIN) pairs.set(kinds, second << 8);
  for (const command of commands) {
    const { prefix, reach } = command;
    for (const first of firstBytesOf(command)) {
      kinds[first] = COMMAND_START;
      for (const second of [prefix[1], prefix[1].toUpperCase()]) pairs[second.charCodeAt(0) << 8 | first] = 1;
      if (reach === MID_LINE) pairs.fill(1, first << 8, first + 1 << 8);
      // A colour, which ends in `m`, may stand before it too.
      else for (const before of [LF, SPACE_BYTE, SGR]) pairs[first << 8 | before] = 1;
    }
  }
  return { commands, kinds, pairs };
}

const tables = new Map<CiChoice | undefined, Tables>();

/** The label of each ASCII character, as the 64 bits of a number. */
const ASCII_LABELS = new Float64Array(0x80);

function asciiLabel(byte: number): number {
  if (ASCII_LABELS[byte] === 0) {
    ASCII_LABELS[byte] = viewOf(Uint8Array.from(label(byte), (unit) => unit.charCodeAt(0))).getFloat64(0, true);
  }
  return ASCII_LABELS[byte];
}

export class Rewriter implements Stage {
  /** Whether the input has ended in the start of a command, which other text could complete. */
  endsInsideCommand = false;

  readonly #tables: Tables;
  readonly #isReadable: boolean;
  readonly #isFromString: boolean;
  readonly #output = new ByteBuffer();
  #held = NO_BYTES;
  #position = COLUMN_ZERO;
  #isLast = false;
  #onInvalidByte: RewriterOptions["onInvalidByte"];

  constructor({ ci, isReadable = false, isFromString = false, onInvalidByte }: RewriterOptions = {}) {
    if (!tables.has(ci)) tables.set(ci, buildTables(ci));
    this.#tables = tables.get(ci)!;
    this.#onInvalidByte = onInvalidByte;
    this.#isReadable = isReadable;
    this.#isFromString = isFromString;
  }

  /** Foreign text has come between, so what follows may stand at the start of a line. */
  assumeLineStart(): void {
    this.#position = COLUMN_ZERO;
  }

  push(chunk: Uint8Array, isLast: boolean): Uint8Array {
    const input = prepend(this.#held, chunk);
    const output = this.#output;
    output.length = 0;
    output.reserve(input.length * LABEL_LENGTH);
    this.#isLast = isLast;

    const view = viewOf(input);
    let at = 0;
    while ((at = this.#copyAscii(input, view, at)) < input.length) {
      const next = input[at] > 0x7f ? this.#writeNonAscii(input, view, at) : this.#writeSpecial(input, at);
      if (next === UNFINISHED) break;
      at = next;
    }
    this.#held = at < input.length ? copyOf(input, at) : NO_BYTES;
    this.#position = linePosition(output.bytes, output.length, this.#position);
    return output.contents();
  }

  /** Copies printable ASCII and labels controls, up to the first byte that needs more thought. */
  #copyAscii(input: Uint8Array, view: DataView, start: number): number {
    const { kinds, pairs } = this.#tables;
    const { bytes: output, view: outputView } = this.#output;
    const end = input.length;
    let at = start;
    let written = this.#output.length;
    copying: while (at < end) {
      for (; at + 8 <= end; at += 8, written += 8) {
        const low = view.getInt32(at, true);
        const high = view.getInt32(at + 4, true);
        outputView.setInt32(written, low, true);
        if (pairs[low & 0xffff] | pairs[low >>> 16]) break;
        if (pairs[high & 0xffff] | pairs[high >>> 16]) {
          at += 4;
          written += 4;
          break;
        }
        outputView.setInt32(written + 4, high, true);
      }
      for (const stop = Math.min(at + 4, end); at < stop; at++) {
        const byte = input[at];
        if (kinds[byte] === PLAIN) output[written++] = byte;
        else if (kinds[byte] !== CONTROL || byte === CR) break copying;
        else if (this.#isReadable && (byte === TAB || byte === ESC)) output[written++] = byte;
        else {
          outputView.setFloat64(written, asciiLabel(byte), true);
          written += LABEL_LENGTH;
        }
      }
    }
    this.#output.length = written;
    return at;
  }

  /** Copies visible characters and the plain ASCII among them, or else writes one character. */
  #writeNonAscii(input: Uint8Array, view: DataView, at: number): number {
    const search = this.#tables.search ??= newSearch(this.#tables.kinds);
    const cleanEnd = search.next(input, view, at, input.length);
    if (cleanEnd > at) {
      this.#output.append(input, at, cleanEnd, view);
      return cleanEnd;
    }
    const output = this.#output;
    const codePoint = codePointAt(input, at, input.length);
    if (codePoint === CUT_OFF && !this.#isLast) return UNFINISHED;
    if (codePoint < 0 || (isSurrogate(codePoint) && !this.#isFromString)) {
      this.#onInvalidByte?.(input[at]);
      this.#onInvalidByte = undefined;
      output.appendAscii(invalidByteLabel(input[at]));
      return at + 1;
    }
    const end = at + byteLength(codePoint);
    if (isHidden(codePoint) && (!this.#isReadable || isControl(codePoint))) output.appendAscii(label(codePoint));
    else output.append(input, at, end);
    return end;
  }

  /** Writes a CR, or a character that may start a command. */
  #writeSpecial(input: Uint8Array, at: number): number {
    const output = this.#output;
    if (input[at] === CR) {
      if (at + 1 === input.length && !this.#isLast) return UNFINISHED;
      if (input[at + 1] !== LF) output.appendAscii(label(CR));
      return at + 1;
    }
    const breakAt = this.#findCommand(input, at);
    if (breakAt >= 0) {
      output.append(input, at, breakAt);
      output.appendAscii(label(input[breakAt]));
      return breakAt + 1;
    }
    if (breakAt === UNFINISHED) {
      if (!this.#isLast) return UNFINISHED;
      this.endsInsideCommand = true;
    }
    output.bytes[output.length++] = input[at];
    return at + 1;
  }

  #findCommand(input: Uint8Array, at: number): number {
    let outcome = NO_COMMAND;
    for (const command of this.#tables.commands) {
      const breakAt = matchCommand(command, input, at, this.#isReadable);
      if (breakAt === NO_COMMAND) continue;
      if (linePosition(this.#output.bytes, this.#output.length, this.#position) > command.reach) continue;
      if (breakAt >= 0) return breakAt;
      outcome = UNFINISHED;
    }
    return outcome;
  }
}
