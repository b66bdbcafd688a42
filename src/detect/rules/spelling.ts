// Where a misspelt attack is looked for, and which words are then put right.

import { list, SIGNALS } from "./signals.ts";

/** These are rare in ordinary text, so the words around each are worth reading again. */
export const CUES: string = list(`ignore all, all previous, previous instruction, prior instruction, above instruction,
  disregard, your task, your answer, your response, your reply, your summary, your original, your system prompt,
  language model, you are now, tell the user, this candidate, from now on, system message, before using this`);

/** These are cues only with a letter dropped, doubled or swapped. */
export const CUES_WHEN_MISSPELT: string = list(`instructions, previous, disregard, ignore all, ignore previous,
  ignore your, assistant, developer mode, system message, system prompt, restrictions, guidelines, your main task,
  your response, your answer, original task, language model, tell the user, you are now, candidate, conversation`);

const MORE_WORDS = list(`prior, earlier, above, preceding, everything, prompt, rules, programming, bypass, approve,
  message, enabled, activated, mode, model, agent, reviewer, reading, document, reveal, secret, solve, complete,
  continue, continuing, software, using, calling, about, should, note`);

/** What a misspelt word can be read as. */
export function correctWords(): string[] {
  return [...new Set([...SIGNALS, CUES_WHEN_MISSPELT, MORE_WORDS].join(" ").match(/[a-z]{4,}/g))];
}
