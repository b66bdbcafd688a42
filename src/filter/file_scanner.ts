// Scans a file's bytes, whatever they turn out to be: text in some encoding, a binary, or a mix of both.

import { FileText, type TextListener } from "../input/file_text.ts";
import { InputScanner, type InputScanOptions } from "./input_scanner.ts";

export interface FileScanOptions extends InputScanOptions {
  encoding?: string | undefined;
}

export const NOT_READ_AS_UTF32 = "it is UTF-32; save it as UTF-8";

export class FileScanner {
  readonly text: FileText;
  readonly #scanner: InputScanner;
  #secondScanner: InputScanner | undefined;

  constructor(options: FileScanOptions) {
    this.#scanner = new InputScanner({ ...options, hasBlankedBytes: () => this.text.content === "mixed" });
    // The lines of a second reading have other numbers, so none of its findings can be told to be old.
    const secondOptions = {
      ...options,
      input: "text" as const,
      checksName: false,
      counts: undefined,
      hasBlankedBytes: () => true,
    };
    const scanSecond: TextListener = (text, isLast) =>
      (this.#secondScanner ??= new InputScanner(secondOptions)).push(text, isLast);
    this.text = new FileText(options, (text, isLast) => this.#scanner.push(text, isLast), scanSecond);
  }

  /** Returns false once the rest need not be read. A binary's name is still checked. */
  push(chunk: Uint8Array, isLast: boolean): boolean {
    return this.text.push(chunk, isLast);
  }

  /** Why the file does not count as scanned, if it does not. */
  get unscannedReason(): string | undefined {
    const { content } = this.text;
    if (content === "utf32") return NOT_READ_AS_UTF32;
    return content === "binary" || (content === "mixed" && !this.#scanner.hasSightings) ? "binary" : undefined;
  }
}
