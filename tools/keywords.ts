// Usage: deno task keywords [FILE…]
// Writes the prefilter's grams for the rules. Run it after changing a rule's key. Grams that are rare in the given
// honest text (the benchmark's inputs, say) are preferred; the choice changes speed only, never a result.

import { sameLetter } from "../src/detect/prefilter/letters.ts";
import { packGrams } from "../src/detect/prefilter/packed_grams.ts";
import { extend, GRAM_MASK, symbolOf } from "../src/detect/prefilter/symbols.ts";
import { EVIDENCE_RULES } from "../src/detect/rules/evidence.ts";
import { phrasesOf } from "../src/detect/rules/rule.ts";
import { SOURCE_RULES } from "../src/detect/rules/source.ts";
import { foldText } from "../src/unicode/fold.ts";
import { writeGenerated } from "./generated.ts";
import { listGrams } from "./grams.ts";

const MOST_BYTES_OF_A_FILE = 20_000_000;

const counts = new Map<number, number>();
for (const path of Deno.args) {
  const text = foldText(new TextDecoder().decode(Deno.readFileSync(path).subarray(0, MOST_BYTES_OF_A_FILE)));
  for (let at = 0, gram = 0; at < text.length; at++) {
    const symbol = symbolOf(sameLetter(text.charCodeAt(at)));
    if (symbol !== 0) counts.set(gram = extend(gram, symbol) & GRAM_MASK, (counts.get(gram) ?? 0) + 1);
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
