// `quorum-inert completions SHELL`

import { AGENTS } from "../agent/agents.ts";
import { CODES } from "../detect/finding.ts";
import { keepOnly } from "../system/process.ts";
import { quoteForShell } from "../system/shell.ts";
import { stdout } from "../system/stdio.ts";
import { notKnown, parseArguments } from "./cli/arguments.ts";
import { ACTIONS, type CommandName, COMMANDS, optionsOf, type OptionSpec } from "./cli/option_table.ts";

const NAMED_COMMANDS = COMMANDS.filter((command) => command !== "filter");
const WORDS_AFTER: Partial<Record<CommandName, readonly string[]>> = {
  ...ACTIONS,
  agent: [...ACTIONS.agent, ...AGENTS.keys()],
  guard: ["verify"],
};

function valuesOf(name: string, { choices }: OptionSpec): readonly string[] | undefined {
  return name === "fail-on" ? [...CODES, "none"] : choices;
}

function bashCases(command: CommandName): string[] {
  const options = optionsOf(command);
  const afterOptions = options.filter(([, { value, choices }]) => value || choices)
    .map(([name, spec]) => `    "${command} --${name}") words="${valuesOf(name, spec)?.join(" ") ?? ""}" ;;`);
  const words = [...WORDS_AFTER[command] ?? [], ...options.map(([name]) => `--${name}`)];
  return [...afterOptions, `    "${command} "*) words="${words.join(" ")}" ;;`];
}

/** Where no word fits, the shell completes a file's name. */
function bash(): string {
  return `_quorum_inert() {
  local current=\${COMP_WORDS[COMP_CWORD]} previous=\${COMP_WORDS[COMP_CWORD - 1]} command=filter listed words
  case " \${COMP_WORDS[*]:0:$COMP_CWORD} " in *" -- "*) return ;; esac
  # Bash makes a word of the = in --format=json.
  [ "$previous" = = ] && previous=\${COMP_WORDS[COMP_CWORD - 2]}
  [ "$current" = = ] && current=
  case $current in *,*) listed=\${current%,*}, current=\${current##*,} ;; esac
  case \${COMP_WORDS[1]} in ${NAMED_COMMANDS.join("|")}) [ "$COMP_CWORD" = 1 ] || command=\${COMP_WORDS[1]} ;; esac
  case "$command $previous" in
${COMMANDS.flatMap(bashCases).join("\n")}
  esac
  [ "$COMP_CWORD" = 1 ] && words="$words ${NAMED_COMMANDS.join(" ")}"
  case $current in -*) ;; *) words=$(printf '%s\\n' "$words" | sed 's/--[a-z-]*//g') ;; esac
  COMPREPLY=($(compgen -P "$listed" -W "$words" -- "$current"))
}
complete -o default -F _quorum_inert quorum-inert
`;
}

function zsh(): string {
  return `autoload -U +X bashcompinit && bashcompinit\n${bash()}`;
}

function fishLines(command: CommandName): string[] {
  const isFilter = command === "filter";
  const test = `${isFilter ? "not " : ""}__quorum_inert_is ${isFilter ? NAMED_COMMANDS.join(" ") : command}`;
  const start = `complete -c quorum-inert -n '${test}'`;
  const lines = optionsOf(command).map(([name, spec]) => {
    const values = valuesOf(name, spec);
    const words = [start, `-l ${name}`, `-d ${quoteForShell(spec.help)}`];
    if (spec.short) words.push(`-s ${spec.short}`);
    if (values && spec.repeats) words.push(`-x -a '(__fish_append , ${values.join(" ")})'`);
    else if (values) words.push(`-x -a '${values.join(" ")}'`);
    else if (spec.value) words.push("-r");
    return words.join(" ");
  });
  const words = WORDS_AFTER[command];
  return words ? [...lines, `${start} -a '${words.join(" ")}'`] : lines;
}

function fish(): string {
  return `function __quorum_inert_is
  set -l words (commandline -opc)
  contains -- "$words[2]" $argv
end
complete -c quorum-inert -n 'test (count (commandline -opc)) = 1' -a '${NAMED_COMMANDS.join(" ")}'
${COMMANDS.flatMap(fishLines).join("\n")}
`;
}

const SCRIPTS: Record<string, () => string> = { bash, zsh, fish };

export async function main(args: string[]): Promise<number> {
  keepOnly("read");
  const { operands } = await parseArguments("completions", args);
  if (operands.length !== 1) throw new Error(`usage: quorum-inert completions ${ACTIONS.completions.join("|")}`);
  const shell = operands[0].toLowerCase();
  if (!ACTIONS.completions.includes(shell)) throw await notKnown("shell", shell, ACTIONS.completions);
  stdout.write(SCRIPTS[shell]());
  return 0;
}
