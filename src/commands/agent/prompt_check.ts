// Before a prompt: checks what the agent is about to load.

import type { Agent } from "../../agent/agent.ts";
import { answerToPrompt, refusalOfPrompt } from "../../agent/answers.ts";
import type { JsonObject } from "../../agent/exact_json.ts";
import type { Finding } from "../../detect/finding.ts";
import { FileScanner } from "../../filter/file_scanner.ts";
import { inertLine } from "../../inert/line.ts";
import { POLICY_FILE } from "../../policy/settings.ts";
import { BLOCKING_BY_DEFAULT, blocks } from "../../policy/verdict.ts";
import { allowEntryFor } from "../../report/allow.ts";
import { placeOf, subjectOf } from "../../report/wording.ts";
import { causeOf } from "../../system/errors.ts";
import { currentFolder, readFile, realPath } from "../../system/files.ts";
import { absolute, isWithin, parentOf, relative, resolved } from "../../system/paths.ts";
import { quoteForShell } from "../../system/shell.ts";
import { decodeText } from "../../unicode/bytes/utf8.ts";
import type { Options } from "../cli/option_table.ts";
import { optionWords } from "../cli/option_words.ts";
import { resolveSettings, type Settings } from "../cli/settings.ts";
import { isFile, mentionedIn, nestedRuleFiles, standingFiles } from "./rule_files.ts";
import { termsOf } from "./terms.ts";

const LARGEST_FILE = 16 * 2 ** 20;
const MOST_SHOWN = 5;

class StandingOrders {
  readonly blocking: Finding[] = [];
  readonly unread: string[] = [];
  readonly #settings: Settings;
  readonly #folder: string;
  /** Where the policy's paths start. */
  readonly #root: string;
  readonly #seen = new Set<string>();

  constructor(settings: Settings, folder: string) {
    const { config } = settings.options;
    this.#settings = settings;
    this.#folder = folder;
    const isInProject = config !== undefined && isWithin(parentOf(config), folder);
    this.#root = isInProject ? parentOf(config) : folder;
  }

  policyPathOf(shown: string): string {
    return relative(this.#root, resolved(this.#folder, shown));
  }

  /** Returns the file's bytes, unless it is not there or has been checked. */
  check(path: string): Uint8Array | undefined {
    if (!isFile(path)) return undefined;
    const real = realPath(path);
    if (this.#seen.has(real)) return undefined;
    this.#seen.add(real);
    const { policy, isStrict, failOn } = this.#settings;
    const file = isWithin(this.#folder, path) ? relative(this.#folder, path) : path;
    try {
      const bytes = readFile(path, LARGEST_FILE);
      const scan = new FileScanner({
        file,
        input: "text",
        isStrict,
        allowanceFor: () => policy.allowanceFor(this.policyPathOf(file)),
        onFinding: (finding) => blocks(finding, failOn) && this.blocking.push(finding),
      });
      scan.push(bytes, true);
      return bytes;
    } catch (error) {
      this.unread.push(`${file} (${causeOf(error)})`);
      return undefined;
    }
  }
}

/** The user reads this and the model does not. Even so it quotes nothing but the files' names. */
function reasonFor(orders: StandingOrders, name: string, options: Options): string {
  const { config } = options;
  const { blocking } = orders;
  const [first] = blocking;
  const files = [...new Set(blocking.map(({ file }) => file!))].slice(0, MOST_SHOWN).map(quoteForShell).join(" ");
  const entry = allowEntryFor(first, orders.policyPathOf(first.file!));
  const ofFix = optionWords(options, "strict", "config");
  const ofCheck = optionWords(options, "strict", "config", "fail-on");
  const command = (...words: string[]) => ["quorum-inert", ...words].map(quoteForShell).join(" ");
  const reinstall = command("agent", "install", name, ...ofCheck, "--config", POLICY_FILE);
  const install = config ? "" : `, and run: ${reinstall} (with --user, if you installed it so)`;
  const canBeFixed = blocking.some(({ code, rule }) => code === "hidden-characters" || rule === "odd-space");
  const repair = canBeFixed
    ? `To repair them, run this, and then start a new session: ${command("fix", ...ofFix)} -- ${files}`
    : "Edit them by hand, and then start a new session.";
  return [
    "quorum-inert stopped this prompt, because of files that the agent would load:",
    ...blocking.slice(0, MOST_SHOWN).map((finding) => `  ${placeOf(finding)}: ${finding.code}: ${subjectOf(finding)}`),
    ...blocking.length > MOST_SHOWN ? [`  and ${blocking.length - MOST_SHOWN} more`] : [],
    `To see what they hide, run: ${command("check", ...ofCheck)} -- ${files}`,
    repair,
    `If it is meant, add ${entry} to "allow" in ${config ?? POLICY_FILE}${install}`,
  ].map((line) => inertLine(line)).join("\n");
}

function textsNamedIn(prompt: string, folder: string): string[] {
  return mentionedIn(prompt, folder).filter(isFile).flatMap((path) => {
    try {
      const bytes = readFile(path, LARGEST_FILE);
      return bytes.includes(0) ? [] : [decodeText(bytes)];
    } catch {
      // No agent puts such a file into a prompt either.
      return [];
    }
  });
}

export async function checkPrompt(
  agent: Agent,
  name: string,
  event: JsonObject,
  options: Options,
): Promise<JsonObject | undefined> {
  const settings = await resolveSettings(options, BLOCKING_BY_DEFAULT);
  const folder = typeof event.cwd === "string" ? absolute(event.cwd) : currentFolder();
  const orders = new StandingOrders(settings, folder);
  const paths = standingFiles(agent, folder);
  try {
    paths.push(...nestedRuleFiles(agent, folder));
  } catch (error) {
    orders.unread.push(`the rule files of subfolders (${causeOf(error)})`);
  }
  // The loop also visits the imports that it adds.
  for (const path of paths) {
    const bytes = orders.check(path);
    if (bytes) paths.push(...mentionedIn(decodeText(bytes), parentOf(path)).filter(isFile));
  }

  if (orders.blocking.length > 0) return refusalOfPrompt(reasonFor(orders, name, options));

  const prompt = typeof event.prompt === "string" ? event.prompt : "";
  const answer = answerToPrompt(event, [prompt, ...textsNamedIn(prompt, folder)], termsOf(settings));
  if (orders.unread.length === 0) return answer;
  const unread = inertLine(`quorum-inert could not check ${orders.unread.slice(0, MOST_SHOWN).join(", ")}.`);
  return { ...answer, systemMessage: `${answer?.systemMessage ?? ""} ${unread}`.trim() };
}
