// Applies edits to a text, less any that would move the edge of a comment or a literal.

import type { Region } from "./context.ts";

export interface Edit {
  start: number;
  end: number;
  replacement: string;
}

/** Each try reads the whole file again. */
const MOST_TRIES = 8;

export function applyEdits(text: string, edits: readonly Edit[]): string {
  const pieces: string[] = [];
  let copied = 0;
  for (const { start, end, replacement } of edits) {
    pieces.push(text.slice(copied, start), replacement);
    copied = end;
  }
  return pieces.join("") + text.slice(copied);
}

/** Neighbouring regions of one kind are one: a tokenizer may cut a literal at its escapes. */
function outline(regions: readonly Region[]): Region[] {
  const joined: Region[] = [];
  for (const region of regions) {
    const last = joined.at(-1);
    if (region.kind === "code" || region.kind === "prose") continue;
    const isSameSort = (last?.kind === "comment") === (region.kind === "comment");
    if (last?.end === region.start && isSameSort) last.end = region.end;
    else joined.push({ ...region });
  }
  return joined;
}

/** The first offset in the old text from which the edits change what is comment, literal or code. */
function firstChange(before: Region[], after: Region[], edits: readonly Edit[]): number | undefined {
  let next = 0;
  let growth = 0;
  const moved = (offset: number) => {
    for (; next < edits.length && edits[next].end <= offset; next++) {
      growth += edits[next].replacement.length - (edits[next].end - edits[next].start);
    }
    return offset + growth;
  };
  for (const [index, { start, end }] of before.entries()) {
    const other = after[index];
    if (moved(start) !== other?.start) return Math.min(start, (other?.start ?? Infinity) - growth);
    const growthAtStart = growth;
    if (moved(end) !== other.end) return Math.min(end, other.end - growthAtStart);
  }
  return after.length > before.length ? after[before.length].start - growth : undefined;
}

/** The edits after which the tokenizer still sees the same comments and literals. */
export function harmlessEdits<Kept extends Edit>(
  text: string,
  regions: readonly Region[],
  edits: readonly Kept[],
  regionsOf: (text: string) => Region[],
): Kept[] {
  const before = outline(regions);
  const kept = [...edits];
  for (let tries = 0; tries < MOST_TRIES && kept.length > 0; tries++) {
    const change = firstChange(before, outline(regionsOf(applyEdits(text, kept))), kept);
    if (change === undefined) return kept;
    const distance = ({ start }: Edit) => Math.abs(start - change);
    const nearest = kept.reduce((best, edit) => distance(edit) < distance(best) ? edit : best);
    kept.splice(kept.indexOf(nearest), 1);
  }
  return [];
}
