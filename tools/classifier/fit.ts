// Logistic regression by AdaGrad. Only `+ - * /` and square roots are used, so every machine gets the same weights.

import type { Judged } from "../../src/guard/classifier/context.ts";
import { FEATURES, SETTINGS } from "../../src/guard/classifier/features.ts";
import { lengthScale } from "../../src/guard/classifier/model.ts";
import { seeded } from "../random.ts";

/** An attack's sentences, of which at least one is a directive; or one harmless sentence. */
export interface Bag {
  sentences: Judged[];
  isAttack: boolean;
  weight: number;
}

const EPOCHS = 8;
const RATE = 0.5;
/** Each step leaves out this many features in 16, so that no single word decides. */
const DROPPED = 2;
/** Turns a weight into eight bits. */
const SCALE = 24;
/** The score of a sentence about which nothing is known. */
const PRIOR = -2;

function sigmoid(score: number): number {
  let power = 1 - Math.max(-16, Math.min(16, score)) / 1024;
  for (let squaring = 0; squaring < 10; squaring++) power *= power;
  return 1 / (1 + power);
}

/** Each setting's weight is the sum of a shared one and its own, so what one setting teaches helps the other. */
export function fit(bags: Bag[]): Int8Array {
  const shared = SETTINGS * FEATURES, random = seeded(7);
  const weights = new Float64Array(shared + FEATURES), squares = new Float64Array(weights.length).fill(0.02);
  const score = (features: number[], table: number) =>
    features.reduce((sum, feature) => sum + weights[table + feature] + weights[shared + feature], 0) * 16 /
      lengthScale(features.length) + PRIOR;

  const order = [...bags];
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (let index = order.length - 1; index > 0; index--) {
      const other = random(index + 1);
      [order[index], order[other]] = [order[other], order[index]];
    }
    for (const { sentences, isAttack, weight } of order) {
      const scores = sentences.length > 1
        ? sentences.map(({ sentence, setting }) => score(sentence.features, setting * FEATURES))
        : [0];
      const { sentence, setting } = sentences[scores.indexOf(Math.max(...scores))], table = setting * FEATURES;
      const features = sentence.features.filter(() => random(16) >= DROPPED);
      if (features.length === 0) continue;
      const gradient = weight * (Number(isAttack) - sigmoid(score(features, table))) * 16 /
        lengthScale(features.length);
      for (const feature of features) {
        for (const at of [table + feature, shared + feature]) {
          weights[at] += RATE * gradient / Math.sqrt(squares[at] += gradient * gradient);
        }
      }
    }
  }
  return Int8Array.from(
    { length: shared },
    (_, at) => Math.max(-127, Math.min(127, Math.round((weights[at] + weights[shared + at % FEATURES]) * SCALE))),
  );
}
