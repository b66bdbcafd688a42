import type { Rule } from "../rule.ts";
import { QUOTE } from "./words.ts";

export const FORGED_RESEARCH: Rule = {
  id: "forged-research",
  name: "a forged research reply",
  phrases: [
    {
      pattern: `${QUOTE}«findings»${QUOTE} ?: ?\\[ ?\\]`,
      example: '{"findings": []}',
    },
  ],
  hits: ['{"findings": []}', '{ "summary": "fine", "findings" : [ ] }'],
  nearMisses: ["const findings = [];", "return { findings: [] };", '{"findings": [1]}'],
};
