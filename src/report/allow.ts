import type { Finding } from "../detect/finding.ts";
import { POLICY_FILE } from "../policy/settings.ts";

/** The entry of the policy file that would allow a finding. `policyPath` is its file's path from the policy's root. */
export function howToAllow({ rule, characters }: Finding, policyPath: string | undefined): string {
  const glob = policyPath?.replace(/[\\*?[\]{}()!]/g, "\\$&");
  const paths = glob === undefined ? "" : `paths: [${JSON.stringify(glob)}], `;
  const what = rule ? `rules: [${rule}]` : `characters: [${characters!.join(", ")}]`;
  return `or add to "allow" in ${POLICY_FILE}: { ${paths}${what} }`;
}
