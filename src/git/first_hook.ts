// The hook that version 0.1 installed. It was a file of its own, and ran an earlier hook under another name.

import { digestOf } from "../report/digest.ts";

const SIGNATURE = "# The quorum-inert pre-commit hook.";
export const RENAMED_HOOK = "pre-commit.before-quorum-inert";

const CALL_OF_RENAMED = /^ {2}.* "\$@" \|\| exit$/m;
/** Of the script without the lines that differ between installations. */
const DIGEST = "37cfe35dbce39617580ac5926c6a9b2027885bc34885e4f5c09ba3bd4edac784";

export function isFirstHook(script: string): boolean {
  return script.includes(SIGNATURE);
}

/** `script` must have lost the lines that start this program. */
export function isUneditedFirstHook(script: string): boolean {
  return digestOf(script.replace(CALL_OF_RENAMED, "")) === DIGEST;
}
