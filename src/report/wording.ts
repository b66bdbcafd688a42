// How reports speak of a finding. Only `quotationOf` holds the input's own text.

import type { Finding } from "../detect/finding.ts";
import { ruleName } from "../detect/rule_names.ts";
import { fromNotation } from "../unicode/hidden.ts";
import { nameOf } from "../unicode/names.ts";
import { STDIN_NAME } from "./reporter.ts";

const MOST_NAMES = 3;

export function plural(count: number, noun: string, nouns = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : nouns}`;
}

export function placeOf({ file = `<${STDIN_NAME}>`, line, column }: Finding): string {
  return line === undefined ? file : `${file}:${line}:${column}`;
}

export function nameCharacters(characters: readonly string[]): string {
  const names = characters.slice(0, MOST_NAMES).map((character) => `${character} ${nameOf(fromNotation(character))}`);
  return names.join(", ") + (characters.length > MOST_NAMES ? " and more" : "");
}

/** What was found, for a line that has named the code. */
export function subjectOf({ rule, characters, line }: Finding): string {
  if (rule === undefined) return nameCharacters(characters!) + (line ? "" : " in the file name");
  return `${ruleName(rule)} (${rule})${characters ? `: ${nameCharacters(characters)}` : ""}`;
}

/** What the finding says without its disguise, if it has one. */
export function quotationOf({ code, rule, via, decoded }: Finding): string | undefined {
  if (decoded === undefined) return undefined;
  const quoted = JSON.stringify(decoded) + (via ? ` (${via.join(", ")})` : "");
  if (rule === "look-alike") return `it passes for ${quoted}`;
  if (rule === "off-screen") return `out of sight is ${quoted}`;
  return `it ${code === "ai-addressed-text" ? "reads" : "spells"} ${quoted}`;
}

/** Both of these, for a format that gives a finding one line. */
export function subjectAndQuotation(finding: Finding): string {
  return [subjectOf(finding), quotationOf(finding)].filter((part) => part !== undefined).join("; ");
}

/** A finding in one sentence. */
export function sentenceFor({ code, rule, characters, line, via }: Finding): string {
  const disguise = via ? ` (${via.join(", ")})` : "";
  const list = characters?.join(", ");
  if (code === "ai-addressed-text") return `Text addressed to an AI: ${ruleName(rule!)}${disguise}.`;
  if (code === "deceptive-text") return `Deceptive text: ${ruleName(rule!)}${list ? ` (${list})` : ""}.`;
  return `Hidden character${characters!.length > 1 ? "s" : ""} ${list}${line ? "" : " in the file name"}${disguise}.`;
}
