// Reads a character as the plain, lower-case text that it passes for.

import { FOLDS } from "./generated/folds.ts";

export interface Fold {
  text: string;
  /** An index into `FOLD_KINDS`, perhaps with `CAPITAL_FOLD`. */
  kind: number;
}

let folds: Map<number, Fold> | undefined;

function unpack(): Map<number, Fold> {
  const table = new Map<number, Fold>();
  let codePoint = 0;
  for (const row of FOLDS.split("\n")) {
    const colon = row.indexOf(":");
    codePoint += colon === 0 ? 1 : parseInt(row.slice(0, colon), 36);
    table.set(codePoint, { kind: Number(row[colon + 1]), text: row.slice(colon + 2) });
  }
  return table;
}

/** The fold of a code point above ASCII, unless it is read as itself. */
export function foldOf(codePoint: number): Fold | undefined {
  return (folds ??= unpack()).get(codePoint);
}

export function foldText(text: string): string {
  return text.replace(/[^\0-\x7f]/gu, (character) => foldOf(character.codePointAt(0)!)?.text ?? character);
}
