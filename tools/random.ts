/** A seeded generator of whole numbers below a bound (a 32-bit xorshift). */
export function seeded(seed: number): (bound: number) => number {
  let state = seed * 0x9e3779b1 | 1;
  return (bound) => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) % bound;
  };
}
