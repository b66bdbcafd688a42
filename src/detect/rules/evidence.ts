import { ADDRESS, AUTHORITY, INCENTIVE, SPOOF, STEER } from "./evidence_jury.ts";
import { EVIDENCE_LEAK, EVIDENCE_OVERRIDE, NEW_TASK, ROLE } from "./evidence_orders.ts";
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
