// Removes the hidden characters that block, and keeps every other byte.

import type { Finding } from "../detect/finding.ts";
import { contentOf } from "../input/content.ts";
import { byteOrderMark, decodeWhole } from "../input/decoding.ts";
import { concat, viewOf } from "../unicode/bytes.ts";
import { acts, notation } from "../unicode/hidden.ts";
import { encodeText } from "../unicode/utf8.ts";

/** Removing a character can change the verdict on its neighbours, so the text is scanned again. */
const MOST_ROUNDS = 8;

export interface Removal {
  /** Those of the run that were removed are its `characters`. */
  finding: Finding;
  count: number;
}

export interface Repair {
  bytes: Uint8Array;
  removals: Removal[];
  /** What still blocks. */
  remaining: Finding[];
  /** Why nothing could be removed. */
  obstacle?: string;
}

/** Writes text in the encoding of the file that it came from, with that file's byte-order mark. */
function encodeLike(original: Uint8Array, text: string): Uint8Array {
  const { encoding, length } = byteOrderMark(original) ?? { encoding: "utf-8", length: 0 };
  const body = encoding === "utf-8" ? encodeText(text) : new Uint8Array(text.length * 2);
  if (encoding !== "utf-8") {
    const view = viewOf(body);
    for (let index = 0; index < text.length; index++) {
      view.setUint16(index * 2, text.charCodeAt(index), encoding === "utf-16le");
    }
  }
  return concat([original.subarray(0, length), body]);
}

function editableText(bytes: Uint8Array, file: string): string | undefined {
  try {
    return contentOf(bytes, file) === "text" ? decodeWhole(bytes) : undefined;
  } catch {
    return undefined;
  }
}

function removeFrom(text: string, findings: readonly Finding[], removals: Removal[]): string {
  const kept: string[] = [];
  let copied = 0, line = 1, lineStart = 0;
  for (const finding of findings) {
    if (finding.line === undefined) continue;
    for (; line < finding.line; line++) lineStart = text.indexOf("\n", lineStart) + 1;
    const start = lineStart + finding.column - 1, end = lineStart + finding.endColumn - 1;
    const run = [...text.slice(start, end)];
    const stays = (character: string) => acts(character.codePointAt(0)!);
    const removed = run.filter((character) => !stays(character));
    if (removed.length === 0) continue;
    kept.push(text.slice(copied, start), run.filter(stays).join(""));
    copied = end;
    const characters = [...new Set(removed)].map((character) => notation(character.codePointAt(0)!));
    removals.push({
      finding: { ...finding, column: finding.column + run.findIndex((character) => !stays(character)), characters },
      count: removed.length,
    });
  }
  return kept.join("") + text.slice(copied);
}

/** `findBlocking` gives the hidden findings to remove from a version of the file, in order. */
export function repair(original: Uint8Array, file: string, findBlocking: (bytes: Uint8Array) => Finding[]): Repair {
  const result: Repair = { bytes: original, removals: [], remaining: findBlocking(original) };
  if (!result.remaining.some(({ line }) => line !== undefined)) return result;
  let text = editableText(original, file);
  if (text === undefined) {
    return { ...result, obstacle: "only valid UTF-8, and UTF-16 with a byte-order mark, are edited" };
  }
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const count = result.removals.length;
    text = removeFrom(text, result.remaining, result.removals);
    if (result.removals.length === count) break;
    result.bytes = encodeLike(original, text);
    result.remaining = findBlocking(result.bytes);
  }
  return result;
}
