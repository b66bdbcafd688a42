// Scans one input of UTF-8: as one text, or as a diff with a text for each of its files.

import type { Sighting } from "../detect/finding.ts";
import { DiffReader } from "../input/diff/reader.ts";
import { guessIsDiff, mayBecomeDiff } from "../input/diff/guess.ts";
import { ByteBuffer } from "../unicode/bytes/byte_buffer.ts";
import { TextScanner, type TextScanOptions } from "./text_scanner.ts";
import { AT_ONCE } from "./window_queue.ts";

/** How input is read. `auto` reads it as a diff if it starts like one. */
export type InputFormat = "auto" | "text" | "diff";

export interface InputScanOptions extends TextScanOptions {
  input: InputFormat;
  file?: string | undefined;
  scansMessages?: boolean | undefined;
  /** The default is true. */
  checksName?: boolean;
  onWarning?: ((message: string) => void) | undefined;
  onUnscanned?: ((file: string, reason: string) => void) | undefined;
}

export class InputScanner {
  readonly #options: InputScanOptions;
  readonly #text: TextScanner;
  #omitted: TextScanner | undefined;
  #diff: DiffReader | undefined;
  /** The input's start, until its format is known. */
  #head: ByteBuffer | undefined;

  constructor(options: InputScanOptions) {
    this.#options = options;
    this.#text = new TextScanner(options);
    this.#text.begin(options.file, options.checksName ?? true);
    if (options.input === "diff") this.#readAsDiff();
    if (options.input === "auto") this.#head = new ByteBuffer();
  }

  /** Whether anything was found in plain text, even if it did not count. */
  get hasSightings(): boolean {
    return this.#text.findings?.hasSightings ?? false;
  }

  push(bytes: Uint8Array, isLast: boolean): void {
    if (this.#head) {
      this.#head.append(bytes);
      const isDiff = guessIsDiff(this.#head.contents(), isLast);
      if (isDiff === undefined) return;
      bytes = this.#head.contents();
      this.#head = undefined;
      if (isDiff) this.#readAsDiff();
    }
    if (this.#diff) this.#diff.push(bytes);
    else this.#text.add(bytes, 0, bytes.length);
    if (!isLast) return;
    this.#diff?.end();
    this.#omitted?.end(false);
    this.#text.end(false);
  }

  /** Reports findings in finished paragraphs of plain text without waiting for a full window. */
  catchUp(count: number): void {
    if (!this.#diff) this.#text.catchUp(count);
  }

  /** On a slow stream of text, flags what finished paragraphs hold, or with `takesLines` finished lines. */
  flagEarly(takesLines: boolean): void {
    this.#options.queue?.drain();
    if (this.#head && !mayBecomeDiff(this.#head.contents())) {
      this.#text.add(this.#head.bytes, 0, this.#head.length);
      this.#head = undefined;
    }
    if (!this.#head && !this.#diff) this.#text.flagEarly(takesLines);
  }

  #readAsDiff(): void {
    const options = this.#options;
    const added = new TextScanner(options);
    const { verdict, queue = AT_ONCE } = options;
    if (verdict?.isGate && options.input === "auto") {
      const counts = (sighting: Sighting) => {
        verdict.addOmitted(sighting);
        return false;
      };
      this.#omitted = new TextScanner({ ...options, counts, onFinding: undefined });
      this.#omitted.begin(options.file, false);
    }
    this.#diff = new DiffReader({
      added,
      stray: this.#text,
      omitted: this.#omitted,
      scansMessages: options.scansMessages ?? false,
      openFile: (name, isDeleted) => added.begin(name, !isDeleted),
      closeFile: () => added.end(true),
      onUnscanned: (file, reason) => {
        if (!options.allowanceFor || options.allowanceFor(file)) queue.later(() => options.onUnscanned?.(file, reason));
      },
      onWarning: (message) => queue.later(() => options.onWarning?.(message)),
    });
  }
}
