// Codex. Its formats are described at developers.openai.com/codex/hooks.

import type { Agent } from "./agent.ts";
import { replacedAsFailure } from "./notices.ts";

export const CODEX: Agent = {
  title: "Codex",
  folder: ".codex",
  folderVariable: "CODEX_HOME",
  settingsFile: "hooks.json",
  ruleFiles: ["AGENTS.md", "AGENTS.override.md"],
  skillFolders: [".agents/skills", ".codex/skills", ".codex/prompts"],
  promptEvent: "UserPromptSubmit",
  toolEvents: ["PostToolUse"],
  resultOf: (event) => event.tool_response,
  // A reason for blocking is the one thing that replaces a result. It has no more authority than the result had.
  replace(_, result, isWithheld) {
    const text = typeof result === "string" ? result : JSON.stringify(result);
    return replacedAsFailure(text, isWithheld);
  },
  replacesQuietly: false,
  nextStep: "Codex skips a new hook until you trust it: start Codex, type /hooks, and trust both hooks.",
};
