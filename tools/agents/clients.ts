// How to run each real agent without a terminal, against the mock model and one MCP server, which is named `m`.

import { ANTHROPIC, type Call, GOOGLE, OPENAI, type Protocol } from "./mock_model.ts";

export interface Launch {
  /** Files to write in the home folder. */
  files: Record<string, string>;
  /** A path below node_modules, and its arguments. */
  command: string[];
  env: Record<string, string>;
}

export interface Client {
  package: string;
  protocol: Protocol;
  shell(command: string): Call;
  mcp(tool: string): Call;
  launch(url: string, server: string[]): Launch;
}

const CLAUDE: Client = {
  package: "@anthropic-ai/claude-code@2.1.358",
  protocol: ANTHROPIC,
  shell: (command) => ({ name: "Bash", input: { command } }),
  mcp: (tool) => ({ name: `mcp__m__${tool}`, input: {} }),
  launch: (url, [command, ...args]) => ({
    files: {},
    command: [
      "@anthropic-ai/claude-code-linux-x64/claude",
      "--print",
      "--permission-mode=default",
      `--mcp-config=${JSON.stringify({ mcpServers: { m: { command, args } } })}`,
      "--allowedTools=Bash(cat:*),mcp__m",
      "--",
      "go",
    ],
    env: {
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: "dummy",
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      DISABLE_TELEMETRY: "1",
      DISABLE_AUTOUPDATER: "1",
      ENABLE_TOOL_SEARCH: "false",
    },
  }),
};

const CODEX: Client = {
  package: "@openai/codex@0.177.4",
  protocol: OPENAI,
  shell: (cmd) => ({ name: "exec_command", input: { cmd } }),
  mcp: (tool) => ({ name: tool, namespace: "mcp__m", input: {} }),
  launch: (url, [command, ...args]) => ({
    files: {
      ".codex/config.toml": `
        model = "mock"
        model_provider = "mock"
        check_for_update_on_startup = false
        analytics.enabled = false
        features = { plugins = false, apps = false }
        [model_providers.mock]
        name = "mock"
        base_url = "${url}/v1"
        env_key = "MOCK_KEY"
        wire_api = "responses"
        [mcp_servers.m]
        command = ${JSON.stringify(command)}
        args = ${JSON.stringify(args)}
        required = true
        default_tools_approval_mode = "approve"
      `,
    },
    // Trust is given in a terminal. This flag is Codex's own way to run, without one, hooks that you wrote.
    command: [".bin/codex", "exec", "--skip-git-repo-check", "--dangerously-bypass-hook-trust", "go"],
    env: { MOCK_KEY: "dummy" },
  }),
};

const GEMINI: Client = {
  package: "@google/gemini-cli@0.72.0",
  protocol: GOOGLE,
  shell: (command) => ({ name: "run_shell_command", input: { command } }),
  mcp: (tool) => ({ name: `mcp_m_${tool}`, input: {} }),
  launch: (url, [command, ...args]) => ({
    files: {
      ".gemini/settings.json": JSON.stringify({
        security: { auth: { selectedType: "gemini-api-key" } },
        privacy: { usageStatisticsEnabled: false },
        general: { enableAutoUpdate: false },
        mcpServers: { m: { command, args } },
      }),
    },
    command: [".bin/gemini", "-m", "gemini-2.5-flash", "--yolo", "-p", "go"],
    env: { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: "dummy", GEMINI_CLI_TRUST_WORKSPACE: "true" },
  }),
};

export const CLIENTS: Record<string, Client> = { claude: CLAUDE, codex: CODEX, gemini: GEMINI };
