import type { Terms } from "../../agent/inspection.ts";
import type { Settings } from "../cli/settings.ts";

export function termsOf({ failOn, isStrict, policy }: Settings): Terms {
  return { failOn, isStrict, allowance: policy.allowanceFor(undefined) ?? {} };
}
