// The answer to a hook's event. The three agents agree on how a notice, a message and a refusal are given.

import { withStringsChanged } from "../prompt/show_hidden.ts";
import type { Agent } from "./agent.ts";
import type { JsonObject } from "./exact_json.ts";
import { Inspection, type Terms } from "./inspection.ts";
import { messageToUser, noticeOf, withheldNotice } from "./notices.ts";

const RESULT = "a tool's result";
/** An agent checks a result against its tool's schema, in which these say what kind of thing each part is. */
const KEYS_OF_SHAPE = ["type", "mimeType"];
/** So may any other value that is one short word, such as a `mode`. It is too short to say anything. */
const FIXED_CHOICE = /^[a-z_]{0,20}$/;

function withNotice(answer: JsonObject, event: JsonObject, additionalContext: string): JsonObject {
  const earlier = answer.hookSpecificOutput as JsonObject | undefined;
  return { ...answer, hookSpecificOutput: { ...earlier, hookEventName: event.hook_event_name, additionalContext } };
}

/** The result in its own shape, with the notice in place of its text. */
function emptied(result: unknown, notice: string): unknown {
  // A list is an MCP result, whose pictures would not survive that.
  if (Array.isArray(result)) return [{ type: "text", text: notice }];
  const blank = (text: string, key: string | undefined) =>
    FIXED_CHOICE.test(text) || KEYS_OF_SHAPE.includes(key!) ? text : notice;
  return withStringsChanged(result, blank, false);
}

/** `undefined` if there is nothing to say. */
export function answerToTool(agent: Agent, event: JsonObject, terms: Terms): JsonObject | undefined {
  const result = agent.resultOf(event);
  if (result === undefined) throw new Error("the event holds no result");
  const inspection = new Inspection(terms);
  const cleaned = inspection.cleanAll(result);
  if (inspection.findings === 0) {
    return inspection.hasChanged && agent.replacesQuietly ? agent.replace(event, cleaned, false) : undefined;
  }

  if (inspection.isBlocked) {
    const notice = withheldNotice(inspection);
    const answer = agent.replace(event, agent.replacesQuietly ? emptied(cleaned, notice) : notice, true);
    if (answer) return { ...answer, systemMessage: messageToUser(inspection, RESULT, "It was withheld.") };
  }
  const needsReplacing = agent.replacesQuietly ? inspection.hasChanged : inspection.hasShown;
  const answer = needsReplacing ? agent.replace(event, cleaned, false) : undefined;
  if (answer && inspection.remaining === 0) {
    return { ...answer, systemMessage: messageToUser(inspection, RESULT, "The model sees each as a label.") };
  }
  const systemMessage = messageToUser(inspection, RESULT, "The model reads it, with a notice.");
  return withNotice({ ...answer, systemMessage }, event, noticeOf(inspection, "The last tool result"));
}

/** No agent lets a hook change a prompt. `texts` are the prompt and the files that it names. */
export function answerToPrompt(event: JsonObject, texts: readonly string[], terms: Terms): JsonObject | undefined {
  const inspection = new Inspection(terms);
  for (const text of texts) inspection.look(text);
  if (inspection.findings === 0) return undefined;
  const systemMessage = messageToUser(inspection, "your prompt or a file that it names", "The model gets a notice.");
  return withNotice({ systemMessage }, event, noticeOf(inspection, "Text that is pasted into or named in this prompt"));
}

export function refusalOfPrompt(reason: string): JsonObject {
  return { decision: "block", reason };
}
