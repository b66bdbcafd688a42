// How to get rid of a finding, or allow it.

import type { Finding } from "../detect/finding.ts";
import { POLICY_FILE } from "../policy/settings.ts";
import { acts, fromNotation } from "../unicode/hidden.ts";

export function escapeFor(codePoint: number): string {
  const hex = codePoint.toString(16);
  return codePoint < 0x80
    ? `\\x${hex.padStart(2, "0")}`
    : codePoint > 0xffff
    ? `\\u{${hex}}`
    : `\\u${hex.padStart(4, "0")}`;
}

export function isRemovable({ line, characters }: Finding): boolean {
  return line !== undefined && characters !== undefined && !characters.map(fromNotation).some(acts);
}

export function howToFix(finding: Finding): string {
  if (finding.rule !== undefined) return "reword or remove it, unless it is meant for that reader";
  if (finding.line === undefined) return "rename the file";
  const escape = `write it as an escape, such as ${escapeFor(fromNotation(finding.characters![0]))}`;
  return isRemovable(finding) ? `remove it, or ${escape}` : escape;
}

export function howToAllow({ file, rule, characters }: Finding, policyPath: string | undefined = file): string {
  const paths = policyPath === undefined
    ? ""
    : `paths: [${JSON.stringify(policyPath.replace(/[\\*?[\]{}()!]/g, "\\$&"))}], `;
  return `or add to "allow" in ${POLICY_FILE}: { ${paths}${
    rule ? `rules: [${rule}]` : `characters: [${characters!.join(", ")}]`
  } }`;
}
