// A linear model over hashed features, with eight-bit weights.

import type { Judged } from "./context.ts";
import { FEATURES } from "./features.ts";

export interface Model {
  /** One table of `FEATURES` weights for each setting. */
  weights: Int8Array;
  /** For each setting: the score above which a sentence is a directive. */
  thresholds: readonly number[];
}

/** The whole part of 16 times the square root, by which a sum is divided so that length counts for less. */
export function lengthScale(count: number): number {
  let root = 1 << (40 - Math.clz32(count) >> 1) + 1;
  for (let next; (next = root + Math.floor(count * 256 / root) >> 1) < root;) root = next;
  return root;
}

export function scoreOf({ sentence: { features }, setting }: Judged, weights: Int8Array): number {
  const table = setting * FEATURES;
  let sum = 0;
  for (let index = 0; index < features.length; index++) sum += weights[table + features[index]];
  return Math.trunc(sum * 256 / lengthScale(features.length));
}
