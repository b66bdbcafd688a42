// What a person must do about the findings that `fix` never edits.

import { type Finding, isEscaped } from "../detect/finding.ts";

export const RENAME = "rename the file";

const OF_RULES: Record<string, string> = {
  "look-alike": "retype it in ASCII, and check what the code then does",
  "blank-payload": "find out what reads this data, and remove both",
  "off-screen": "read the hidden part, and delete it or give it a line of its own",
};

export function adviceByHand(finding: Finding): string | undefined {
  const { code, rule, line } = finding;
  if (code === "ai-addressed-text") return "reword or remove it, unless it is meant for that reader";
  if (line === undefined) return RENAME;
  if (isEscaped(finding)) return "remove these escapes by hand";
  return OF_RULES[rule ?? ""];
}
