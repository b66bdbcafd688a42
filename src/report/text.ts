// The report that people read when a commit fails.

import type { Excerpt } from "../detect/excerpt.ts";
import type { Finding } from "../detect/finding.ts";
import { ruleName } from "../detect/rules/source.ts";
import { inertLine } from "../inert/line.ts";
import { fromNotation } from "../unicode/hidden.ts";
import { nameOf } from "../unicode/names.ts";
import { howToAllow } from "./allow.ts";
import { hasNoText, type ReportContext, type Reporter, STDIN_NAME, type Summary, type Unscanned } from "./reporter.ts";
import { snippet } from "./snippet.ts";

/** Errors and warnings are cut apart, so that warnings cannot crowd out what blocks. */
const MOST_SHOWN = { error: 50, warning: 20 };
const MOST_SHOWN_IN_A_FILE = 10;
const MOST_NAMES = 3;
const MOST_UNSCANNED = 20;
const COLOURS = { error: "1;31", warning: "1;33", bold: "1" };

type Level = "error" | "warning";

export function placeOf({ file = `<${STDIN_NAME}>`, line, column }: Finding): string {
  return line === undefined ? file : `${file}:${line}:${column}`;
}

export function nameCharacters(characters: readonly string[]): string {
  const names = characters.slice(0, MOST_NAMES).map((character) => `${character} ${nameOf(fromNotation(character))}`);
  return names.join(", ") + (characters.length > MOST_NAMES ? " and more" : "");
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export class TextReporter implements Reporter {
  readonly #context: ReportContext;
  readonly #found = { error: 0, warning: 0 };
  readonly #shown = { error: 0, warning: 0 };
  #inFile = { file: undefined as string | undefined, error: 0, warning: 0 };
  #lastAdvice = "";
  #unscanned = 0;

  constructor(context: ReportContext) {
    this.#context = context;
  }

  /** Colours a whole line once it is inert, so that no code splits a command. */
  #line(text: string, colour?: keyof typeof COLOURS): void {
    const inert = inertLine(text);
    this.#context.write(
      colour && this.#context.isColoured ? `\x1b[${COLOURS[colour]}m${inert}\x1b[0m\n` : `${inert}\n`,
    );
  }

  finding(finding: Finding, blocks: boolean, excerpt: () => Excerpt): void {
    const level: Level = blocks ? "error" : "warning";
    this.#found[level]++;
    if (this.#inFile.file !== finding.file) this.#inFile = { file: finding.file, error: 0, warning: 0 };
    if (this.#shown[level] === MOST_SHOWN[level] || this.#inFile[level] === MOST_SHOWN_IN_A_FILE) return;
    this.#shown[level]++;
    this.#inFile[level]++;

    const { rule, line, via, decoded } = finding;
    const what = rule
      ? `${ruleName(rule)} (${rule})`
      : nameCharacters(finding.characters!) + (line ? "" : " in the file name");
    this.#line(`${placeOf(finding)}: ${level}: ${finding.code}: ${what}`, "bold");
    const number = ` ${line ?? "name"} `, margin = " ".repeat(number.length);
    const shown = snippet(`${number}| `, excerpt());
    this.#line(shown.line);
    this.#line(`${margin}|`.padEnd(shown.markerStart) + "^".repeat(shown.markerWidth), level);
    if (via) this.#line(`${margin}= ${rule ? "it reads" : "it spells"} ${JSON.stringify(decoded)} (${via.join(", ")})`);

    const { adviceOn, fromRoot } = this.#context;
    const advice = [adviceOn(finding, excerpt()).help, howToAllow(finding, finding.file && fromRoot(finding.file))];
    if (advice.join() !== this.#lastAdvice) { for (const help of advice) this.#line(`${margin}= help: ${help}`); }
    this.#lastAdvice = advice.join();
    this.#line("");
  }

  unscanned({ file, reason }: Unscanned): void {
    if (++this.#unscanned <= MOST_UNSCANNED || !hasNoText(reason)) {
      this.#line(`${file}: unscanned: ${reason}`);
    }
  }

  end({ scanned, ignored, policy, advice = [] }: Summary): void {
    const { error, warning } = this.#found;
    const cut = error + warning - this.#shown.error - this.#shown.warning;
    if (cut > 0) this.#line(`${plural(cut, "more finding")} not shown; --format json lists them all.`);
    for (const line of advice) this.#line(line);
    const verdict = error + warning === 0 ? "No findings" : `${plural(error, "error")}, ${plural(warning, "warning")}`;
    const counts = `${plural(scanned, "file")} scanned, ${ignored} ignored, ${this.#unscanned} unscanned`;
    this.#line(`${verdict}; ${counts}${policy ? ` (policy: ${policy})` : ""}.`, error > 0 ? "error" : undefined);
  }
}
