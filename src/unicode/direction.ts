// Whether a line's direction characters can mislead a reader of code.

import bidiFactory from "bidi-js/dist/bidi.mjs";

/** The bidi algorithm is not run on a longer line, whose direction characters therefore count as moving text. */
const LONGEST_LINE = 4096;

/** The algorithm is slow, and lines recur. */
const verdicts = new Map<string, boolean>();
const MOST_CACHED = 1024;

let bidi: ReturnType<typeof bidiFactory> | undefined;

/** A mark, an embedding or an isolate. The two overrides are not among them. */
export function isDirectional(codePoint: number): boolean {
  return codePoint === 0x200e || codePoint === 0x200f || codePoint === 0x61c ||
    (codePoint >= 0x202a && codePoint <= 0x202c) || (codePoint >= 0x2066 && codePoint <= 0x2069);
}

/** Whether each embedding and isolate is closed, and nothing else is. */
export function isBalanced(codePoints: readonly number[]): boolean {
  const closers: number[] = [];
  for (const codePoint of codePoints) {
    if (codePoint === 0x202a || codePoint === 0x202b) closers.push(0x202c);
    else if (codePoint >= 0x2066 && codePoint <= 0x2068) closers.push(0x2069);
    else if ((codePoint === 0x202c || codePoint === 0x2069) && closers.pop() !== codePoint) return false;
  }
  return closers.length === 0;
}

function isVisibleAscii(codePoint: number): boolean {
  return codePoint > 0x20 && codePoint < 0x7f;
}

/** The line's ASCII as an editor shows it: in display order, with brackets mirrored. */
function displayedAscii(text: string): string {
  bidi ??= bidiFactory();
  const embedding = bidi.getEmbeddingLevels(text, "ltr");
  let shown = "";
  for (const index of bidi.getReorderedIndices(text, embedding)) {
    if (!isVisibleAscii(text.charCodeAt(index))) continue;
    shown += embedding.levels[index] & 1 && bidi.getMirroredCharacter(text[index]) || text[index];
  }
  return shown;
}

/** Whether the line's ASCII is displayed differently with its direction characters than without. */
export function movesAscii(codePoints: readonly number[]): boolean {
  if (!codePoints.some(isVisibleAscii)) return false;
  if (codePoints.length > LONGEST_LINE) return true;
  const valid = codePoints.map((codePoint) => codePoint < 0 ? 0xfffd : codePoint),
    line = String.fromCodePoint(...valid);
  if (verdicts.size === MOST_CACHED) verdicts.clear();
  if (!verdicts.has(line)) {
    verdicts.set(
      line,
      displayedAscii(line) !==
        displayedAscii(String.fromCodePoint(...valid.filter((codePoint) => !isDirectional(codePoint)))),
    );
  }
  return verdicts.get(line)!;
}
