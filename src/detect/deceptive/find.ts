// Finds visible characters that mislead a reader of code.

import { blankRuns, isSpaceLike } from "../decode/blanks.ts";
import type { Sighting } from "../finding.ts";
import { blankPayload } from "./blank_payloads.ts";
import { lookAlikeSign } from "./look_alike_signs.ts";
import { LookAlikeWords } from "./look_alike_words.ts";
import { OddSpaces } from "./odd_spaces.ts";
import { offScreen, wideGaps } from "./off_screen.ts";
import { type DeceptiveRules, Places } from "./places.ts";
import type { Suspects } from "./suspects.ts";

function lookAlikes(bytes: Uint8Array, offsets: readonly number[], places: Places, rules: DeceptiveRules): Sighting[] {
  const words = new LookAlikeWords(bytes, places, rules);
  const found: Sighting[] = [];
  for (const at of offsets) {
    if (at < (found[found.length - 1]?.end ?? 0)) continue;
    const sighting = words.sightingAt(at) ?? lookAlikeSign(bytes, at, places);
    if (sighting) found.push(sighting);
  }
  return found;
}

function blanks(bytes: Uint8Array, offsets: readonly number[], places: Places, file: string | undefined): Sighting[] {
  const spaces = new OddSpaces(bytes, places, file);
  const found: Sighting[] = [];
  for (const run of blankRuns(bytes, offsets)) {
    const sighting = blankPayload(run) ?? (run.codePoints.every(isSpaceLike) ? spaces.sightingOf(run) : undefined);
    if (sighting) found.push(sighting);
  }
  return found;
}

/** The findings from `start` on, in no order. */
export function deceptiveText(
  bytes: Uint8Array,
  view: DataView,
  start: number,
  suspects: Suspects,
  rules: DeceptiveRules,
): Sighting[] {
  const newPlaces = () => new Places(bytes, view, rules);
  const found: Sighting[][] = [];
  if (suspects.lookAlikes.length > 0) {
    found.push(lookAlikes(bytes, suspects.lookAlikes, newPlaces(), rules));
  }
  if (suspects.blanks.length > 0) found.push(blanks(bytes, suspects.blanks, newPlaces(), rules.file));
  const gaps = rules.kind === "code" && !rules.hasBlankedBytes ? wideGaps(bytes, view, start, suspects.blanks) : [];
  if (gaps.length > 0) {
    const { isScript } = newPlaces();
    found.push(gaps.flatMap((gap) => offScreen(bytes, view, gap, isScript) ?? []));
  }
  return found.flat();
}
