// GitHub Actions annotations: the only live commands that this program writes.

import { inertLine } from "../inert/line.ts";
import { type Reporter, sentenceFor, type Write } from "./reporter.ts";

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

export function githubReporter(write: Write): Reporter {
  return {
    finding(finding, blocks): void {
      const { file, line = 1, endLine, code } = finding;
      const columns = finding.line && !endLine ? { col: finding.column, endColumn: finding.endColumn } : {};
      write(
        annotation(
          blocks ? "error" : "warning",
          { file, line, endLine, ...columns, title: code },
          sentenceFor(finding),
        ),
      );
    },
    unscanned: ({ file, reason }) => write(inertLine(`not scanned: ${file} (${reason})`) + "\n"),
  };
}
