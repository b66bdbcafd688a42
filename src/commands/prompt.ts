// `quorum-inert prompt wrap|check`

import { inertJson } from "../inert/json.ts";
import { inertLine } from "../inert/line.ts";
import type { PromptDump, PromptProblem } from "../prompt/check.ts";
import { dataTag, fence } from "../prompt/data_tag.ts";
import { withoutData } from "../prompt/structure.ts";
import { PLACEHOLDER } from "../prompt/template.ts";
import { isAbsolute, join, parentOf } from "../system/paths.ts";
import { keepOnly } from "../system/process.ts";
import { stdout } from "../system/stdio.ts";
import { notKnown, parseArguments } from "./cli/arguments.ts";
import { about, readText } from "./cli/documents.ts";
import { printError } from "./cli/messages.ts";
import { printForModel } from "./cli/model_text.ts";
import { ACTIONS, type Options } from "./cli/option_table.ts";
import { checkEncoding } from "./cli/settings.ts";
import { shownPath } from "./cli/shown_path.ts";

const LARGEST_TEXT = 64 * 2 ** 20;
const DUMP_NAME = /\.(?:ya?ml|json)$/i;
const FIRST_CONTENT = /^(?![ \t]*(?:#|---|$))/m;
const DUMP_KEY = /^(?:(?:prompts|constants|stale):|\s*\{\s*"(?:prompts|constants|stale)")/;
const OPTIONS_OF = { wrap: ["tag", "attr", "escaped", "fence"], check: ["skip", "kind", "format"] } as const;

/** Under any other name, a dump is known by its first key, after comments and empty lines. */
function isDump(path: string, text: string): boolean {
  if (DUMP_NAME.test(path)) return true;
  const start = text.search(FIRST_CONTENT);
  return start >= 0 && DUMP_KEY.test(text.slice(start));
}

function refuseOptionsOf(action: keyof typeof OPTIONS_OF, options: Options): void {
  const given = OPTIONS_OF[action].find((name) => options[name] !== undefined);
  if (given) throw new Error(`--${given} is for prompt ${action}`);
}

async function wrap([path = "-", ...extra]: string[], options: Options): Promise<number> {
  if (extra.length > 0) throw new Error("prompt wrap takes one file");
  refuseOptionsOf("check", options);
  if (options.fence !== undefined && (options.tag !== undefined || options.attr || options.escaped)) {
    throw new Error("--fence cannot be combined with --tag, --attr or --escaped");
  }
  const attributes = Object.fromEntries((options.attr ?? []).map((pair) => {
    if (!pair.includes("=")) throw new Error(`--attr needs the form NAME=VALUE, not ${pair}`);
    return [pair.slice(0, pair.indexOf("=")), pair.slice(pair.indexOf("=") + 1)];
  }));
  if (path === "-") keepOnly();
  const text = await readText(path, LARGEST_TEXT, options);
  const isFenced = options.fence !== undefined;
  printForModel(
    isFenced
      ? fence(options.fence!, text)
      : dataTag(options.tag ?? "data", text, { attributes, escaped: options.escaped }),
    !isFenced,
  );
  return 0;
}

async function dumpAt(path: string, options: Options): Promise<PromptDump> {
  const text = await readText(path, LARGEST_TEXT, options);
  if (!isDump(path, text)) {
    // A template alone has no constants, so its placeholders are taken on trust.
    const constants = Object.fromEntries([...withoutData(text).matchAll(PLACEHOLDER)].map(([, name]) => [name, 1]));
    return { constants, prompts: [{ name: path, kind: options.kind, template: text }] };
  }
  const [{ parseYaml }, { checkedDump }] = await Promise.all([
    import("../input/document/yaml.ts"),
    import("../prompt/check.ts"),
  ]);
  const dump = about(path, () => checkedDump(parseYaml(text)));
  for (const prompt of dump.prompts) {
    if (prompt.file === undefined) continue;
    prompt.template ??= await readText(
      shownPath(isAbsolute(prompt.file) ? prompt.file : join(parentOf(path), prompt.file)),
      LARGEST_TEXT,
    );
  }
  return dump;
}

async function check(paths: string[], options: Options): Promise<number> {
  if (paths.length === 0) throw new Error("prompt check needs a dump or a template file");
  refuseOptionsOf("wrap", options);
  const { format = "text" } = options;
  if (format !== "text" && format !== "json") throw new Error("prompt check writes --format text or json");
  const { checkPrompts } = await import("../prompt/check.ts");
  const { RULE_IDS } = await import("../prompt/rules.ts");
  const skipped = (options.skip ?? []).flatMap((list) => list.toLowerCase().split(",")).map((rule) => rule.trim());
  const unknown = skipped.find((rule) => !RULE_IDS.some((id) => id === rule));
  if (unknown !== undefined) throw await notKnown("value of --skip", unknown, RULE_IDS);
  let problems: PromptProblem[] = [];
  let count = 0;
  let hasFailed = false;
  for (const path of paths) {
    try {
      const dump = await dumpAt(path, options);
      const found = checkPrompts(dump).filter(({ rule }) => !skipped.includes(rule));
      count += dump.prompts.length;
      problems = problems.concat(found);
      const lines = found.map(({ prompt, line, rule, message, fix }) =>
        `${inertLine(`${prompt === path ? "" : `${path}: `}${prompt}:${line}: ${rule}: ${message}. ${fix}.`)}\n`
      );
      if (format === "text") stdout.write(lines.join(""));
    } catch (error) {
      printError(error);
      hasFailed = true;
    }
  }
  // An empty list would say that all is well.
  if (hasFailed && problems.length === 0) return 2;
  stdout.write(
    format === "json" ? `${inertJson(problems)}\n` : `${problems.length} problem(s) in ${count} prompt(s).\n`,
  );
  return hasFailed ? 2 : Number(problems.length > 0);
}

export async function main(args: string[]): Promise<number> {
  keepOnly("read");
  const { options, operands: [action, ...paths] } = await parseArguments("prompt", args);
  checkEncoding(options.encoding);
  if (action === undefined) throw new Error("usage: quorum-inert prompt wrap|check");
  if (!ACTIONS.prompt.includes(action)) throw await notKnown("prompt action", action, ACTIONS.prompt);
  return (action === "wrap" ? wrap : check)(paths, options);
}
