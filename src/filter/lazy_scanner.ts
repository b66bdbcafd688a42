// A scanner for the command, which starts writing output before the detectors have loaded.

import { LONGEST_GLANCE, needsScan } from "../detect/prefilter/glance.ts";
import { ByteBuffer } from "../unicode/byte_buffer.ts";
import type { Scanner, ScannerOptions } from "./scanner.ts";

/** Loading them takes longer than Deno takes to start, so one plain line with no trace of a keyword does without. */
export class LazyScanner {
  /** Settles when what was pushed has been scanned. */
  ready: Promise<void> | undefined;
  readonly #options: ScannerOptions;
  #scanner: Scanner | undefined;
  #waiting = new ByteBuffer();
  #hasEnded = false;

  constructor(options: ScannerOptions) {
    this.#options = options;
  }

  push(bytes: Uint8Array, isLast: boolean): void {
    if (this.#scanner) return this.#scanner.push(bytes, isLast);
    const { input, file = "" } = this.#options;
    this.#waiting.append(bytes);
    this.#hasEnded = isLast;
    const isPlain = this.#waiting.length <= LONGEST_GLANCE && input !== "diff" && !/[^ -~]/.test(file);
    if (!isPlain || needsScan(this.#waiting.contents())) this.ready ??= this.#load();
  }

  async #load(): Promise<void> {
    this.#scanner = new (await import("./scanner.ts")).Scanner(this.#options);
    this.#scanner.push(this.#waiting.contents(), this.#hasEnded);
    this.#waiting = new ByteBuffer();
  }
}
