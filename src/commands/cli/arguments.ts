import { parseArgs } from "node:util";
import { exit } from "../../system/process.ts";
import { stdout } from "../../system/stdio.ts";
import { type CommandName, type Options, optionsOf, VERSION } from "./option_table.ts";

export interface Arguments {
  options: Options;
  operands: string[];
}

export async function notKnown(what: string, word: string, choices: readonly string[]): Promise<Error> {
  return new Error(
    `unknown ${what} "${word}"${(await import("../../input/document/suggest.ts")).suggestion(word, choices)}`,
  );
}

/** Answers `--help` and `--version` itself. For `run` and `mcp`, the first operand ends the options. */
export async function parseArguments(command: CommandName, args: string[]): Promise<Arguments> {
  const specs = new Map(optionsOf(command));
  const config = Object.fromEntries(
    [...specs].map((
      [name, { short, value, choices }],
    ) => [name, { type: value || choices ? "string" as const : "boolean" as const, ...(short && { short }) }]),
  );
  const options: Record<string, boolean | string | string[]> = {};
  const operands: string[] = [];
  for (const token of parseArgs({ args, options: config, strict: false, tokens: true }).tokens) {
    if (token.kind === "positional" && (command === "run" || command === "mcp")) {
      operands.push(...args.slice(token.index));
      break;
    }
    if (token.kind === "positional") operands.push(token.value === "/dev/stdin" ? "-" : token.value);
    if (token.kind !== "option") continue;

    const { name, rawName, value } = token;
    const spec = specs.get(name);
    if (!spec) throw await notKnown("option", rawName, [...specs.keys()].map((known) => `--${known}`));
    if (config[name].type === "boolean" && value !== undefined) throw new Error(`${rawName} takes no value`);
    if (config[name].type === "string" && (value === undefined || (!token.inlineValue && /^-./.test(value)))) {
      throw new Error(`${rawName} needs a value: ${spec.value ?? spec.choices!.join(", ")}`);
    }
    const choice = spec.choices && value!.toLowerCase();
    if (spec.choices && !spec.choices.includes(choice!)) {
      throw await notKnown(`value of ${rawName}`, value!, spec.choices);
    }
    options[name] = spec.repeats ? [...options[name] as string[] ?? [], value!] : choice ?? value ?? true;
  }
  if (options.help || options.version) {
    stdout.write(options.help ? (await import("./help.ts")).helpFor(command) : `quorum-inert ${VERSION}\n`);
    exit(0);
  }
  return { options, operands };
}
