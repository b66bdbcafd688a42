/** One step of the filter, from UTF-8 to UTF-8. What it returns is overwritten by its next call. */
export interface Stage {
  push(chunk: Uint8Array, isLast: boolean): Uint8Array;
  /** The input has paused, so whatever was held back in the hope of more should be shown. */
  pause?(isOverdue: boolean): Uint8Array;
}
