// Usage: deno task generate
// Writes every table that follows from the repository alone. Run it after changing a rule or adding a module.

import { EVIDENCE_RULES } from "../src/detect/rules/evidence.ts";
import { SOURCE_RULES } from "../src/detect/rules/source.ts";
import { writeGenerated } from "./generated.ts";
import { keywordTable } from "./keywords.ts";
import { moduleList } from "./modules.ts";
import { currentPack } from "./pack.ts";

const ORIGIN = "tools/generate.ts";

for (
  const [file, name, rules] of [
    ["detect/generated/source_keywords.ts", "SOURCE_KEYWORDS", SOURCE_RULES],
    ["guard/generated/evidence_keywords.ts", "EVIDENCE_KEYWORDS", EVIDENCE_RULES],
  ] as const
) {
  const type = 'import type { KeywordTable } from "../../detect/prefilter/keywords.ts";';
  writeGenerated(file, ORIGIN, `${type}\nexport const ${name}: KeywordTable = ${JSON.stringify(keywordTable(rules))};`);
}
writeGenerated("guard/generated/pack.ts", ORIGIN, `export const PACK: string = "${currentPack()}";`);
writeGenerated("generated/modules.ts", `${ORIGIN}, for "deno pack" alone. It is no part of the API`, moduleList());
