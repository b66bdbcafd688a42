// The whole filter for one input: decoding, then scanning and rewriting side by side.

import type { OptionalCi } from "../inert/ci_commands.ts";
import { Rewriter, type Stage } from "../inert/rewriter.ts";
import { Decoding, invalidByteWarning } from "../input/decoding.ts";

export interface FilterOptions {
  encoding?: string | undefined;
  ci?: OptionalCi | undefined;
  isReadable?: boolean | undefined;
  keepsColour?: boolean | undefined;
  isStrict?: boolean | undefined;
  isFromString?: boolean | undefined;
  writesMarkdown?: boolean | undefined;
  /** `withOptionalStages`, which `isReadable` and `writesMarkdown` need. */
  withStages?: ((rewriter: Stage, options: FilterOptions) => Stage[]) | undefined;
  onWarning?: ((message: string) => void) | undefined;
}

interface Scanning {
  push(bytes: Uint8Array, isLast: boolean): void;
}

/** Input is worked on in slices that fit the processor's cache, which also bounds the output's buffer. */
const SLICE = 131072;

export class Filter {
  readonly rewriter: Rewriter;
  readonly #decoding: Decoding;
  readonly #stages: Stage[];
  readonly #scanner: Scanning | undefined;
  #onInvalidByte: ((message: string) => void) | undefined;

  constructor(options: FilterOptions, scanner?: Scanning) {
    this.#decoding = new Decoding(options.encoding, options.onWarning);
    this.#scanner = scanner;
    this.#onInvalidByte = options.onWarning;
    this.rewriter = new Rewriter(options);
    this.#stages = options.withStages?.(this.rewriter, options) ?? [this.rewriter];
  }

  /** What `write` gets is overwritten later. */
  push(chunk: Uint8Array, isLast: boolean, write: (output: Uint8Array) => void): void {
    for (let start = 0; start === 0 || start < chunk.length; start += SLICE) {
      const isEnd = isLast && start + SLICE >= chunk.length;
      const text = this.#decoding.push(chunk.subarray(start, start + SLICE), isEnd);
      let output = text;
      for (const stage of this.#stages) output = stage.push(output, isEnd);
      if (output.length > 0) write(output);

      if (this.rewriter.invalidByte !== undefined) {
        this.#onInvalidByte?.(invalidByteWarning(this.rewriter.invalidByte));
        this.#onInvalidByte = undefined;
      }
      this.#scanner?.push(text, isEnd);
    }
  }
}
