// Scans windows on the other cores once the input has proved large. The main thread scans too, when it would else wait.
// When a result is handed over depends only on the input, so nothing that is written depends on the number of threads.

import type { Worker } from "node:worker_threads";
import { findInWindow, type WindowJob, type WindowResult } from "../../detect/window.ts";
import { AT_ONCE, type ResultListener, type WindowQueue } from "../../filter/window_queue.ts";
import { SLOT_COUNT, Slots } from "./slots.ts";

/** A worker has to warm up by itself, so on less input it costs more than it saves. */
const LARGE_INPUT = 16 * 2 ** 20;
const MOST_BYTES_WAITING = 2 * 2 ** 20;
/** Beyond this, reading and writing on the main thread set the pace, and each worker costs memory. */
const MOST_WORKERS = 3;
/** The default lets each worker hold tens of megabytes of garbage. */
const YOUNG_HEAP_MEGABYTES = 2;

interface Entry {
  slot: number;
  length: number;
  job: WindowJob;
  onResult: ResultListener;
  /** Set if the main thread has scanned it. */
  result?: WindowResult;
  /** What is to run after its listener. */
  actions: (() => void)[];
}

export interface ParallelOptions {
  workerCount?: number;
  /** How many bytes the main thread scans alone. */
  largeInput?: number;
  /** Hears, perhaps often, that the workers have loaded their code, for which they use our permission to read. */
  onStarted?: () => void;
}

export class ParallelQueue implements WindowQueue {
  readonly #options: ParallelOptions;
  readonly #entries: Entry[] = [];
  /** The last slot that was freed is used first, as the cache still has it. */
  readonly #freeSlots = Array.from({ length: SLOT_COUNT }, (_, slot) => slot);
  readonly #workers: Worker[] = [];
  #slots: Slots | undefined;
  #bytesSeen = 0;
  #bytesWaiting = 0;

  constructor(options: ParallelOptions = {}) {
    this.#options = options;
  }

  submit(bytes: Uint8Array, job: WindowJob, onResult: ResultListener): void {
    this.#bytesSeen += bytes.length;
    if (this.#bytesSeen < (this.#options.largeInput ?? LARGE_INPUT)) return AT_ONCE.submit(bytes, job, onResult);
    const slots = this.#slots ??= this.#start();
    if (slots.workersServing === this.#workers.length) this.#options.onStarted?.();
    while (this.#freeSlots.length === 0 || this.#bytesWaiting > MOST_BYTES_WAITING) this.#finishOldest(slots);
    const slot = this.#freeSlots.pop()!;
    this.#entries.push({ slot, length: bytes.length, job, onResult, actions: [] });
    this.#bytesWaiting += bytes.length;
    slots.submit(slot, bytes, job);
  }

  later(action: () => void): void {
    if (this.#entries.length === 0) action();
    else this.#entries[this.#entries.length - 1].actions.push(action);
  }

  drain(): void {
    while (this.#entries.length > 0) this.#finishOldest(this.#slots!);
  }

  get workersServing(): number {
    return this.#slots?.workersServing ?? 0;
  }

  /** Ends the workers. A command need not call this, as it exits. */
  close(): void {
    this.#slots?.close();
    for (const worker of this.#workers) worker.terminate();
  }

  #start(): Slots {
    const slots = new Slots();
    const { workerCount = Math.min(navigator.hardwareConcurrency - 1, MOST_WORKERS) } = this.#options;
    // Deno loads a worker's code only for a program that may read it. Without that, the main thread does all the work.
    if (workerCount === 0 || Deno.permissions.querySync({ name: "read" }).state !== "granted") return slots;
    // Loading this module takes time that a small input should not pay.
    const { Worker } = globalThis.process.getBuiltinModule("node:worker_threads");
    while (this.#workers.length < workerCount) {
      const resourceLimits = { maxYoungGenerationSizeMb: YOUNG_HEAP_MEGABYTES };
      const worker = new Worker(new URL("./worker.ts", import.meta.url), { workerData: slots.memory, resourceLimits });
      // The main thread scans what no worker takes.
      worker.on("error", () => {});
      this.#workers.push(worker);
    }
    return slots;
  }

  #finishOldest(slots: Slots): void {
    const oldest = this.#entries[0];
    for (let slot; !oldest.result && !slots.isFinished(oldest.slot) && (slot = slots.claim()) !== undefined;) {
      const entry = this.#entries.find((waiting) => waiting.slot === slot)!;
      entry.result = findInWindow(slots.window(slot), entry.job);
    }
    const window = slots.window(oldest.slot);
    const result = oldest.result ?? slots.result(oldest.slot) ?? findInWindow(window, oldest.job);
    this.#entries.shift();
    this.#freeSlots.push(oldest.slot);
    this.#bytesWaiting -= oldest.length;
    oldest.onResult(window, result);
    for (const action of oldest.actions) action();
  }
}
