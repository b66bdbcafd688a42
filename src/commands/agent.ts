// `quorum-inert agent install|uninstall|hook NAME`

import { AGENTS } from "../agent/agents.ts";
import type { Agent } from "../agent/agent.ts";
import { answerEvent, tellOfFailure } from "./agent/hook.ts";
import { ACTIONS, type Options } from "./cli/option_table.ts";

interface Request {
  action: string;
  name: string;
  agent: Agent;
  options: Options;
}

async function requestOf(args: string[]): Promise<Request> {
  // A hook runs after every tool, mostly with no option, and then need not load the parser.
  const isPlain = args.length === 2 && ACTIONS.agent.includes(args[0]) && AGENTS.has(args[1]);
  if (isPlain) return { action: args[0], name: args[1], agent: AGENTS.get(args[1])!, options: {} };

  const { notKnown, parseArguments } = await import("./cli/arguments.ts");
  const { options, operands } = await parseArguments("agent", args);
  if (operands.length !== 2) {
    throw new Error(`usage: quorum-inert agent ${ACTIONS.agent.join("|")} ${[...AGENTS.keys()].join("|")}`);
  }
  const [action, name] = operands.map((operand) => operand.toLowerCase());
  if (!ACTIONS.agent.includes(action)) throw await notKnown("action", action, ACTIONS.agent);
  if (!AGENTS.has(name)) throw await notKnown("agent", name, [...AGENTS.keys()]);
  if (action === "hook" && options.user) throw new Error("--user applies to install and uninstall");
  if (action === "uninstall" && (options.config || options["fail-on"] || options.strict)) {
    throw new Error("agent uninstall takes only --user");
  }
  return { action, name, agent: AGENTS.get(name)!, options };
}

export async function main(args: string[]): Promise<number> {
  try {
    const { action, name, agent, options } = await requestOf(args);
    if (action === "hook") await answerEvent(agent, name, options);
    else await (await import("./agent/install.ts")).editSettings(agent, name, options, action === "install");
  } catch (error) {
    // An agent may take any other status for a refusal, and lock its user out.
    if (!args.includes("hook")) throw error;
    tellOfFailure(error);
  }
  return 0;
}
