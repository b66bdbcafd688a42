// What the fold table and its generator agree on.

/** Why a character is read as another. All but the first are disguises, under the names that findings give them. */
export const FOLD_KINDS = ["plain", "compatibility", "look-alikes", "combining-marks"] as const;

/** Added to the kind of an upper-case letter. */
export const CAPITAL_FOLD = 4;

/** Stands for an upright stroke, such as Greek capital iota, that passes for both `I` and `l`. */
export const I_OR_L = "\u00ec";
