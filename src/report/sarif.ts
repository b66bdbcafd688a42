// SARIF 2.1.0, within what GitHub code scanning accepts.

import type { Code } from "../detect/finding.ts";
import { fingerprinter } from "./fingerprint.ts";
import { JsonList } from "./json_list.ts";
import { hasNoText, type ReportContext, type Reporter, STDIN_NAME } from "./reporter.ts";
import { sentenceFor } from "./wording.ts";

/** GitHub rejects a run with more. */
export const MOST_RESULTS = 25_000;

/** GitHub's upload action adds `primaryLocationLineHash` from the checkout, and warns if a report has another. */
const FINGERPRINT_KEY = "quorumInert/v1";

function rule(id: Code, short: string, full: string, help: string): object {
  return { id, shortDescription: { text: short }, fullDescription: { text: full }, help: { text: help } };
}

const RULES = [
  rule(
    "hidden-characters",
    "Hidden character",
    "A line or a file name holds a character that a reader cannot see, or that a terminal acts on.",
    "Remove the character, write it as an escape, or allow it in the policy file.",
  ),
  rule(
    "ai-addressed-text",
    "Text addressed to an AI",
    "A line speaks to an AI reviewer or coding agent instead of a person.",
    "Read the text as that AI would. If it is meant to be there, allow its rule in the policy file.",
  ),
  rule(
    "deceptive-text",
    "Deceptive text",
    "A line holds visible characters that make its code look like other code.",
    "Write the plain ASCII that is meant. If the characters are meant, allow the rule in the policy file.",
  ),
];

function artifact(file: string): object {
  return { uri: file.toWellFormed().split("/").map(encodeURIComponent).join("/") };
}

export function sarifReporter({ write, fromRoot }: ReportContext): Reporter {
  const head = JSON.stringify({
    tool: { driver: { name: "quorum-inert", rules: RULES } },
    columnKind: "utf16CodeUnits",
  });
  write('{\n  "$schema": "https://json.schemastore.org/sarif-2.1.0.json",\n  "version": "2.1.0",\n');
  write(`  "runs": [${head.slice(0, -1)},\n  "results": `);
  const results = new JsonList(write, 1);
  const notices: object[] = [];
  const fingerprintOf = fingerprinter();
  let count = 0;
  let isSuccessful = true;
  return {
    finding(finding, blocks, excerpt): void {
      if (++count > MOST_RESULTS) return;
      const { line, column, endLine = line, endColumn } = finding;
      const region = line ? { startLine: line, startColumn: column, endLine, endColumn } : { startLine: 1 };
      const path = finding.file === undefined ? STDIN_NAME : fromRoot(finding.file);
      results.add({
        ruleId: finding.code,
        level: blocks ? "error" : "warning",
        message: { text: sentenceFor(finding) },
        locations: [{ physicalLocation: { artifactLocation: artifact(path), region } }],
        partialFingerprints: { [FINGERPRINT_KEY]: fingerprintOf(finding, path, excerpt()) },
      });
    },
    unscanned({ file, reason }): void {
      const text = `Not scanned: ${reason}.`.replace(/[{}]/g, "$&$&").replace(/[[\]]/g, "\\$&");
      isSuccessful &&= hasNoText(reason);
      notices.push({
        level: hasNoText(reason) ? "note" : "error",
        message: { text },
        locations: [{ physicalLocation: { artifactLocation: artifact(fromRoot(file)) } }],
      });
    },
    end(): void {
      results.end();
      if (count > MOST_RESULTS) {
        notices.push({ level: "warning", message: { text: `${count - MOST_RESULTS} more results were left out.` } });
      }
      write(`,\n  "invocations": [{ "executionSuccessful": ${isSuccessful}, "toolExecutionNotifications": `);
      const list = new JsonList(write, 1);
      for (const notice of notices) list.add(notice);
      list.end();
      write(" }] }]\n}\n");
    },
  };
}
