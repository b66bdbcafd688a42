// A finding's line, inert and cut to fit, with a marker under the place.

import { eastAsianWidth } from "get-east-asian-width";
import type { Excerpt } from "../detect/excerpt.ts";
import { inertLine } from "../inert/line.ts";
import { MARK } from "../unicode/trait_bits.ts";
import { traitsOf } from "../unicode/traits.ts";

const MOST_COLUMNS = { before: 40, text: 56, after: 24 };
const CUT = "...";

function widthOf(text: string): number {
  let width = 0;
  for (const character of text) {
    const codePoint = character.codePointAt(0)!;
    if (!(traitsOf(codePoint) & MARK)) width += eastAsianWidth(codePoint);
  }
  return width;
}

/** Keeps whole characters and labels from one end. */
function fit(text: string, columns: number, keeps: "start" | "end"): string {
  const pieces = [...text].map((character) => character === "\t" ? "  " : inertLine(character));
  if (keeps === "end") pieces.reverse();
  let count = 0;
  for (let width = 0; count < pieces.length; count++) {
    width += widthOf(pieces[count]);
    if (width > columns) break;
  }
  const kept = count < pieces.length ? [...pieces.slice(0, count), CUT] : pieces;
  return (keeps === "end" ? kept.reverse() : kept).join("");
}

export function snippet(gutter: string, excerpt: Excerpt): { line: string; markerStart: number; markerWidth: number } {
  const before = gutter + fit(excerpt.before.replace(/^[ \t]+/, ""), MOST_COLUMNS.before, "end");
  const upToEnd = before + fit(excerpt.text, MOST_COLUMNS.text, "start");
  const markerStart = widthOf(inertLine(before));
  return {
    line: inertLine(upToEnd + fit(excerpt.after, MOST_COLUMNS.after, "start")),
    markerStart,
    markerWidth: Math.max(1, widthOf(inertLine(upToEnd)) - markerStart),
  };
}
