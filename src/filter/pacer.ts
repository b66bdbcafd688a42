// Tells a filter when its input is live, so that nothing waits for long. A file or a fast pipe never pauses.

/**
 * `brief`: time to show text. `slow`: the input still trickles, but finished paragraphs should get their flags.
 * `idle`: it has stopped, so finished lines should too. `overdue`: even a progress display should give a sign of life.
 */
export type Pause = "brief" | "slow" | "idle" | "overdue";

const BRIEF_MS = 20;
const SLOW_MS = 120;
const OVERDUE_MS = 30_000;
/** Chunks of this size mean that input is waiting for us, and not we for it. */
const FULL_CHUNK = 4096;

export class Pacer {
  readonly #onPause: (pause: Pause) => void;
  readonly #delays: number[];
  readonly #timers = new Map<number, ReturnType<typeof setTimeout>>();
  #lastChunkTime = 0;

  /** A timer keeps a program alive, so the long one is only for callers that are sure to call `stop`. */
  constructor(onPause: (pause: Pause) => void, tellsOverdue = false) {
    this.#onPause = onPause;
    this.#delays = tellsOverdue ? [BRIEF_MS, SLOW_MS, OVERDUE_MS] : [BRIEF_MS, SLOW_MS];
  }

  /** To be called when a chunk has been dealt with. Small chunks do not put off a timer that is running. */
  saw(length: number): void {
    if (length >= FULL_CHUNK) this.stop();
    this.#lastChunkTime = performance.now();
    for (const delay of this.#delays) if (!this.#timers.has(delay)) this.#start(delay);
  }

  stop(): void {
    for (const timer of this.#timers.values()) clearTimeout(timer);
    this.#timers.clear();
  }

  #start(delay: number): void {
    this.#timers.set(delay, setTimeout(() => this.#ring(delay), delay));
  }

  #ring(delay: number): void {
    this.#timers.delete(delay);
    if (delay !== SLOW_MS) return this.#onPause(delay === BRIEF_MS ? "brief" : "overdue");
    const isIdle = performance.now() - this.#lastChunkTime >= SLOW_MS / 2;
    if (!isIdle) this.#start(SLOW_MS);
    this.#onPause(isIdle ? "idle" : "slow");
  }
}
