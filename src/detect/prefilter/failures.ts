// Remembers where the rest of a pattern has failed. Without that, a pattern with several gaps tries every way of
// filling them, again for each keyword nearby.

import type { SymbolText } from "./symbols.ts";

/** One unbroken stretch of places. Keywords come in order, so the latest stretch is the one that is asked about. */
export class Failures {
  low = 0;
  high = -1;
  #text: SymbolText | undefined;

  /** Forgets what it knows of another text. */
  useFor(text: SymbolText): void {
    if (text === this.#text) return;
    this.#text = text;
    this.low = 0;
    this.high = -1;
  }

  /** The pattern fails at both places, which may be in either order, and at all between them. */
  add(one: number, other: number): void {
    const low = Math.min(one, other);
    const high = Math.max(one, other);
    const touches = low <= this.high + 1 && high >= this.low - 1;
    this.low = touches ? Math.min(low, this.low) : low;
    this.high = touches ? Math.max(high, this.high) : high;
  }
}
