// Writes the guard's `pack`. Run it with `deno task pack` after changing a rule, a table or the weights.

import { EVIDENCE_RULES } from "../src/detect/rules/evidence.ts";
import * as weights from "../src/guard/generated/weights.ts";
import { digestOf } from "../src/report/digest.ts";
import * as folds from "../src/unicode/generated/folds.ts";
import * as sequences from "../src/unicode/generated/sequences.ts";
import * as traits from "../src/unicode/generated/traits.ts";
import { writeGenerated } from "./generated.ts";

/** Raise this when a change of code gives any text another record. A test compares the records of known texts. */
const LOGIC_REVISION = 2;

export function currentPack(): string {
  const rules = EVIDENCE_RULES.map(({ id, phrases, translations }) => [id, phrases, translations]);
  return digestOf(JSON.stringify([LOGIC_REVISION, rules, ...[folds, sequences, traits, weights].map(Object.entries)]));
}

if (import.meta.main) {
  writeGenerated("guard/generated/pack.ts", "tools/pack.ts", `export const PACK: string = "${currentPack()}";`);
}
