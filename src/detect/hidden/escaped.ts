// Escapes that spell a hidden message. A single escape is the right way to write a hidden character, and is no finding.

import { isHidden } from "../../unicode/hidden.ts";
import { escapeAt, viaOfEscape } from "../decode/escapes.ts";
import { isMessage, payloadOf } from "../decode/payload.ts";
import type { Sighting } from "../finding.ts";
import { sightingOf } from "./runs.ts";

/** A flag's tags spell a region's code, which is shorter. */
const SHORTEST_MESSAGE = 8;

/** `offsets` are those of the escapes. */
export function escapedMessages(bytes: Uint8Array, offsets: readonly number[], allowed: readonly number[]): Sighting[] {
  const found: Sighting[] = [];
  let end = 0;
  for (const start of offsets) {
    if (start < end) continue;
    const run: number[] = [];
    end = start;
    for (let escape = escapeAt(bytes, end); escape?.kind === "code point"; escape = escapeAt(bytes, end)) {
      const codePoint = escape.value as number;
      if (codePoint < 0x80 || !isHidden(codePoint)) break;
      run.push(codePoint);
      end = escape.end;
    }
    if (run.length < SHORTEST_MESSAGE || run.every((codePoint) => allowed.includes(codePoint))) continue;
    const payload = payloadOf(run);
    if (!payload || payload.bytes.length < SHORTEST_MESSAGE || !isMessage(payload.bytes)) continue;
    const sighting = sightingOf(run, start, end, true, true);
    found.push({ ...sighting, via: [viaOfEscape(bytes[start]), payload.via] });
  }
  return found;
}
