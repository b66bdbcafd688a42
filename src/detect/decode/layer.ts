/** Text that was decoded from other text, with a map back. */
export interface Layer {
  bytes: Uint8Array;
  /** Where the decoded bytes from `start` to `end` came from, and how. `via` is empty if none of them was encoded. */
  origin(start: number, end: number): { start: number; end: number; via: string[] };
}
