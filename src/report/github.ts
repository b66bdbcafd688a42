// GitHub Actions annotations: the only live commands that this program writes.

import type { Finding } from "../detect/finding.ts";
import { inertLine } from "../inert/line.ts";
import { type ReportContext, type Reporter, STDIN_NAME } from "./reporter.ts";
import { sentenceFor } from "./wording.ts";

/** Findings wait for their total, so their number is bounded. GitHub shows ten of each level, and logs the rest. */
const MOST_OF_A_LEVEL = 25_000;

function percent(character: string): string {
  return `%${character.charCodeAt(0).toString(16).toUpperCase()}`;
}

/** Text is made inert first and escaped second, because the runner logs it decoded. */
function annotation(level: string, properties: Record<string, string | number | undefined>, message: string): string {
  const list = Object.entries(properties).filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key}=${inertLine(String(value)).replace(/[%:,]/g, percent)}`);
  // act splits a command at its last `::`.
  return `::${level} ${list.join(",")}::${inertLine(message).replaceAll("%", "%25").replace(/:(?=:)/g, "<U+003A>")}\n`;
}

export function githubReporter({ write, fromRoot }: ReportContext): Reporter {
  const waiting: { finding: Finding; level: "error" | "warning"; number: number }[] = [];
  const totals = { error: 0, warning: 0 };
  return {
    finding(finding, blocks): void {
      const level = blocks ? "error" : "warning";
      const number = ++totals[level];
      if (number <= MOST_OF_A_LEVEL) waiting.push({ finding, level, number });
    },
    unscanned: ({ file, reason }) => write(inertLine(`not scanned: ${fromRoot(file)} (${reason})`) + "\n"),
    end(): void {
      for (const { finding, level, number } of waiting) {
        const { line = 1, endLine, code } = finding;
        const file = finding.file && fromRoot(finding.file);
        const columns = finding.line && !endLine ? { col: finding.column, endColumn: finding.endColumn } : {};
        // The log shows only the message, so it gives the place too.
        const count = `${level} ${number} of ${totals[level]}`;
        const message = `${file ?? STDIN_NAME}:${line}: ${sentenceFor(finding)} (${count})`;
        write(annotation(level, { file, line, endLine, ...columns, title: code }, message));
      }
    },
  };
}
