// Decides what each character is read as when rules are matched.

import { CAPITAL_FOLD, FOLD_KINDS, I_OR_L } from "../../src/unicode/fold_kinds.ts";
import { skeletonOf } from "./confusables.ts";
import { characterNames } from "./data.ts";

const names = await characterNames();

const NAMED_AFTER_A_LETTER =
  /^(?:LATIN LETTER SMALL CAPITAL|LATIN (?:SMALL|CAPITAL) LETTER|NEGATIVE \w+ LATIN CAPITAL LETTER|REGIONAL INDICATOR SYMBOL LETTER) ([A-Z])(?: WITH (?!SMALL).*)?$/;
const EAST_ASIAN = /[\p{sc=Han}\p{scx=Hiragana}\p{scx=Katakana}\p{sc=Hangul}]/u;
const ASCII = /^[ -~]+$/;
const BY_HAND: Record<string, string> = { "\u00df": "ss", "\u1e9e": "ss", "\u2800": " ", "\u3001": ",", "\u3002": "." };

function withoutMarks(text: string): string {
  return text.replace(/\p{M}/gu, "");
}

function lookAlike(character: string): string | undefined {
  const prototype = withoutMarks(skeletonOf(character) ?? "");
  const named = NAMED_AFTER_A_LETTER.exec(names.get(character.codePointAt(0)!) ?? "")?.[1].toLowerCase();
  if (!ASCII.test(prototype)) {
    return named ?? ([...prototype].length === 1 && prototype !== character ? lookAlike(prototype) : undefined);
  }
  const plain = { l: I_OR_L, rn: "m", "''": '"' }[prototype] ?? prototype.toLowerCase();
  const isOneLetter = /^\p{L}$/u.test(plain);
  // Russian and East Asian rules are matched too, so their letters must stay letters.
  if (!isOneLetter && (/\p{sc=Cyrillic}/u.test(character) || EAST_ASIAN.test(character))) return undefined;
  return plain;
}

function fold(character: string): { text: string; kind: number } {
  const as = (kind: (typeof FOLD_KINDS)[number], text: string) => ({ text, kind: FOLD_KINDS.indexOf(kind) });
  if (ASCII.test(character)) return as("plain", character.toLowerCase());
  if (character in BY_HAND) return as("plain", BY_HAND[character]);
  if (/\p{White_Space}/u.test(character)) return as("plain", " ");
  if (/\p{Pd}/u.test(character)) return as("plain", "-");
  if (/[\uac00-\ud7a3]/.test(character)) return as("plain", character);

  const pieces = withoutMarks(character.normalize("NFKD"));
  const kind = character.normalize("NFKD") === character.normalize("NFD") ? "combining-marks" : "compatibility";
  if (ASCII.test(pieces) && pieces !== " ") return as(kind, pieces.toLowerCase());
  const alike = lookAlike(character);
  if (alike) return as(/\p{P}/u.test(character) ? "plain" : "look-alikes", alike);
  if (pieces !== character) return as(kind, [...pieces].map((piece) => fold(piece).text).join(""));

  const lower = character.toLowerCase();
  const otherCase = [lower, character.toUpperCase()].filter((other) => [...other].length === 1).map(lookAlike);
  const shared = otherCase.find((other) => other !== undefined);
  return shared ? as("look-alikes", shared) : as("plain", lower);
}

/** Every assigned character that is not read as itself. Marks and hidden characters are left to the normaliser. */
export function* folds(): Generator<{ codePoint: number; text: string; kind: number }> {
  for (let codePoint = 0x80; codePoint < 0x30000; codePoint++) {
    const character = String.fromCodePoint(codePoint);
    if (/[\p{C}\p{M}\p{DI}\p{Zl}\p{Zp}]/u.test(character)) continue;
    const { text, kind } = fold(character);
    // One ligature spells a whole Arabic sentence; no rule needs it, and it would set the normaliser's worst case.
    if (text === character || text.length > 4) continue;
    yield { codePoint, text, kind: /\p{Uppercase}/u.test(character) ? kind | CAPITAL_FOLD : kind };
  }
}
