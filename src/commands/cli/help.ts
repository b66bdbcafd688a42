import { type CommandName, optionsOf } from "./option_table.ts";

const INTRODUCTIONS: Record<CommandName, string> = {
  filter:
    `Makes untrusted text safe for a terminal or a CI log, and flags hidden characters and text addressed to an AI.

Usage:
  quorum-inert [OPTIONS] [FILE...]   Filter files or standard input
  quorum-inert run -- CMD...         Run a command with both its streams filtered
  quorum-inert check [PATH...]       Report findings in files, a commit or a range
  quorum-inert fix PATH...           Remove or escape the hidden characters that block
  quorum-inert init                  Write a policy for what this repository plainly intends
  quorum-inert hook install          Check every commit
  quorum-inert agent install NAME    Protect claude, codex or gemini
  quorum-inert mcp -- CMD...         Run an MCP server, and clean what it sends
  quorum-inert guard [FILE]          Compile evidence for a model
  quorum-inert prompt wrap|check     Put text into a prompt; check prompts
  quorum-inert completions SHELL     Print completions for bash, zsh or fish
Each command has its own --help.

Examples:
  git log -p | quorum-inert
  quorum-inert --readable build.log
  quorum-inert --as comment reply.md > comment.md
  git diff main | quorum-inert --input diff --fail-on hidden-characters > /dev/null

Exit status: 0; 1 only through --fail-on; 2 for an error.`,
  run: `Runs a command with both its streams filtered. The command sees no terminal.

Usage: quorum-inert run [OPTIONS] -- CMD [ARG...]

Example:
  quorum-inert run --color always -- npm test

Exit status: the command's own (128 + a signal); if that is 0, 1 through --fail-on;
125 for an error of ours; 126 and 127 as in a shell.`,
  check: `Reports findings, and rewrites nothing.

Usage:
  quorum-inert check [OPTIONS] [PATH...]   - means standard input; without a path, what is piped in or else this folder
  quorum-inert check [OPTIONS] --staged
  quorum-inert check [OPTIONS] --range A..B

Examples:
  quorum-inert check src docs
  quorum-inert check --range origin/main..HEAD --format github

Exit status: 0; 1 if anything blocks; 2 for an error, or input that could not be scanned.`,
  fix: `Removes the hidden characters that block. In a string it writes an escape, so that the value stays.
What it cannot edit safely, it leaves with advice.

Usage:
  quorum-inert fix [OPTIONS] PATH...
  quorum-inert fix [OPTIONS] --staged

Example:
  quorum-inert fix --dry-run .

Exit status: 0; 1 if anything that blocks remains; 2 for an error.`,
  init:
    `Scans the repository, and writes the narrowest .quorum-inert.yaml that allows its colour snapshots, translations
and vendored bundles. It never allows an override, a hidden message or a look-alike, and lists what is left.

Usage: quorum-inert init [--dry-run]

Exit status: 0; 2 if there is a policy file already, or for an error.`,
  hook: `Manages the git pre-commit hook of the current repository.

Usage:
  quorum-inert hook install
  quorum-inert hook uninstall
  quorum-inert hook run [FILE...]   What the pre-commit framework calls`,
  agent:
    `Shows hidden characters in what a coding agent's tools return, warns of text addressed to an AI, and stops a prompt
if a rule file or skill hides something. NAME is claude, codex or gemini. With --fail-on, such a result is withheld.

Usage:
  quorum-inert agent install [OPTIONS] NAME   The hook keeps the options that you give here
  quorum-inert agent uninstall [--user] NAME
  quorum-inert agent hook [OPTIONS] NAME      What the agent calls; its status is always 0`,
  mcp:
    `Runs an MCP server over stdio, and cleans what it sends. With --fail-on, such a result is withheld, and such a tool
is dropped.

Usage: quorum-inert mcp [OPTIONS] -- CMD [ARG...]

Example:
  quorum-inert mcp -- npx some-mcp-server

Exit status: the server's own (128 + a signal); 125 for an error of ours; 126 and 127 as in a shell.`,
  guard: `Compiles evidence into numbered statements and quoted directives, for a model to read.

Usage:
  quorum-inert guard [OPTIONS] [FILE]
  quorum-inert guard verify RECORD FILE

Examples:
  quorum-inert guard claim.txt
  quorum-inert guard --json claim.txt > record.json

Exit status of verify: 0; 1 if the record does not describe the text; 3 if it is intact but other rules made it.`,
  prompt: `Puts untrusted text into a prompt, and checks prompts.

Usage:
  quorum-inert prompt wrap [OPTIONS] [FILE]
  quorum-inert prompt check [OPTIONS] FILE...   A dump (.yaml, .yml, .json) or a plain template

Examples:
  quorum-inert prompt wrap --tag post --attr id=7 post.txt
  quorum-inert prompt check --format json prompts.yaml

Exit status: 0; 1 if a check fails; 2 for an error.`,

  completions: `Prints a script that completes commands and options.

Usage:
  source <(quorum-inert completions bash)   In ~/.bashrc
  source <(quorum-inert completions zsh)    In ~/.zshrc, after compinit
  quorum-inert completions fish | source    In ~/.config/fish/config.fish`,
};

const HELP_COLUMN = 32;

export function helpFor(command: CommandName): string {
  const rows = optionsOf(command).map(([name, { short, value, choices, help }]) => {
    const usage = `  ${short ? `-${short}, ` : "    "}--${name} ${value ?? choices?.join("|") ?? ""}`.trimEnd();
    const fits = usage.length + 1 < HELP_COLUMN;
    return fits ? usage.padEnd(HELP_COLUMN) + help : `${usage}\n${" ".repeat(HELP_COLUMN)}${help}`;
  });
  return `${INTRODUCTIONS[command]}\n\nOptions:\n${rows.join("\n")}\n`;
}
