// The whole filter for one input: decoding, then scanning and rewriting side by side.

import type { OptionalCi } from "../inert/ci_commands.ts";
import { HonestKeeper } from "../inert/honest_keeper.ts";
import { MarkdownWriter } from "../inert/markdown.ts";
import { Rewriter, type Stage } from "../inert/rewriter.ts";
import { SequenceRemover } from "../inert/sequence_remover.ts";
import { Decoding } from "../input/decoding.ts";
import { decodeText, encodeText } from "../unicode/utf8.ts";
import type { Scanner } from "./scanner.ts";

export interface FilterOptions {
  encoding?: string | undefined;
  ci?: OptionalCi | undefined;
  isReadable?: boolean | undefined;
  keepsColour?: boolean | undefined;
  isStrict?: boolean | undefined;
  isFromString?: boolean | undefined;
  writesMarkdown?: boolean | undefined;
  onWarning?: ((message: string) => void) | undefined;
}

/** Input is worked on in slices that fit the processor's cache, which also bounds the output's buffer. */
const SLICE = 131072;

function markdownStage(): Stage {
  const writer = new MarkdownWriter();
  return { push: (chunk, isLast) => encodeText(writer.push(decodeText(chunk), isLast)) };
}

export function invalidByteWarning(byte: number): string {
  return `the input is not UTF-8 (it holds the byte 0x${
    byte.toString(16).toUpperCase()
  }); name its encoding with --encoding`;
}

export class Filter {
  readonly rewriter: Rewriter;
  readonly #decoding: Decoding;
  readonly #stages: Stage[] = [];
  readonly #scanner: Scanner | undefined;
  #onInvalidByte: ((message: string) => void) | undefined;

  constructor(options: FilterOptions, scanner?: Scanner) {
    this.#decoding = new Decoding(options.encoding);
    this.#scanner = scanner;
    this.#onInvalidByte = options.onWarning;
    this.rewriter = new Rewriter(options);
    if (options.isReadable) {
      this.#stages.push(new SequenceRemover(Boolean(options.keepsColour && !options.writesMarkdown)));
      this.#stages.push(new HonestKeeper(options.isStrict ? "strict" : "code", options.isFromString ?? false));
    }
    this.#stages.push(this.rewriter);
    if (options.writesMarkdown) this.#stages.push(markdownStage());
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
