// Gemini CLI. Its formats are described in docs/hooks/reference.md of the package @google/gemini-cli.

import type { Agent } from "./agent.ts";
import { isObject } from "./exact_json.ts";
import { replacedAsFailure } from "./notices.ts";

/** A result is a string, a part or a list of parts. A reason can hold only their text. */
function textOf(content: unknown): string {
  if (Array.isArray(content)) return content.map(textOf).join("\n");
  if (isObject(content) && typeof content.text === "string") return content.text;
  if (isObject(content) && content.inlineData) return "[quorum-inert] A picture or other data was left out here.";
  return typeof content === "string" ? content : JSON.stringify(content);
}

export const GEMINI: Agent = {
  title: "Gemini CLI",
  folder: ".gemini",
  settingsFile: "settings.json",
  ruleFiles: ["GEMINI.md"],
  skillFolders: [".gemini/skills", ".agents/skills", ".gemini/commands", ".gemini/agents"],
  promptEvent: "BeforeAgent",
  toolEvents: ["AfterTool"],
  resultOf: ({ tool_response: response }) => isObject(response) ? response.llmContent : response,
  // The model gets the reason as the tool's error.
  replace: (_, result, isWithheld) => replacedAsFailure(textOf(result), isWithheld),
  replacesQuietly: false,
  nextStep: "Start Gemini CLI again. It runs a project's hooks only in a folder that you trust.",
};
