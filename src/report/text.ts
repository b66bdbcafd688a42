// The report that people read when a commit fails.

import type { Excerpt } from "../detect/excerpt.ts";
import type { Finding } from "../detect/finding.ts";
import { inertLine } from "../inert/line.ts";
import { howToAllow } from "./allow.ts";
import { hasNoText, type ReportContext, type Reporter, type Summary, type Unscanned } from "./reporter.ts";
import { Shortlist } from "./shortlist.ts";
import { snippet } from "./snippet.ts";
import { placeOf, plural, quotationOf, subjectOf } from "./wording.ts";

/** With the warnings, the advice and the last line, this makes two screens of 24 lines. */
const LINES_FOR_FINDINGS = 40;
const MOST_NAMED_WITHOUT_TEXT = 3;
const COLOURS = { error: "1;31", warning: "1;33", bold: "1" };

type Level = "error" | "warning";
type Line = [text: string, colour?: keyof typeof COLOURS];

interface Block {
  lines: Line[];
  margin: string;
  help: string[];
}

export class TextReporter implements Reporter {
  readonly #context: ReportContext;
  readonly #found = { error: 0, warning: 0 };
  readonly #shortlist = new Shortlist<Block>();
  /** The first few files that have no text, and their number. */
  readonly #withoutText: Unscanned[] = [];
  #withoutTextCount = 0;
  #unscanned = 0;

  constructor(context: ReportContext) {
    this.#context = context;
  }

  /** Colours a whole line once it is inert, so that no code splits a command. */
  #line(...[text, colour]: Line): void {
    const inert = inertLine(text);
    this.#context.write(
      colour && this.#context.isColoured ? `\x1b[${COLOURS[colour]}m${inert}\x1b[0m\n` : `${inert}\n`,
    );
  }

  finding(finding: Finding, blocks: boolean, excerpt: () => Excerpt): void {
    const level: Level = blocks ? "error" : "warning";
    this.#found[level]++;
    this.#shortlist.add(finding, level, blocks, () => this.#block(finding, level, excerpt()));
  }

  #block(finding: Finding, level: Level, excerpt: Excerpt): Block {
    const number = ` ${finding.line ?? "name"} `;
    const margin = " ".repeat(number.length);
    const shown = snippet(`${number}| `, excerpt);
    const lines: Line[] = [
      [`${placeOf(finding)}: ${level}: ${finding.code}: ${subjectOf(finding)}`, "bold"],
      [shown.line],
      [`${margin}|`.padEnd(shown.markerStart) + "^".repeat(shown.markerWidth), level],
    ];
    const quotation = quotationOf(finding);
    if (quotation) lines.push([`${margin}= ${quotation}`]);
    const { adviceOn, fromRoot } = this.#context;
    const allow = howToAllow(finding, finding.file && fromRoot(finding.file), excerpt);
    return { lines, margin, help: [adviceOn(finding, excerpt).help, allow] };
  }

  unscanned(entry: Unscanned): void {
    this.#unscanned++;
    if (!hasNoText(entry.reason)) this.#line(`${entry.file}: unscanned: ${entry.reason}`);
    else if (++this.#withoutTextCount <= MOST_NAMED_WITHOUT_TEXT) this.#withoutText.push(entry);
  }

  end({ scanned, ignored, policy, advice = [] }: Summary): void {
    this.#writeFindings();
    this.#writeWithoutText();
    for (const line of advice) this.#line(line);
    const { error, warning } = this.#found;
    const verdict = error + warning === 0 ? "No findings" : `${plural(error, "error")}, ${plural(warning, "warning")}`;
    const counts = `${plural(scanned, "file")} scanned, ${ignored} ignored, ${this.#unscanned} unscanned`;
    this.#line(`${verdict}; ${counts}${policy ? ` (policy: ${policy})` : ""}.`, error > 0 ? "error" : undefined);
  }

  #writeFindings(): void {
    const { shown, summary } = this.#shortlist.fit(
      LINES_FOR_FINDINGS,
      ({ lines, help }) => lines.length + help.length + 1,
    );
    let lastHelp = "";
    for (const { lines, margin, help } of shown) {
      for (const line of lines) this.#line(...line);
      for (const text of help.join() === lastHelp ? [] : help) this.#line(`${margin}= help: ${text}`);
      lastHelp = help.join();
      this.#line("");
    }
    for (const line of summary) this.#line(line);
  }

  #writeWithoutText(): void {
    const count = this.#withoutTextCount;
    if (count === 0) return;
    const files = this.#withoutText.map(({ file }) => file).join(", ");
    const more = count > MOST_NAMED_WITHOUT_TEXT ? ` and ${count - MOST_NAMED_WITHOUT_TEXT} more` : "";
    const reasons = new Set(this.#withoutText.map(({ reason }) => reason));
    this.#line(`${files}${more}: unscanned: ${more ? "binaries, symlinks or submodules" : [...reasons].join(", ")}`);
  }
}
