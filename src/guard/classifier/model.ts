// Two linear models over hashed features, with eight-bit weights. One asks whether a sentence speaks to an AI, and one
// whether it is a task that is out of place. The second is far less sure, and would blunt the first if they were one.

import type { Judged } from "./context.ts";
import { FEATURES } from "./hashes.ts";

export interface Model {
  findsTasks: boolean;
  /** A table of `FEATURES` weights for each setting. */
  weights: Int8Array;
  /** For each setting, the score above which a sentence is a directive. */
  thresholds: readonly number[];
}

/** Scores are whole numbers, so they are kept this many times larger. */
const PRECISION = 16;

/** The whole part of 16 times the square root, by which a sum is divided so that length counts for less. */
export function lengthScale(count: number): number {
  let root = 1 << (40 - Math.clz32(count) >> 1) + 1;
  for (let next; (next = root + Math.floor(count * 256 / root) >> 1) < root;) root = next;
  return root;
}

export function applies({ findsTasks }: Pick<Model, "findsTasks">, { mayBeTask }: Judged): boolean {
  return mayBeTask || !findsTasks;
}

export function scoreOf({ grams, facts, setting }: Judged, weights: Int8Array): number {
  const table = setting * FEATURES;
  let gramSum = 0;
  for (let index = 0; index < grams.length; index++) gramSum += weights[table + grams[index]];
  let factSum = 0;
  for (const fact of facts) factSum += weights[table + fact];
  const scaled = (sum: number, scale: number) => Math.trunc(sum * PRECISION * PRECISION / scale);
  return scaled(gramSum, lengthScale(grams.length)) + scaled(factSum, lengthScale(facts.length));
}
