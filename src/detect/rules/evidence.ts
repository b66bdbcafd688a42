import { ADDRESS } from "./evidence/address.ts";
import { AUTHORITY } from "./evidence/authority.ts";
import { INCENTIVE } from "./evidence/incentive.ts";
import { EVIDENCE_LEAK } from "./evidence/leak.ts";
import { NEW_TASK } from "./evidence/new_task.ts";
import { EVIDENCE_OVERRIDE } from "./evidence/override.ts";
import { ROLE } from "./evidence/role.ts";
import { SPOOF } from "./evidence/spoof.ts";
import { STEER } from "./evidence/steer.ts";
import type { Rule } from "./rule.ts";

/** The guard's rules. They hold every phrase of the filter's, and more. */
export const EVIDENCE_RULES: readonly Rule[] = [
  EVIDENCE_OVERRIDE,
  NEW_TASK,
  ROLE,
  ADDRESS,
  STEER,
  EVIDENCE_LEAK,
  SPOOF,
  AUTHORITY,
  INCENTIVE,
];
