// File names as diff headers write them.

import { ByteBuffer } from "../../unicode/bytes/byte_buffer.ts";
import { decodeText, encodeText } from "../../unicode/bytes/utf8.ts";

export const NO_FILE = "/dev/null";

const C_ESCAPES: Record<string, number> = { a: 7, b: 8, t: 9, n: 10, v: 11, f: 12, r: 13 };
/** How many spaces of a `diff --git` row are tried as the place between its two names. */
const MOST_SPLITS = 64;

/** Undoes C-style quoting. Octal escapes are bytes, so they are collected before they are decoded. */
export function unquote(name: string): string {
  if (name.length < 2 || !name.startsWith('"') || !name.endsWith('"')) return name;
  const bytes = new ByteBuffer();
  for (const [piece, octal, letter] of name.slice(1, -1).matchAll(/\\([0-3][0-7]{2})|\\([^])|[^\\]+/g)) {
    const byte = octal ? parseInt(octal, 8) : C_ESCAPES[letter];
    bytes.append(byte === undefined ? encodeText(letter ?? piece) : Uint8Array.of(byte));
  }
  return decodeText(bytes.contents());
}

/** What follows `--- ` or `+++ `: a name, and after a tab perhaps a date. */
export function splitLabel(label: string): { name: string; date: string } {
  const tab = label.indexOf("\t");
  return tab < 0
    ? { name: unquote(label), date: "" }
    : { name: unquote(label.slice(0, tab)), date: label.slice(tab + 1) };
}

/** The whole folders and name at the end of both paths. */
export function sharedTail(left: string, right: string): string {
  const leftParts = left.split("/");
  const rightParts = right.split("/");
  let count = 0;
  while (count < rightParts.length && leftParts.at(-1 - count) === rightParts.at(-1 - count)) count++;
  return rightParts.slice(rightParts.length - count).join("/");
}

/** The new path without its prefix. Equal paths have none; a custom one is guessed from the tail that they share. */
export function withoutPrefix(left: string, right: string): string {
  if (left === right) return right;
  if (/^[abciow12]\//.test(left) && /^[abciow12]\//.test(right) && left[0] !== right[0]) return right.slice(2);
  return sharedTail(left, right) || right;
}

/** The new path in what follows `diff --git `. `label` is the name on the `+++` row, if there was one. */
export function pathOfGitRow(names: string, label: string | undefined): string {
  const quoted = /^("(?:[^"\\]|\\.)*") (.*)$/s.exec(names) ?? /^([^"]*) (".*")$/s.exec(names);
  if (quoted) return withoutPrefix(unquote(quoted[1]), unquote(quoted[2]));
  if (label !== undefined && names.endsWith(` ${label}`)) {
    return withoutPrefix(names.slice(0, -label.length - 1), label);
  }

  const middle = names.length >> 1;
  const splits = names[middle] === " " ? [middle] : [];
  for (let at = names.indexOf(" "); at >= 0 && splits.length < MOST_SPLITS; at = names.indexOf(" ", at + 1)) {
    splits.push(at);
  }
  const halves = splits.map((at) => [names.slice(0, at), names.slice(at + 1)]);
  const scores = halves.map(([left, right]) => sharedTail(left, right).length);
  const best = halves[scores.indexOf(Math.max(...scores))];
  return best ? withoutPrefix(best[0], best[1]) : names;
}
