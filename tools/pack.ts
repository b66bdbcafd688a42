// The guard's `pack`: a digest of all that its records depend on.

import { EVIDENCE_RULES } from "../src/detect/rules/evidence.ts";
import { entriesOf } from "../src/detect/rules/rule.ts";
import { SIGNALS } from "../src/detect/rules/signals.ts";
import { correctWords, CUES } from "../src/detect/rules/spelling.ts";
import * as weights from "../src/guard/generated/weights.ts";
import { digestOf } from "../src/report/digest.ts";
import * as folds from "../src/unicode/generated/folds.ts";
import * as sequences from "../src/unicode/generated/sequences.ts";
import * as traits from "../src/unicode/generated/traits.ts";

/** Raise this when a change of code gives any text another record. A test compares the records of known texts. */
const LOGIC_REVISION = 5;

export function currentPack(): string {
  const rules = entriesOf(EVIDENCE_RULES).map((entry) => ({
    ...entry,
    phrase: { ...entry.phrase, example: undefined },
  }));
  const tables = [folds, sequences, traits, weights].map(Object.entries);
  return digestOf(JSON.stringify([LOGIC_REVISION, rules, SIGNALS, CUES, correctWords(), ...tables]));
}
