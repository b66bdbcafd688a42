// `agent hook`: one event in, and one answer or nothing out.

import type { Agent } from "../../agent/agent.ts";
import { answerToTool } from "../../agent/answers.ts";
import { isObject, type JsonObject, parseExactly } from "../../agent/exact_json.ts";
import { escapeJson } from "../../inert/json.ts";
import { inertLine } from "../../inert/line.ts";
import { keepOnly } from "../../system/process.ts";
import { readAll, stdin, stdout } from "../../system/stdio.ts";
import { errorLines, sayIfWaiting } from "../cli/messages.ts";
import type { Options } from "../cli/option_table.ts";
import { resolveSettings } from "../cli/settings.ts";
import { termsOf } from "./terms.ts";

const LARGEST_EVENT = 64 * 2 ** 20;

function answer(value: JsonObject | undefined): void {
  if (value) stdout.write(`${escapeJson(JSON.stringify(value))}\n`);
}

/** Every agent shows this field to its user, for every event. */
export function tellOfFailure(error: unknown): void {
  answer({ systemMessage: inertLine(`quorum-inert checked nothing this time. ${errorLines(error).join(" ")}`) });
}

async function readEvent(): Promise<JsonObject> {
  sayIfWaiting();
  try {
    const { value } = parseExactly(await readAll(stdin, LARGEST_EVENT));
    if (isObject(value)) return value;
    throw new Error("it is no object");
  } catch (error) {
    throw new Error(`cannot read the event as JSON: ${(error as Error).message}`);
  }
}

export async function answerEvent(agent: Agent, name: string, options: Options): Promise<void> {
  keepOnly("read", "run", "env");
  const event = await readEvent();
  if (event.hook_event_name === agent.promptEvent) {
    return answer(await (await import("./prompt_check.ts")).checkPrompt(agent, name, event, options));
  }
  if (!agent.toolEvents.includes(event.hook_event_name as string)) {
    throw new Error(
      `the event is none that it knows of ${agent.title}; run "quorum-inert agent install ${name}" again`,
    );
  }
  const settings = await resolveSettings(options, []);
  keepOnly();
  answer(answerToTool(agent, event, termsOf(settings)));
}
