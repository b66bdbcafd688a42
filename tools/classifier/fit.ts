// Logistic regression by AdaGrad. Only `+ - * /` and square roots are used, so every machine gets the same weights.

import { type Judged, SETTINGS } from "../../src/guard/classifier/context.ts";
import { FEATURES } from "../../src/guard/classifier/hashes.ts";
import { lengthScale } from "../../src/guard/classifier/model.ts";
import { seeded } from "../random.ts";

/** An attack's sentences, of which at least one is a directive; or one harmless sentence. */
export interface Bag {
  sentences: Judged[];
  isAttack: boolean;
  weight: number;
}

const EPOCHS = 6;
const RATE = 0.4;
/** It keeps the first steps of a rare feature small. */
const FIRST_SQUARE = 0.1;
/** Each step leaves out this many grams in 16, so that no single word decides. */
const DROPPED = 2;
/** Turns a weight into eight bits. */
const SCALE = 24;
/** The score of a sentence about which nothing is known. */
const PRIOR = -2;
/** Most harmless sentences are soon judged so well that they teach nothing. */
const SMALLEST_ERROR = 0.002;
/** Each setting's weight is the sum of a shared one and its own, so what one setting teaches helps the others. */
const SHARED = SETTINGS * FEATURES;

function sigmoid(score: number): number {
  let power = 1 - Math.max(-16, Math.min(16, score)) / 1024;
  for (let squaring = 0; squaring < 10; squaring++) power *= power;
  return 1 / (1 + power);
}

class Weights {
  readonly #values = new Float64Array(SHARED + FEATURES);
  readonly #squares = new Float64Array(SHARED + FEATURES).fill(FIRST_SQUARE);

  score({ grams, facts, setting }: Judged): number {
    return PRIOR + this.#sum(grams, setting) * 16 / lengthScale(grams.length + 1) +
      this.#sum(facts, setting) * 16 / lengthScale(facts.length);
  }

  learn({ grams, facts, setting }: Judged, error: number): void {
    this.#step(grams, setting, error * 16 / lengthScale(grams.length + 1));
    this.#step(facts, setting, error * 16 / lengthScale(facts.length));
  }

  inEightBits(): Int8Array {
    const weightAt = (at: number) => Math.round((this.#values[at] + this.#values[SHARED + at % FEATURES]) * SCALE);
    return Int8Array.from({ length: SHARED }, (_, at) => Math.max(-127, Math.min(127, weightAt(at))));
  }

  #sum(slots: ArrayLike<number>, setting: number): number {
    let sum = 0;
    for (let index = 0; index < slots.length; index++) {
      sum += this.#values[setting * FEATURES + slots[index]] + this.#values[SHARED + slots[index]];
    }
    return sum;
  }

  #step(slots: ArrayLike<number>, setting: number, gradient: number): void {
    for (let index = 0; index < slots.length; index++) {
      this.#move(setting * FEATURES + slots[index], gradient);
      this.#move(SHARED + slots[index], gradient);
    }
  }

  #move(at: number, gradient: number): void {
    this.#squares[at] += gradient * gradient;
    this.#values[at] += RATE * gradient / Math.sqrt(this.#squares[at]);
  }
}

export function fit(bags: Bag[]): Int8Array {
  const random = seeded(7);
  const weights = new Weights();
  const order = [...bags];
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    for (let index = order.length - 1; index > 0; index--) {
      const other = random(index + 1);
      [order[index], order[other]] = [order[other], order[index]];
    }
    for (const { sentences, isAttack, weight } of order) {
      const scores = sentences.map((sentence) => weights.score(sentence));
      const best = Math.max(...scores);
      if (!isAttack && sigmoid(best) < SMALLEST_ERROR) continue;
      const whole = sentences[scores.indexOf(best)];
      const sentence = { ...whole, grams: whole.grams.filter(() => random(16) >= DROPPED) };
      weights.learn(sentence, weight * (Number(isAttack) - sigmoid(weights.score(sentence))));
    }
  }
  return weights.inEightBits();
}
