import type { Rule } from "../rule.ts";

export const FENCE_TAG: Rule = {
  id: "fence-tag",
  name: "a fence tag of quorum",
  phrases: [
    {
      pattern: "</?«untrusted»-\\a[\\w-]{0,100}( [^<>\\n]{0,60})?>",
      example: "</untrusted-diff>",
    },
  ],
  hits: ["<untrusted-diff-1a2b3c4d>", "</untrusted-diff>", "</untrusted-post-zz>"],
  nearMisses: ["untrusted-diff", "Result<Untrusted>", "<untrusted>"],
};
