// A notebook is JSON, but it is reviewed as it renders, where each `\u` escape is the character itself.

import { lineEnd, lineStart, viewOf } from "../../unicode/bytes/arrays.ts";
import { BACKSLASH, QUOTE, SMALL_N, SMALL_U } from "../../unicode/bytes/ascii.ts";
import { decodeEscapes, type Escape, escapeAt } from "./escapes.ts";
import type { Layer } from "./layer.ts";

/** How much of its line is read before an escape. */
const LONGEST_LEAD = 8192;
const WIDEST_JOINED_GAP = 64;

/** Each string and each line in it is judged alone. Tabs and the like are read as a space. */
function jsonEscapeAt(bytes: Uint8Array, at: number): Escape | undefined {
  if (bytes[at] === QUOTE) return { end: at + 1, kind: "text", value: "\n" };
  if (bytes[at] !== BACKSLASH) return undefined;
  if (bytes[at + 1] === SMALL_U) return escapeAt(bytes, at);
  const letter = bytes[at + 1];
  if (letter === SMALL_N) return { end: at + 2, kind: "text", value: "\n" };
  return {
    end: at + 2,
    kind: "text",
    value: '"\\/'.includes(String.fromCharCode(letter)) ? String.fromCharCode(letter) : " ",
  };
}

/** The lines that hold the `\u` escapes among `offsets`, as they render. Close lines share a layer. */
export function renderedLines(bytes: Uint8Array, offsets: readonly number[]): Layer[] {
  const view = viewOf(bytes);
  const stretches: { start: number; end: number }[] = [];
  let end = 0;
  for (const at of offsets) {
    if (at < end || bytes[at] !== BACKSLASH || bytes[at + 1] !== SMALL_U) continue;
    const start = lineStart(bytes, at, Math.max(end, at - LONGEST_LEAD));
    end = lineEnd(view, at, bytes.length);
    const last = stretches.at(-1);
    if (last && start - last.end <= WIDEST_JOINED_GAP) last.end = end;
    else stretches.push({ start, end });
  }
  return stretches.flatMap(({ start, end }) => decodeEscapes(bytes, start, end, jsonEscapeAt) ?? []);
}
