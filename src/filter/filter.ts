// The whole filter for one input: decoding, then scanning and rewriting side by side.

import type { Stage } from "../inert/stage.ts";
import type { Decoding } from "../input/decoding.ts";
import { concat } from "../unicode/bytes/arrays.ts";
import { NO_BYTES } from "../unicode/bytes/utf8.ts";
import type { Pause } from "./pacer.ts";
import type { InputScanner } from "./input_scanner.ts";

/** What it gets is overwritten later. */
export type Output = (output: Uint8Array) => void;

/** Input is worked on in slices that fit the processor's cache, which also bounds the output's buffer. */
const SLICE = 131072;

export class Filter {
  readonly #decoding: Decoding;
  readonly #stages: readonly Stage[];
  readonly #scanner: InputScanner | undefined;

  constructor(decoding: Decoding, stages: readonly Stage[], scanner?: InputScanner) {
    this.#decoding = decoding;
    this.#stages = stages;
    this.#scanner = scanner;
  }

  push(chunk: Uint8Array, isLast: boolean, write: Output): void {
    for (let start = 0; start === 0 || start < chunk.length; start += SLICE) {
      const isEnd = isLast && start + SLICE >= chunk.length;
      const text = this.#decoding.push(chunk.subarray(start, start + SLICE), isEnd);
      let output = text;
      for (const stage of this.#stages) output = stage.push(output, isEnd);
      if (output.length > 0) write(output);
      this.#scanner?.push(text, isEnd);
    }
  }

  /** Gives out what was waiting for more input. */
  pause(pause: Pause, write: Output): void {
    let output = NO_BYTES;
    for (const stage of this.#stages) {
      output = stage.push(output, false);
      if (stage.pause) output = concat([output.slice(), stage.pause(pause === "overdue")]);
    }
    if (output.length > 0) write(output);
    if (pause === "slow" || pause === "idle") this.#scanner?.flagEarly(pause === "idle");
  }
}
