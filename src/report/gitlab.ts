// GitLab's Code Quality report.

import { digestOf } from "./digest.ts";
import { JsonList } from "./json_list.ts";
import { type Reporter, sentenceFor, STDIN_NAME, type Write } from "./reporter.ts";

export function gitlabReporter(write: Write): Reporter {
  const issues = new JsonList(write, 0);
  const repeats = new Map<string, number>();
  return {
    finding(finding, blocks, excerpt): void {
      const { code, rule, file = STDIN_NAME, line = 1 } = finding;
      // The line number stays out, so that a finding keeps its fingerprint when lines move.
      const identity = digestOf(JSON.stringify([code, rule, file, excerpt()]));
      const repeat = repeats.get(identity) ?? 0;
      repeats.set(identity, repeat + 1);
      issues.add({
        description: sentenceFor(finding),
        check_name: code,
        fingerprint: repeat === 0 ? identity : digestOf(`${identity} ${repeat}`),
        severity: blocks ? "critical" : "minor",
        location: { path: file, lines: { begin: line } },
      });
    },
    end(): void {
      issues.end();
      write("\n");
    },
  };
}
