import type { Excerpt } from "../detect/excerpt.ts";
import type { Finding } from "../detect/finding.ts";
import { globFor, POLICY_FILE } from "../policy/settings.ts";
import { colourLength } from "../terminal/styles.ts";
import { encodeText } from "../unicode/bytes/utf8.ts";

export function isColour({ text, after }: Excerpt): boolean {
  if (text !== "\x1b") return false;
  const bytes = encodeText(text + after);
  return colourLength(bytes, 0, bytes.length) > 0;
}

function allowanceOf({ rule, characters }: Finding, excerpt: Excerpt | undefined): string {
  if (rule) return `rules: [${rule}]`;
  return excerpt && isColour(excerpt) ? "colours: true" : `characters: [${characters!.join(", ")}]`;
}

/** The entry of the policy file that would allow a finding. `policyPath` is its file's path from the policy's root. */
export function allowEntryFor(finding: Finding, policyPath: string | undefined, excerpt?: Excerpt): string {
  const paths = policyPath === undefined ? "" : `paths: [${JSON.stringify(globFor(policyPath))}], `;
  return `{ ${paths}${allowanceOf(finding, excerpt)} }`;
}

export function howToAllow(finding: Finding, policyPath: string | undefined, excerpt?: Excerpt): string {
  return `or add to "allow" in ${POLICY_FILE}: ${allowEntryFor(finding, policyPath, excerpt)}`;
}
