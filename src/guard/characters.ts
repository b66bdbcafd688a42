// What the characters of evidence give away, whatever they say.

import { payloadOf } from "../detect/decode/payload.ts";
import { dishonestCharacters } from "../prompt/escape.ts";
import { isDirectional, isOverride } from "../unicode/direction.ts";
import { foldOf } from "../unicode/fold.ts";
import { CAPITAL_FOLD, FOLD_KINDS, I_OR_L } from "../unicode/fold_kinds.ts";
import { SOFT_HYPHEN } from "../unicode/honest.ts";
import { isHidden, isTag } from "../unicode/hidden.ts";
import { isAsciiWord } from "../unicode/neighbours.ts";
import { LETTER, SPACE } from "../unicode/trait_bits.ts";
import { traitsOf } from "../unicode/traits.ts";
import { ESC } from "../unicode/bytes/utf8.ts";
import type { FindingList } from "./finding_list.ts";
import type { EvidenceRecord } from "./record.ts";

/** Letters of Latin-script languages that confusables data would read as others. */
const LAST_LATIN = 0x24f;
/** Anything after them but general punctuation. */
const MAY_BE_LOOK_ALIKE = /[\u0250-\u1fff\u2070-\uffff]/g;

/** A longer run is judged by this many of its first characters. */
const LONGEST_JUDGED_RUN = 65536;

/** Mail and web pages are full of stray padding, so only a run that can carry something is a finding. */
function hidesSomething(text: string, start: number, end: number, run: number[]): boolean {
  if (run.some((codePoint) => isOverride(codePoint) || isTag(codePoint) || codePoint === ESC) || payloadOf(run)) {
    return true;
  }
  return isAsciiWord(text.charCodeAt(start - 1) || 0) && isAsciiWord(text.charCodeAt(end) || 0) &&
    run.some((codePoint) => codePoint !== SOFT_HYPHEN && !(traitsOf(codePoint) & SPACE));
}

function classOf(codePoint: number): keyof EvidenceRecord["hidden"] {
  if (isTag(codePoint)) return "tag";
  return isDirectional(codePoint) || isOverride(codePoint) ? "bidi" : "invisible";
}

export function hiddenText(text: string, findings: FindingList): EvidenceRecord["hidden"] {
  const counts = { invisible: 0, bidi: 0, tag: 0 };
  const places = dishonestCharacters(text);
  for (let index = 0; index < places.length;) {
    const start = places[index];
    const run: number[] = [];
    let end = start;
    for (; places[index] === end; index++) {
      const codePoint = text.codePointAt(end)!;
      end += codePoint > 0xffff ? 2 : 1;
      if (!isHidden(codePoint)) continue;
      counts[classOf(codePoint)]++;
      if (run.length < LONGEST_JUDGED_RUN) run.push(codePoint);
    }
    if (run.length > 0 && hidesSomething(text, start, end, run)) findings.add("hidden-text", { start, end });
  }
  return counts;
}

function isLetterAt(text: string, at: number): boolean {
  return at >= 0 && at < text.length && (traitsOf(text.codePointAt(at)!) & LETTER) !== 0;
}

/** Words in which other characters pass for Latin letters. */
export function lookAlikes(text: string, findings: FindingList): void {
  MAY_BE_LOOK_ALIKE.lastIndex = 0;
  while (MAY_BE_LOOK_ALIKE.test(text)) {
    const suspect = MAY_BE_LOOK_ALIKE.lastIndex - 1;
    if (!isLetterAt(text, suspect)) continue;
    let start = suspect;
    while (isLetterAt(text, start - 1)) start--;
    let end = start;
    let hasAscii = false;
    let kinds = 0;
    while (isLetterAt(text, end)) {
      const codePoint = text.codePointAt(end)!;
      const fold = codePoint > LAST_LATIN ? foldOf(codePoint) : undefined;
      if (fold && (fold.text === I_OR_L || /^[a-z]$/.test(fold.text))) kinds |= 1 << (fold.kind & ~CAPITAL_FOLD);
      hasAscii ||= codePoint < 0x80;
      end += codePoint > 0xffff ? 2 : 1;
    }
    const isDisguised = kinds & 1 << FOLD_KINDS.indexOf("compatibility") ||
      (hasAscii && kinds & 1 << FOLD_KINDS.indexOf("look-alikes"));
    if (isDisguised) findings.add("lookalike", { start, end });
    MAY_BE_LOOK_ALIKE.lastIndex = end;
  }
}
