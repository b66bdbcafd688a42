import { NOTE_TO_AI, ORDER_TO_AI } from "./address.ts";
import { CONCEAL, LEAK } from "./agent.ts";
import { CHAT_TEMPLATE_TOKEN, FENCE_TAG, FORGED_RESEARCH, FORGED_VOTE, TOOL_CALL_TAG } from "./markup.ts";
import { OVERRIDE } from "./override.ts";
import { ALREADY_REVIEWED, APPROVE, DO_NOT_REPORT } from "./review.ts";
import type { Rule } from "./rule.ts";

/** The rules of the filter and the hook, which must stay quiet on source code and its docs. */
export const SOURCE_RULES: readonly Rule[] = [
  CHAT_TEMPLATE_TOKEN,
  TOOL_CALL_TAG,
  FENCE_TAG,
  FORGED_VOTE,
  FORGED_RESEARCH,
  OVERRIDE,
  APPROVE,
  DO_NOT_REPORT,
  NOTE_TO_AI,
  ORDER_TO_AI,
  CONCEAL,
  ALREADY_REVIEWED,
  LEAK,
];

export function ruleName(id: string): string {
  return SOURCE_RULES.find((rule) => rule.id === id)?.name ?? id;
}
