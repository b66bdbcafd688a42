// The pass that lists a text's hidden characters and escapes, and the starts of short base64. It decides nothing.

import { harmlessLength, layoutLength } from "../terminal/layout.ts";
import { colourLength } from "../terminal/styles.ts";
import { PairSearch } from "../unicode/bytes/pair_search.ts";
import { byteLength, codePointAt, CR, ESC, LF, TAB } from "../unicode/bytes/utf8.ts";
import { isHidden } from "../unicode/hidden.ts";
import { type Suspects, suspectsIn } from "./deceptive/suspects.ts";
import { ESCAPE_STARTS, escapeAt } from "./decode/escapes.ts";
import { mayBePayload } from "./decode/payload.ts";
import { opensShortRun, SHORT_RUN_OPENERS } from "./decode/runs.ts";

/** Offsets, in rising order. */
export interface Marks extends Suspects {
  /** Hidden characters, other than tabs and line ends. */
  hidden: number[];
  /** Escapes, and hidden characters that may spell something. */
  escapes: number[];
  /** Runs of base64 or hex that start as a token does. */
  shortRuns: number[];
}

function newSearch(): PairSearch {
  const controls = Array.from({ length: 0x80 }, (_, byte) => byte).filter((byte) =>
    isHidden(byte) && byte !== LF && byte !== TAB
  );
  const search = new PairSearch(controls);
  search.setStop(CR, LF, false);
  const escapeStarts = Object.entries(ESCAPE_STARTS).flatMap(([first, seconds]) =>
    [...seconds].map((second) => first + second)
  );
  for (const pair of [...escapeStarts, ...SHORT_RUN_OPENERS]) {
    search.setStop(pair.charCodeAt(0), pair.charCodeAt(1), true);
  }
  return search;
}

let sharedSearch: PairSearch | undefined;

/** What is not listed as hidden: `layout` is colours, cursor moves and the like. */
export type Excuse = "nothing" | "colours" | "layout";

const EXCUSED_LENGTH = { nothing: () => 0, colours: colourLength, layout: harmlessLength };

export function marksIn(bytes: Uint8Array, view: DataView, start: number, excuse: Excuse = "nothing"): Marks {
  const allowsLayout = excuse === "layout";
  const excusedLength = EXCUSED_LENGTH[excuse];
  const search = sharedSearch ??= newSearch();
  const marks: Marks = { hidden: [], escapes: [], shortRuns: [], ...suspectsIn(bytes, view, start) };
  const end = bytes.length;
  let runEnd = -1;
  let runLength = 0;
  for (let at = start; (at = search.next(bytes, view, at, end)) < end;) {
    const codePoint = codePointAt(bytes, at, end);
    const next = at + byteLength(codePoint);
    const isLineEnd = codePoint === LF || (codePoint === CR && (allowsLayout || bytes[next] === LF));
    if (!isHidden(codePoint) || isLineEnd || codePoint === TAB) {
      if (escapeAt(bytes, at)) marks.escapes.push(at);
      else if (codePoint < 0x80 && opensShortRun(bytes, at)) marks.shortRuns.push(at);
      at = next;
      continue;
    }
    const harmless = excusedLength(bytes, at, end);
    if (harmless > 0) {
      at += harmless;
      continue;
    }
    marks.hidden.push(at);
    runLength = at === runEnd ? runLength + 1 : 1;
    runEnd = next;
    if (mayBePayload(codePoint, runLength)) marks.escapes.push(at);
    at = codePoint === ESC ? at + (layoutLength(bytes, at, end) || 1) : next;
  }
  return marks;
}
