import { runCommand } from "./src/commands/cli/main.ts";

await runCommand({
  filter: () => import("./src/commands/filter.ts"),
  run: () => import("./src/commands/run.ts"),
  check: () => import("./src/commands/check.ts"),
  fix: () => import("./src/commands/fix.ts"),
  init: () => import("./src/commands/init.ts"),
  hook: () => import("./src/commands/hook.ts"),
  agent: () => import("./src/commands/agent.ts"),
  mcp: () => import("./src/commands/mcp.ts"),
  guard: () => import("./src/commands/guard.ts"),
  prompt: () => import("./src/commands/prompt.ts"),
  completions: () => import("./src/commands/completions.ts"),
});
