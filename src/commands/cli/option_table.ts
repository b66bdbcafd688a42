// Every option, once. Parsing, help and completions all come from this table.

import { ciChoices } from "../../inert/ci_commands.ts";

export const VERSION = "0.2.0";

/** The words that follow a command, where they are not files. */
export const ACTIONS = {
  hook: ["install", "uninstall", "run"],
  agent: ["install", "uninstall", "hook"],
  prompt: ["wrap", "check"],
  completions: ["bash", "zsh", "fish"],
};

export interface OptionSpec {
  help: string;
  commands: readonly CommandName[];
  short?: string;
  /** What the value is called. An option with neither this nor `choices` is a switch. */
  value?: string;
  choices?: readonly string[];
  repeats?: true;
}

const STREAMS = ["filter", "run"] as const;
const SCANS = [...STREAMS, "check"] as const;
const AGENTS = ["agent", "mcp"] as const;
export const COMMANDS = [...SCANS, "fix", "init", "hook", "guard", "prompt", ...AGENTS, "completions"] as const;

export type CommandName = (typeof COMMANDS)[number];

export const OPTIONS = {
  "readable": {
    short: "r",
    commands: STREAMS,
    help: "Remove terminal sequences, collapse progress, keep tabs and emoji (default on a terminal, and for run)",
  },
  "exact": { commands: STREAMS, help: "Label every hidden character (default into a pipe or file)" },
  "color": {
    choices: ["auto", "always", "never"],
    commands: SCANS,
    help: "Colour the report; in readable output, keep safe colours",
  },
  "as": {
    choices: ["json", "markdown", "comment"],
    commands: ["filter"],
    help: "Write inert JSON, Markdown that shows literally, or a comment that keeps its formatting",
  },
  "allow-host": {
    value: "HOST",
    repeats: true,
    commands: ["filter"],
    help: "With --as comment, keep https links to this host",
  },
  "ci": {
    choices: ciChoices(),
    commands: STREAMS,
    help: "Also disarm this CI system's markers; none disarms no command",
  },
  "staged": { commands: ["check", "fix"], help: "Only what the next commit adds" },
  "range": { value: "A..B", commands: ["check"], help: "Only what B adds to its merge base with A" },
  "dry-run": { commands: ["fix", "init"], help: "Print what would be written, and write nothing" },
  "exclude": {
    value: "GLOB",
    repeats: true,
    commands: ["check", "fix"],
    help: "Also ignore these paths, from the repository's root",
  },
  "input": {
    choices: ["auto", "text", "diff"],
    commands: SCANS,
    help: "How to read the input; auto knows a diff by its start",
  },
  "messages": { commands: SCANS, help: "In a diff or a range, also scan commit messages" },
  "encoding": {
    value: "LABEL",
    commands: [...SCANS, "guard", "prompt"],
    help: "For input that is not UTF-8, such as latin1",
  },
  "strict": {
    commands: [...SCANS, "fix", ...AGENTS],
    help: "Also flag and block the joiners and marks that some scripts need",
  },
  "fail-on": {
    value: "CODE,...",
    repeats: true,
    commands: [...SCANS, ...AGENTS],
    help: "Fail on hidden-characters, deceptive-text or ai-addressed-text; none clears the default",
  },
  "format": {
    choices: ["text", "short", "json", "sarif", "github", "gitlab"],
    commands: ["check", "prompt"],
    help: "The report's format",
  },
  "report": { value: "FILE", commands: STREAMS, help: "Also write the JSON report there" },
  "quiet": { short: "q", commands: SCANS, help: "No flag: lines, progress or report of a clean check" },
  "config": { value: "FILE", commands: [...SCANS, "fix", ...AGENTS], help: "The policy file" },
  "print-config": { commands: [...SCANS, "fix"], help: "Print the resolved policy as YAML" },
  "json": { commands: ["guard"], help: "Print the record" },
  "compact": { commands: ["guard"], help: "Keep the text's layout, and tag only directives and hidden markup" },
  "claims-prompt": { commands: ["guard"], help: "Print the request that asks a model to list the claims" },
  "claims": {
    value: "REPLY",
    repeats: true,
    commands: ["guard"],
    help: "Add a model's claims; given twice, print their agreement",
  },
  "tag": { value: "NAME", commands: ["prompt"], help: "wrap: the data tag's name (default: data)" },
  "attr": { value: "NAME=VALUE", repeats: true, commands: ["prompt"], help: "wrap: an attribute of the tag" },
  "escaped": { commands: ["prompt"], help: "wrap: the text holds HTML entities; decode them first" },
  "fence": { value: "KIND", commands: ["prompt"], help: "wrap: use a fence with a random name, and escape nothing" },
  "kind": {
    choices: ["system", "tool", "question", "writer"],
    commands: ["prompt"],
    help: "check: what a plain template file is",
  },
  "skip": { value: "RULE,...", repeats: true, commands: ["prompt"], help: "check: turn these rules off" },
  "user": { commands: ["agent"], help: "Edit your own settings, not the project's" },
  "help": { short: "h", commands: COMMANDS, help: "Print this help" },
  "version": { short: "V", commands: COMMANDS, help: "Print the version" },
} as const satisfies Record<string, OptionSpec>;

type ValueOf<Spec> = Spec extends { repeats: true } ? string[]
  : Spec extends { choices: readonly (infer Choice)[] } ? Choice
  : Spec extends { value: string } ? string
  : boolean;

export type Options = { -readonly [Name in keyof typeof OPTIONS]?: ValueOf<(typeof OPTIONS)[Name]> };

export function optionsOf(command: CommandName): [string, OptionSpec][] {
  return Object.entries<OptionSpec>(OPTIONS).filter(([, spec]) => spec.commands.includes(command));
}
