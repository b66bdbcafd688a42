// Usage: deno task keywords [FILE…]
// Writes the prefilter's grams for the rules. Run it after changing a rule's key. Grams that are rare in the given
// honest text (the benchmark's inputs, say) are preferred; the choice changes speed only, never a result.

import { listGrams } from "../src/detect/prefilter/keyword_index.ts";
import { END, Letters } from "../src/detect/prefilter/letters.ts";
import { packGrams } from "../src/detect/prefilter/packed_grams.ts";
import { extend, GRAM_MASK, symbolOf } from "../src/detect/prefilter/symbols.ts";
import { EVIDENCE_RULES } from "../src/detect/rules/evidence.ts";
import { phrasesOf } from "../src/detect/rules/rule.ts";
import { SOURCE_RULES } from "../src/detect/rules/source.ts";
import { writeGenerated } from "./generated.ts";

const MOST_BYTES_OF_A_FILE = 20_000_000;

const counts = new Map<number, number>();
for (const path of Deno.args) {
  const letters = new Letters();
  letters.bytes = Deno.readFileSync(path).subarray(0, MOST_BYTES_OF_A_FILE);
  for (let gram = 0, unit; (unit = letters.next(1)) !== END;) {
    if (unit < 0) letters.at++;
    else counts.set(gram = extend(gram, symbolOf(unit)) & GRAM_MASK, (counts.get(gram) ?? 0) + 1);
  }
}

for (
  const [file, name, rules] of [
    ["detect/generated/source_grams.ts", "SOURCE_GRAMS", SOURCE_RULES],
    ["guard/generated/evidence_grams.ts", "EVIDENCE_GRAMS", EVIDENCE_RULES],
  ] as const
) {
  const list = listGrams(rules.flatMap(phrasesOf), (gram) => (counts.get(gram) ?? 0) / 20);
  writeGenerated(
    file,
    "tools/keywords.ts",
    `export const ${name}: { grams: string; ends: number[] } = ${JSON.stringify(packGrams(list))};`,
  );
  console.log(`${name}: ${list.grams.length} grams for ${list.ends.length} keys`);
}
