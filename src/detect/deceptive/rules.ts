/** The rules of `deceptive-text`, each with the words by which a flag names it. */
export const DECEPTIVE_RULES = {
  "look-alike": "a word or sign that passes for another",
  "odd-space": "a space that code does not take for one",
  "blank-payload": "data in blank characters",
  "off-screen": "code pushed out of sight",
} as const;

export type DeceptiveRule = keyof typeof DECEPTIVE_RULES;
