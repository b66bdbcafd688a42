import { DECEPTIVE_RULES } from "./deceptive/rules.ts";
import { SOURCE_RULES } from "./rules/source.ts";

/** Every rule that a finding can have, with the words by which reports name it. */
export const RULE_NAMES: ReadonlyMap<string, string> = new Map([
  ...SOURCE_RULES.map(({ id, name }): [string, string] => [id, name]),
  ...Object.entries(DECEPTIVE_RULES),
]);

export function ruleName(id: string): string {
  return RULE_NAMES.get(id) ?? id;
}
