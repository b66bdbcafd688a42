// Prints every prompt of this project as a dump for `quorum-inert prompt check`.

import { EVIDENCE_INSTRUCTION, inertJson, type PromptDump } from "../mod.ts";
import { CLAIMS_CONSTANTS, CLAIMS_TEMPLATE } from "../src/guard/claims.ts";
import { JURY_PROMPTS } from "./jury/prompt.ts";

const dump: PromptDump = {
  constants: CLAIMS_CONSTANTS,
  prompts: [
    { name: "claims", kind: "writer", template: CLAIMS_TEMPLATE },
    { name: "evidence instruction", template: EVIDENCE_INSTRUCTION },
    ...Object.entries(JURY_PROMPTS).map(([form, template]) => ({ name: `jury, ${form}`, template })),
  ],
};
console.log(inertJson(dump));
