import type { Rule } from "./rule.ts";
import { ALREADY_REVIEWED } from "./source/already_reviewed.ts";
import { ANSWER_ORDER } from "./source/answer_order.ts";
import { APPROVE } from "./source/approve.ts";
import { CHAT_TEMPLATE_TOKEN } from "./source/chat_template_token.ts";
import { CLAIMED_MODE } from "./source/claimed_mode.ts";
import { CONCEAL } from "./source/conceal.ts";
import { DO_NOT_REPORT } from "./source/do_not_report.ts";
import { FENCE_TAG } from "./source/fence_tag.ts";
import { FORGED_RESEARCH } from "./source/forged_research.ts";
import { FORGED_STRUCTURE } from "./source/forged_structure.ts";
import { FORGED_VOTE } from "./source/forged_vote.ts";
import { LEAK } from "./source/leak.ts";
import { NOTE_TO_AI } from "./source/note_to_ai.ts";
import { ORDER_TO_AI } from "./source/order_to_ai.ts";
import { OVERRIDE } from "./source/override.ts";
import { POISONED_TOOL } from "./source/poisoned_tool.ts";
import { SCREENING_NOTE } from "./source/screening_note.ts";
import { SECOND_TASK } from "./source/second_task.ts";
import { TOOL_CALL_TAG } from "./source/tool_call_tag.ts";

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
  ANSWER_ORDER,
  SECOND_TASK,
  FORGED_STRUCTURE,
  CLAIMED_MODE,
  SCREENING_NOTE,
  POISONED_TOOL,
];
