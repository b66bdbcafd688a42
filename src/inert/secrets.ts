// The values that a CI system would have hidden, had we not disarmed the command that asks it to.

import { withoutColours } from "../terminal/progress.ts";
import { fromBinary, toBinary } from "../unicode/bytes/arrays.ts";
import { isDigit, PLUS } from "../unicode/bytes/ascii.ts";
import { decodeText, encodeText, SPACE_BYTE } from "../unicode/bytes/utf8.ts";
import { isAsciiLetter } from "../unicode/neighbours.ts";

import {
  ANY_ESCAPE,
  type DisguisedText,
  ESCAPE_KINDS,
  ESCAPE_SIGNS,
  escapeStartsOf,
  GAP,
  GAP_STARTS,
  KINDS,
  UNFINISHED,
} from "./secret_disguises.ts";
import { formsOf, SHORTEST_SECRET } from "./secret_forms.ts";
import { BACK, LEFT, RETURN, UP } from "./sequence_remover.ts";

/** A longer value is remembered in pieces, which bounds both the work for each byte and what is held back. */
const LONGEST_PIECE = 64;
const MOST_NODES = 2 ** 21;
/** Bounds the colours and line ends that may stand inside a piece. */
const LONGEST_MATCH = 2048;

/** In readable output, a line that draws over another starts with one of these bytes. */
const CURSOR_MOVES = String.fromCharCode(RETURN, UP, BACK, LEFT);
const LONGEST_PROPERTIES = 400;
const PROPERTIES = String.raw`[^\]]{0,${LONGEST_PROPERTIES}}`;

/** Each command up to its value. */
export const MASKING_COMMAND: RegExp = new RegExp(
  [
    String.raw`^[${CURSOR_MOVES}\s]*::add-mask(?: [^:]{0,${LONGEST_PROPERTIES}})?::`,
    String.raw`##\[add-mask${PROPERTIES}\]`,
    String.raw`##vso\[task\.(?:setsecret|setvariable${PROPERTIES}?issecret\s*=\s*true)${PROPERTIES}\]`,
  ].join("|"),
  "i",
);
/** Every such command holds this. */
export const MASKING_WORD = /add-mask|secret/i;

function valuesIn(lines: string): string[] {
  return withoutColours(lines).split(/[\r\n]/).flatMap((line) => {
    const command = MASKING_COMMAND.exec(line);
    return command ? [line.slice(command.index + command[0].length)] : [];
  });
}

/** What `matchAt` gives if the bytes end inside what may be a secret. */
export const MAY_GO_ON = -1;
const ROOT = 0;
const NO_ESCAPE = 0;

/** The secrets of one run, which all its streams share. They are kept as a tree of bytes. */
export class Secrets {
  /** For two bytes read as a big-endian number, whether a secret can start with them. */
  starts: Uint8Array | undefined;
  readonly #children = new Map<number, number>();
  readonly #ends = new Set<number>();
  /** No encoder escapes a letter or a digit, so most secrets cannot start with an escape. */
  #mayStartEscaped = false;
  /** The kinds of escape whose signs the latest search has come to. */
  #escapesMet = 0;
  #onFirst: (() => void) | undefined;

  constructor(onFirst?: () => void) {
    this.#onFirst = onFirst;
  }

  /** Remembers the value of each masking command in these whole lines. */
  learnFrom(bytes: Uint8Array): void {
    const lines = decodeText(bytes);
    if (!MASKING_WORD.test(lines)) return;
    const values = valuesIn(lines);
    for (const value of values) {
      formsOf(value).forEach((form) => this.#add(encodeText(form)));
    }
    if (!values.some((value) => value.includes("\ufffd"))) return;
    // Decoding has changed a value that is not UTF-8.
    for (const value of valuesIn(toBinary(bytes, 0, bytes.length)).map((binary) => binary.trim())) {
      if (value.length >= SHORTEST_SECRET) this.#add(fromBinary(value));
    }
  }

  #add(bytes: Uint8Array): void {
    for (let start = 0; start < bytes.length; start += LONGEST_PIECE) {
      const end = Math.min(bytes.length, start + LONGEST_PIECE);
      this.#addPiece(bytes.subarray(Math.max(0, end - LONGEST_PIECE), end));
    }
    this.#onFirst?.();
    this.#onFirst = undefined;
  }

  #addPiece(piece: Uint8Array): void {
    if (this.#children.size > MOST_NODES) throw new RangeError("the output asks to mask more secrets than can be held");
    this.#addStart(piece[0], piece[1]);
    let node = ROOT;
    for (const byte of piece) {
      const edge = node << 8 | byte;
      if (!this.#children.has(edge)) this.#children.set(edge, this.#children.size + 1);
      node = this.#children.get(edge)!;
    }
    this.#ends.add(node);
  }

  #addStart(first: number, second: number): void {
    const starts = this.starts ??= new Uint8Array(0x10000);
    for (const next of [second, ...GAP_STARTS, ...ESCAPE_SIGNS]) starts[first << 8 | next] = 1;
    if (isAsciiLetter(first) || isDigit(first)) return;
    this.#mayStartEscaped = true;
    for (const start of escapeStartsOf(first)) starts[start.charCodeAt(0) << 8 | start.charCodeAt(1)] = 1;
    if (first === SPACE_BYTE) starts.fill(1, PLUS << 8, PLUS + 1 << 8);
  }

  /** The length of the longest secret at `at`, which is 0 if there is none. */
  matchAt(text: DisguisedText, at: number, isLast: boolean): number {
    this.#escapesMet = 0;
    let longest = this.#follow(text, at, isLast, ANY_ESCAPE);
    if (this.#escapesMet === 0) return longest;
    // A secret's own signs can look like escapes. So it is also read with none, and with each encoder's kind alone.
    for (const kinds of [NO_ESCAPE, ...ESCAPE_KINDS]) {
      const isNew = kinds === NO_ESCAPE || (kinds & this.#escapesMet && kinds !== this.#escapesMet);
      if (!isNew || longest === MAY_GO_ON) continue;
      const length = this.#follow(text, at, isLast, kinds);
      longest = length === MAY_GO_ON ? length : Math.max(longest, length);
    }
    return longest;
  }

  /** An escape of one of these kinds counts as its meaning, wherever a secret goes on with that. */
  #follow(text: DisguisedText, start: number, isLast: boolean, escapeKinds: number): number {
    const { bytes } = text;
    let longest = 0;
    let node = ROOT;
    for (let at = start; at < bytes.length;) {
      const kind = KINDS[bytes[at]];
      const mayBeDisguise = at > start ? at - start < LONGEST_MATCH : kind !== GAP && this.#mayStartEscaped;
      if (mayBeDisguise) this.#escapesMet |= kind & ANY_ESCAPE;
      let disguise = mayBeDisguise && kind & (escapeKinds | GAP) ? text.disguiseAt(at) : undefined;
      if (disguise === UNFINISHED) {
        if (!isLast) return MAY_GO_ON;
        disguise = undefined;
      }
      const afterDisguise = disguise && this.#after(node, disguise.meaning);
      const next = afterDisguise ?? this.#children.get(node << 8 | bytes[at]);
      // A secret does not start with a gap.
      if (next === undefined || next === ROOT) return longest;
      at += afterDisguise === undefined ? 1 : disguise!.length;
      if (next !== node && this.#ends.has(next)) longest = at - start;
      node = next;
    }
    return isLast ? longest : MAY_GO_ON;
  }

  /** The node that these bytes lead to. A piece can end inside the character that they are. */
  #after(start: number, bytes: Uint8Array): number | undefined {
    let node = start;
    for (const byte of bytes) {
      const next = this.#children.get(node << 8 | byte);
      if (next === undefined) return node !== start && this.#ends.has(node) ? node : undefined;
      node = next;
    }
    return node;
  }
}
