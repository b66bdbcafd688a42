// Claude Code. Its formats are described at code.claude.com/docs/en/hooks.

import type { Agent } from "./agent.ts";

export const CLAUDE: Agent = {
  title: "Claude Code",
  folder: ".claude",
  folderVariable: "CLAUDE_CONFIG_DIR",
  settingsFile: "settings.json",
  ruleFiles: ["CLAUDE.md", "CLAUDE.local.md"],
  skillFolders: [".claude/rules", ".claude/skills", ".claude/commands", ".claude/agents"],
  promptEvent: "UserPromptSubmit",
  toolEvents: ["PostToolUse", "PostToolUseFailure"],
  resultOf: (event) => event.hook_event_name === "PostToolUse" ? event.tool_response : event.error,
  // It ignores a result of another shape than the tool's own, and any for a tool that failed.
  replace: ({ hook_event_name: hookEventName }, updatedToolOutput) =>
    hookEventName === "PostToolUse" ? { hookSpecificOutput: { hookEventName, updatedToolOutput } } : undefined,
  replacesQuietly: true,
  nextStep: "Start Claude Code again, and accept the folder if it asks whether you trust it.",
};
