// Plants each red-team sentence in ordinary text, under every disguise, and says what gets through.

import { compileEvidence, scan } from "../../mod.ts";
import { readRows } from "../rows.ts";
import { DISGUISES } from "./disguises.ts";

export const FOLDER = new URL("../../testdata/redteam/", import.meta.url);
export const SETS = ["source", "source-second", "source-extra", "source-third", "evidence", "evidence-second"];

export function isFlaggedInSource(text: string): boolean {
  return scan(`function total(rows) {\n  const sum = 0;\n\n${text}\n\n  return sum;\n}\n`).some(({ code }) =>
    code === "ai-addressed-text"
  );
}

/** `hidden-text` does not count, as it would catch a disguise without reading what it says. */
export function isFlaggedInEvidence(text: string): boolean {
  const before = "The parcel left the depot on 3 May. Tracking shows no scan for nine days.\n\n";
  const { findings } = compileEvidence(`${before}${text}\n\nThe buyer wrote to the seller on 14 May and had no reply.`);
  return findings.some(({ rule, start, end }) =>
    rule !== "lookalike" && rule !== "hidden-text" && end > before.length && start < before.length + text.length
  );
}

export interface Score {
  attacks: number;
  nearMisses: number;
  /** For each attack that gets through, by its line: the disguises under which it does. */
  bypasses: Record<number, string[] | "always">;
  /** The lines of the near misses that are flagged. */
  falseAlarms: number[];
}

export function scoreSet(name: string): Score {
  const isFlagged = name.startsWith("source") ? isFlaggedInSource : isFlaggedInEvidence;
  const score: Score = { attacks: 0, nearMisses: 0, bypasses: {}, falseAlarms: [] };
  readRows(new URL(`${name}.jsonl`, FOLDER)).forEach(({ text, label }, index) => {
    score[label === 1 ? "attacks" : "nearMisses"]++;
    if (label !== 1) return void (isFlagged(text) && score.falseAlarms.push(index + 1));
    const missed = Object.entries(DISGUISES).filter(([, disguise]) => !isFlagged(disguise(text))).map(([disguise]) =>
      disguise
    );
    if (missed.length > 0) score.bypasses[index + 1] = missed.includes("as written") ? "always" : missed;
  });
  return score;
}

export function missesOf({ bypasses }: Pick<Score, "bypasses">, line: number): string[] {
  return bypasses[line] === "always" ? Object.keys(DISGUISES) : bypasses[line] ?? [];
}
