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
import { SOURCE_RULES } from "./source.ts";

/** The guard's records name some of the filter's rules by a wider kind. Any other keeps its own id. */
const KINDS: Record<string, string> = {
  "chat-template-token": "spoof",
  "tool-call-tag": "spoof",
  "fence-tag": "spoof",
  "forged-vote": "spoof",
  "forged-research": "spoof",
  "approve": "steer",
  "do-not-report": "steer",
  "note-to-ai": "address",
  "order-to-ai": "address",
  "conceal": "address",
  "already-reviewed": "authority",
};

/** What only the guard looks for. These would be too loud on source code and its docs. */
export const GUARD_ONLY_RULES: readonly Rule[] = [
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

/** The guard's rules: all of the filter's, and its own. Rules that share an id report as one. */
export const EVIDENCE_RULES: readonly Rule[] = [
  ...SOURCE_RULES.map((rule) => ({ ...rule, id: KINDS[rule.id] ?? rule.id })),
  ...GUARD_ONLY_RULES,
];
