// The memory that threads share: slots that each hold a window with its job or result, and the order of the slots.

import { findInWindow, type WindowJob, type WindowResult } from "../../detect/window.ts";
import { WINDOW } from "../../detect/window_size.ts";
import { decodeText } from "../../unicode/bytes/utf8.ts";

export const SLOT_COUNT = 32;
/** For a job or a result, as JSON. Memory that is never written costs nothing. */
const MESSAGE_LENGTH = 3 * WINDOW;
const SLOT_LENGTH = WINDOW + MESSAGE_LENGTH;

/** The control words: two counts of windows, one of workers, a ring of slot numbers, and three words a slot. */
const SUBMITTED = 0;
const CLAIMED = 1;
const SERVING = 2;
const ORDER = 3;
const SLOT_WORDS = ORDER + SLOT_COUNT;
const STATE = 0;
const WINDOW_SIZE = 1;
const MESSAGE_SIZE = 2;
const WORDS_A_SLOT = 3;
const CONTROL_WORDS = SLOT_WORDS + SLOT_COUNT * WORDS_A_SLOT;

/** In place of the count of submitted windows. */
const CLOSED = -1;
const WAITING = 0;
const DONE = 1;
const GIVEN_BACK = 2;

const encoder = new TextEncoder();

export class Slots {
  readonly #control: Int32Array;
  readonly #data: Uint8Array;

  constructor(
    readonly memory: SharedArrayBuffer = new SharedArrayBuffer(CONTROL_WORDS * 4 + SLOT_COUNT * SLOT_LENGTH),
  ) {
    this.#control = new Int32Array(memory, 0, CONTROL_WORDS);
    this.#data = new Uint8Array(memory, CONTROL_WORDS * 4);
  }

  window(slot: number): Uint8Array {
    const start = slot * SLOT_LENGTH;
    return this.#data.subarray(start, start + this.#control[wordOf(slot, WINDOW_SIZE)]);
  }

  /** For the main thread. `slot` must be free. */
  submit(slot: number, window: Uint8Array, job: WindowJob): void {
    const control = this.#control;
    this.#data.set(window, slot * SLOT_LENGTH);
    control[wordOf(slot, WINDOW_SIZE)] = window.length;
    control[wordOf(slot, STATE)] = WAITING;
    this.#write(slot, job);
    control[ORDER + (control[SUBMITTED] & SLOT_COUNT - 1)] = slot;
    Atomics.add(control, SUBMITTED, 1);
    Atomics.notify(control, SUBMITTED, 1);
  }

  /** The oldest slot that no thread has taken, which is then the caller's to scan. */
  claim(): number | undefined {
    const control = this.#control;
    for (let claimed; (claimed = Atomics.load(control, CLAIMED)) < Atomics.load(control, SUBMITTED);) {
      const slot = control[ORDER + (claimed & SLOT_COUNT - 1)];
      if (Atomics.compareExchange(control, CLAIMED, claimed, claimed + 1) === claimed) return slot;
    }
    return undefined;
  }

  isFinished(slot: number): boolean {
    return Atomics.load(this.#control, wordOf(slot, STATE)) !== WAITING;
  }

  /** For the main thread: waits for the worker that has the slot. If that gives no result, the caller must scan it. */
  result(slot: number): WindowResult | undefined {
    Atomics.wait(this.#control, wordOf(slot, STATE), WAITING);
    return Atomics.load(this.#control, wordOf(slot, STATE)) === DONE ? this.#read(slot) as WindowResult : undefined;
  }

  close(): void {
    Atomics.store(this.#control, SUBMITTED, CLOSED);
    Atomics.notify(this.#control, SUBMITTED);
  }

  get workersServing(): number {
    return Atomics.load(this.#control, SERVING);
  }

  /** A worker's whole life. */
  serve(): void {
    const control = this.#control;
    Atomics.add(control, SERVING, 1);
    for (;;) {
      const submitted = Atomics.load(control, SUBMITTED);
      const slot = this.claim();
      if (submitted === CLOSED) return;
      if (slot === undefined) {
        Atomics.wait(control, SUBMITTED, submitted);
        continue;
      }
      Atomics.store(control, wordOf(slot, STATE), this.#scan(slot) ? DONE : GIVEN_BACK);
      Atomics.notify(control, wordOf(slot, STATE));
    }
  }

  /** False if the result does not fit, or after an error, which the main thread will then meet and report. */
  #scan(slot: number): boolean {
    try {
      return this.#write(slot, findInWindow(this.window(slot), this.#read(slot) as WindowJob));
    } catch {
      return false;
    }
  }

  #write(slot: number, message: WindowJob | WindowResult): boolean {
    const json = JSON.stringify(message);
    const start = slot * SLOT_LENGTH + WINDOW;
    const { read, written } = encoder.encodeInto(json, this.#data.subarray(start, start + MESSAGE_LENGTH));
    this.#control[wordOf(slot, MESSAGE_SIZE)] = written;
    return read === json.length;
  }

  #read(slot: number): unknown {
    const start = slot * SLOT_LENGTH + WINDOW;
    return JSON.parse(decodeText(this.#data.slice(start, start + this.#control[wordOf(slot, MESSAGE_SIZE)])));
  }
}

function wordOf(slot: number, field: number): number {
  return SLOT_WORDS + slot * WORDS_A_SLOT + field;
}
