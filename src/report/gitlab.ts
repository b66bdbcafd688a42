// GitLab's Code Quality report.

import { fingerprinter } from "./fingerprint.ts";
import { JsonList } from "./json_list.ts";
import { type ReportContext, type Reporter, STDIN_NAME } from "./reporter.ts";
import { sentenceFor } from "./wording.ts";

export function gitlabReporter({ write, fromRoot }: ReportContext): Reporter {
  const issues = new JsonList(write, 0);
  const fingerprintOf = fingerprinter();
  return {
    finding(finding, blocks, excerpt): void {
      const { code, file, line = 1 } = finding;
      const path = file === undefined ? STDIN_NAME : fromRoot(file);
      issues.add({
        description: sentenceFor(finding),
        check_name: code,
        fingerprint: fingerprintOf(finding, path, excerpt()),
        severity: blocks ? "critical" : "minor",
        location: { path, lines: { begin: line } },
      });
    },
    end(): void {
      issues.end();
      write("\n");
    },
  };
}
