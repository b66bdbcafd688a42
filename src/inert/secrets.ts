// The values that a CI system would have hidden, had we not disarmed the command that asks it to.

import { withoutColours } from "../terminal/progress.ts";
import { LONGEST_PARAMETERS, styleLength } from "../terminal/styles.ts";
import { fromBinary } from "../unicode/bytes/arrays.ts";
import { decodeText, encodeText, ESC } from "../unicode/bytes/utf8.ts";

/** A shorter value is no secret, and masking it would let a command blot out the whole log. */
const SHORTEST_SECRET = 6;
/** A longer value is remembered in pieces, which bounds both the work for each byte and what is held back. */
const LONGEST_PIECE = 64;
const MOST_NODES = 2 ** 21;
/** Colours may stand inside a secret, as when `grep` marks a part of it. This bounds their bytes. */
const MOST_STYLE_BYTES = 2048;
const UNFINISHED_STYLE = new RegExp(String.raw`^(?:\[[\d;:]{0,${LONGEST_PARAMETERS}})?$`);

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

/** A string with one character for each byte. */
function binaryOf(bytes: Uint8Array): string {
  return Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
}

const hexOf = (character: string, digits: number) => character.charCodeAt(0).toString(16).padStart(digits, "0");

/** The part of a value's base64 that does not depend on its neighbours, at each of the three alignments. */
function base64Forms(value: string): string[] {
  const binary = binaryOf(encodeText(value));
  const aligned = [0, 1, 2].map((skipped) => binary.slice(skipped));
  return [btoa(binary), ...aligned.map((part) => btoa(part.slice(0, part.length - part.length % 3)))];
}

/** Encoders differ in what they leave alone. */
function escapedForms(value: string): string[] {
  const json = JSON.stringify(value).slice(1, -1);
  const url = encodeURIComponent(value.toWellFormed());
  const strictUrl = url.replace(/[!'()*]/g, (sign) => `%${hexOf(sign, 2).toUpperCase()}`);
  return [
    json,
    json.replace(/[\x7f-\uffff]/g, (unit) => `\\u${hexOf(unit, 4)}`),
    json.replace(/[<>&]/g, (sign) => `\\u${hexOf(sign, 4)}`),
    json.replaceAll("/", "\\/"),
    url,
    strictUrl,
    strictUrl.replaceAll("%2F", "/"),
    strictUrl.replaceAll("%20", "+"),
    value.replace(/[<>&"']/g, (sign) => XML_ESCAPES[sign]),
    value.replace(/[_*]/g, "\\$&"),
  ];
}

function valuesIn(lines: string): string[] {
  return withoutColours(lines).split(/[\r\n]/).flatMap((line) => {
    const command = MASKING_COMMAND.exec(line);
    return command ? [line.slice(command.index + command[0].length)] : [];
  });
}

/** The GitHub runner also hides each line of a value, and its usual encodings. */
function formsOf(written: string): Set<string> {
  const value = written.replace(/%(25|AZP25|0D|0A|3B|5D)/g, (_, code) => ESCAPES[code]);
  const plain = [value.trim(), ...value.split(/[\r\n]/).map((line) => line.trim())]
    .filter((form) => form.length >= SHORTEST_SECRET);
  const unquoted = plain.map((form) => form.replace(/^"(.*)"$/, "$1"));
  const encoded = plain.flatMap((form) => [...escapedForms(form), ...base64Forms(form)]);
  const forms = [written.trim(), ...plain, ...unquoted, ...encoded];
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
  learnFrom(bytes: Uint8Array): void {
    const lines = decodeText(bytes);
    if (!MASKING_WORD.test(lines)) return;
    const values = valuesIn(lines);
    for (const value of values) {
      formsOf(value).forEach((form) => this.#add(encodeText(form)));
    }
    if (!values.some((value) => value.includes("\ufffd"))) return;
    // Decoding has changed a value that is not UTF-8.
    for (const value of valuesIn(binaryOf(bytes)).map((binary) => binary.trim())) {
      if (value.length >= SHORTEST_SECRET) {
        this.#add(fromBinary(value));
      }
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
    (this.starts ??= new Uint8Array(0x10000))[piece[0] << 8 | piece[1]] = 1;
    this.starts[piece[0] << 8 | ESC] = 1;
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
      if (bytes[next] === ESC && next > at && next - at < MOST_STYLE_BYTES) {
        const style = styleLength(bytes, next, end);
        if (style > 0) {
          next += style - 1;
          continue;
        }
        if (UNFINISHED_STYLE.test(decodeText(bytes.subarray(next + 1, Math.min(end, next + MOST_STYLE_BYTES))))) break;
      }
      node = this.#children.get(node << 8 | bytes[next]);
      if (node === undefined) return longest;
      if (this.#ends.has(node)) longest = next + 1 - at;
    }
    return isLast ? longest : MAY_GO_ON;
  }
}
