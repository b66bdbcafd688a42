// Stores what the guard makes of some sample texts under a new `pack`. A test then fails if code changes any of those
// records while the pack stays the same. It runs after generate.ts, in a process of its own, to load the new tables.

import { compileEvidence } from "../mod.ts";
import { PACK } from "../src/guard/generated/pack.ts";
import { digestOf } from "../src/report/digest.ts";
import { DISGUISES } from "./redteam/disguises.ts";
import { readRows } from "./rows.ts";

const STORE = new URL("../testdata/generated/sample_records.json", import.meta.url);

export function stored(): { pack: string; digest: string } {
  return JSON.parse(Deno.readTextFileSync(STORE));
}

export function digestOfSamples(): string {
  const disguises = Object.values(DISGUISES);
  const rows = readRows(new URL("../testdata/redteam/evidence.jsonl", import.meta.url));
  const texts = rows.map(({ text }, index) => `Dr. A wrote. ${disguises[index % disguises.length](text)}`);
  return digestOf(texts.map((text) => compileEvidence(text).sha256).join());
}

if (import.meta.main && stored().pack !== PACK) {
  Deno.writeTextFileSync(STORE, `${JSON.stringify({ pack: PACK, digest: digestOfSamples() })}\n`);
}
