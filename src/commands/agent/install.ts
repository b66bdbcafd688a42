// `agent install` and `agent uninstall`

import type { Agent } from "../../agent/agent.ts";
import { isObject, type JsonObject, parseExactly } from "../../agent/exact_json.ts";
import { addHooks, CANNOT_START, removeHooks } from "../../agent/settings.ts";
import { escapeHidden } from "../../inert/json.ts";
import { inertLine } from "../../inert/line.ts";
import { JsonError } from "../../input/document/json_tokens.ts";
import { causeOf } from "../../system/errors.ts";
import { kindAt, makeFolder, replaceAtomically } from "../../system/files.ts";
import { absolute, join, parentOf } from "../../system/paths.ts";
import { environment, keepOnly } from "../../system/process.ts";
import { quoteForShell } from "../../system/shell.ts";
import { stdout } from "../../system/stdio.ts";
import { countLineFeeds, viewOf } from "../../unicode/bytes/arrays.ts";
import { encodeText } from "../../unicode/bytes/utf8.ts";
import { readText } from "../cli/documents.ts";
import type { Options } from "../cli/option_table.ts";
import { optionWords } from "../cli/option_words.ts";
import { ownCommand } from "../cli/own_command.ts";
import { resolveSettings } from "../cli/settings.ts";
import { policyRoot } from "../files/targets.ts";
import { userFolderOf } from "./rule_files.ts";

const LARGEST_SETTINGS = 16 * 2 ** 20;

function hookCommand(name: string, options: Options): string {
  // The hook runs in any folder.
  const config = options.config === undefined ? undefined : absolute(options.config);
  const kept = optionWords({ ...options, config }, "fail-on", "config", "strict");
  const words = [...ownCommand(), "agent", "hook", name, ...kept];
  const cache = environment("DENO_DIR");
  // Gemini CLI takes a command that is missing for a refusal of every result.
  const systemMessage = `${CANNOT_START} Run: quorum-inert agent install ${name}`;
  const fallback = `echo ${quoteForShell(JSON.stringify({ systemMessage }))}`;
  return `${cache ? `DENO_DIR=${quoteForShell(cache)} ` : ""}${words.map(quoteForShell).join(" ")} || ${fallback}`;
}

function settingsIn(text: string): JsonObject {
  if (text.trim() === "") return {};
  const bytes = encodeText(text);
  try {
    const { value, repeatsKeys } = parseExactly(bytes);
    if (repeatsKeys) throw new Error("it gives one key twice");
    if (!isObject(value)) throw new Error("it is no JSON object");
    return value;
  } catch (error) {
    if (!(error instanceof JsonError)) throw error;
    const line = countLineFeeds(viewOf(bytes), 0, error.offset) + 1;
    throw new Error(
      `it is not plain JSON (line ${line}: ${error.problem}); mend that, or take out any comment or last comma`,
    );
  }
}

/** With the indentation and the line ends that the file had. */
function textLike(original: string, settings: JsonObject): string {
  const json = JSON.stringify(settings, null, /^[ \t]+/m.exec(original)?.[0] ?? 2);
  // A hidden character that was written as an escape must not become the character itself.
  const text = `${json.replace(/".*"/g, escapeHidden)}\n`;
  return original.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text;
}

export async function editSettings(agent: Agent, name: string, options: Options, installs: boolean): Promise<void> {
  const folder = options.user ? userFolderOf(agent) : join(policyRoot(), agent.folder);
  if (!folder) throw new Error("cannot find your home folder, as HOME is not set");
  const path = join(folder, agent.settingsFile);
  // A mistake in the options is better met now than after every tool.
  await resolveSettings(options, []);
  const command = installs ? hookCommand(name, options) : undefined;
  keepOnly("read", "write");

  const original = kindAt(path) ? await readText(path, LARGEST_SETTINGS) : "";
  const say = (line: string) => stdout.write(`${inertLine(line)}\n`);
  let settings;
  try {
    settings = settingsIn(original);
    if (command) addHooks(settings, agent, command);
    else if (!removeHooks(settings)) return say(`No hook of quorum-inert is in ${path}.`);
  } catch (error) {
    throw new Error(`${path} was left as it is, because ${causeOf(error)}`);
  }
  makeFolder(parentOf(path));
  replaceAtomically(path, encodeText(textLike(original, settings)));
  if (!command) return say(`Removed the hooks of quorum-inert from ${path}.`);
  say(`Installed the hooks for ${agent.title} in ${path}.`);
  say(agent.nextStep);
  if (!options.user) say("The hooks hold paths of this machine. If you share that file, use --user instead.");
}
