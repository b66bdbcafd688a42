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
import type { EvidenceFinding, EvidenceRecord } from "./record.ts";

/** Letters of Latin-script languages that confusables data would read as others. */
const LAST_LATIN = 0x24f;
/** Anything after them but general punctuation. */
const MAY_BE_LOOK_ALIKE = /[\u0250-\u1fff\u2070-\uffff]/;

/** Mail and web pages are full of stray padding, which is counted and shown. Only a run that can carry something is a finding. */
function hidesSomething(text: string, start: number, end: number, run: number[]): boolean {
  if (run.some((codePoint) => isOverride(codePoint) || isTag(codePoint) || codePoint === ESC) || payloadOf(run)) {
    return true;
  }
  return isAsciiWord(text.charCodeAt(start - 1) || 0) && isAsciiWord(text.charCodeAt(end) || 0) &&
    run.some((codePoint) => codePoint !== SOFT_HYPHEN && !(traitsOf(codePoint) & SPACE));
}

export function hiddenText(text: string, findings: EvidenceFinding[]): EvidenceRecord["hidden"] {
  const counts = { invisible: 0, bidi: 0, tag: 0 };
  const places = dishonestCharacters(text).filter(({ codePoint }) => isHidden(codePoint));
  for (let index = 0; index < places.length;) {
    const start = places[index].offset, run: number[] = [];
    let end = start;
    for (; places[index]?.offset === end; index++) {
      const { codePoint } = places[index];
      counts[isTag(codePoint) ? "tag" : isDirectional(codePoint) || isOverride(codePoint) ? "bidi" : "invisible"]++;
      run.push(codePoint);
      end += codePoint > 0xffff ? 2 : 1;
    }
    if (hidesSomething(text, start, end, run)) findings.push({ rule: "hidden-text", start, end });
  }
  return counts;
}

/** Words in which other characters pass for Latin letters. */
export function lookAlikes(text: string, findings: EvidenceFinding[]): void {
  if (!MAY_BE_LOOK_ALIKE.test(text)) return;
  let start = 0, hasAscii = false, kinds = 0;
  for (let at = 0, length = 1; at <= text.length; at += length) {
    const codePoint = text.codePointAt(at) ?? 0;
    length = codePoint > 0xffff ? 2 : 1;
    if (traitsOf(codePoint) & LETTER) {
      const fold = codePoint > LAST_LATIN ? foldOf(codePoint) : undefined;
      if (fold && (fold.text === I_OR_L || /^[a-z]$/.test(fold.text))) kinds |= 1 << (fold.kind & ~CAPITAL_FOLD);
      hasAscii ||= codePoint < 0x80;
      continue;
    }
    const isDisguised = kinds & 1 << FOLD_KINDS.indexOf("compatibility") ||
      (hasAscii && kinds & 1 << FOLD_KINDS.indexOf("look-alikes"));
    if (isDisguised) findings.push({ rule: "lookalike", start, end: at });
    start = at + length, hasAscii = false, kinds = 0;
  }
}
