// The values that a CI system would have hidden, had we not disarmed the command that asks it to.

import { withoutColours } from "../terminal/progress.ts";
import { encodeText } from "../unicode/bytes/utf8.ts";

/** A shorter value is no secret, and masking it would let a command blot out the whole log. */
const SHORTEST_SECRET = 6;
/** A longer value is remembered in pieces, which bounds both the work for each byte and what is held back. */
const LONGEST_PIECE = 64;
const MOST_NODES = 2 ** 21;

/** Each command up to its value. A note of the sequence remover may stand before it. */
export const MASKING_COMMAND: RegExp = new RegExp(
  [
    String.raw`^[\0-\x03\s]*::add-mask(?: [^:]{0,200})?::`,
    String.raw`##\[add-mask[^\]]{0,200}\]`,
    String.raw`##vso\[task\.(?:setsecret|setvariable[^\]]{0,400}?issecret\s*=\s*true)[^\]]{0,400}\]`,
  ].join("|"),
  "i",
);
/** Every such command holds this. */
export const MASKING_WORD = /add-mask|secret/i;

const ESCAPES: Record<string, string> = { "25": "%", "AZP25": "%", "0D": "\r", "0A": "\n", "3B": ";", "5D": "]" };
const XML_ESCAPES: Record<string, string> = { "<": "&lt;", ">": "&gt;", "&": "&amp;", '"': "&quot;", "'": "&apos;" };

/** The part of a value's base64 that does not depend on its neighbours, at each of the three alignments. */
function base64Forms(value: string): string[] {
  const binary = Array.from(encodeText(value), (byte) => String.fromCharCode(byte)).join("");
  const aligned = [0, 1, 2].map((skipped) => binary.slice(skipped));
  return [btoa(binary), ...aligned.map((part) => btoa(part.slice(0, part.length - part.length % 3)))];
}

/** The GitHub runner also hides each line of a value, and its usual encodings. */
function formsOf(written: string): Set<string> {
  const value = written.replace(/%(25|AZP25|0D|0A|3B|5D)/g, (_, code) => ESCAPES[code]);
  const plain = [value.trim(), ...value.split(/[\r\n]/).map((line) => line.trim())]
    .filter((form) => form.length >= SHORTEST_SECRET);
  const encoded = plain.flatMap((form) => [
    form.replace(/^"(.*)"$/, "$1"),
    JSON.stringify(form).slice(1, -1),
    encodeURIComponent(form.toWellFormed()),
    form.replace(/[<>&"']/g, (sign) => XML_ESCAPES[sign]),
    ...base64Forms(form),
  ]);
  const forms = [written.trim(), ...plain, ...encoded];
  return new Set(forms.filter((form) => form.length >= SHORTEST_SECRET && !/[\r\n]/.test(form)));
}

/** What `matchAt` gives if the bytes end inside what may be a secret. */
export const MAY_GO_ON = -1;

/** The secrets of one run, which all its streams share. They are kept as a tree of bytes. */
export class Secrets {
  /** For two bytes read as a big-endian number, whether a secret starts with them. */
  starts: Uint8Array | undefined;
  readonly #children = new Map<number, number>();
  readonly #ends = new Set<number>();
  #onFirst: (() => void) | undefined;

  constructor(onFirst?: () => void) {
    this.#onFirst = onFirst;
  }

  /** Remembers the value of each masking command in these whole lines. */
  learnFrom(lines: string): void {
    if (!MASKING_WORD.test(lines)) return;
    for (const line of withoutColours(lines).split(/[\r\n]/)) {
      const command = MASKING_COMMAND.exec(line);
      if (command) formsOf(line.slice(command.index + command[0].length)).forEach((form) => this.#add(form));
    }
  }

  #add(secret: string): void {
    const bytes = encodeText(secret);
    for (let start = 0; start < bytes.length; start += LONGEST_PIECE) {
      const end = Math.min(bytes.length, start + LONGEST_PIECE);
      this.#addPiece(bytes.subarray(Math.max(0, end - LONGEST_PIECE), end));
    }
    this.#onFirst?.();
    this.#onFirst = undefined;
  }

  #addPiece(piece: Uint8Array): void {
    if (this.#children.size > MOST_NODES) throw new RangeError("the output asks to mask more secrets than can be held");
    (this.starts ??= new Uint8Array(0x10000))[piece[0] << 8 | piece[1]] = 1;
    let node = 0;
    for (const byte of piece) {
      const edge = node << 8 | byte;
      if (!this.#children.has(edge)) this.#children.set(edge, this.#children.size + 1);
      node = this.#children.get(edge)!;
    }
    this.#ends.add(node);
  }

  /** The length of the longest secret at `at`, which is 0 if there is none. */
  matchAt(bytes: Uint8Array, at: number, end: number, isLast: boolean): number {
    let longest = 0;
    let node: number | undefined = 0;
    for (let next = at; next < end; next++) {
      node = this.#children.get(node << 8 | bytes[next]);
      if (node === undefined) return longest;
      if (this.#ends.has(node)) longest = next + 1 - at;
    }
    return isLast ? longest : MAY_GO_ON;
  }
}
