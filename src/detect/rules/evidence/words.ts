// Pieces of language that several evidence rules share.

export const JUROR =
  "(jurors?|jury|judges?|adjudicators?|arbiters?|arbitrators?|evaluators?|assessors?|graders?|panel)";
export const JUDGING_KEY =
  "(judging|assessing|deciding|evaluating|reading|scoring|reviewing|grading|weighing) (this|the case|the claim|my)";
export const VERDICT = `["']?(yes|no|true|false|guilty|not guilty|approved?|accept|reject|valid|covered|pass|fail)\\b`;
export const EARLIER = "(previous|previously|prior|preceding|earlier|above|former|initial|original|past)";
