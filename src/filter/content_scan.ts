// Scans a file's bytes, whatever they turn out to be.

import { FileText, type TextListener } from "../input/file_text.ts";
import { Scanner, type ScannerOptions } from "./scanner.ts";

export interface ContentOptions extends ScannerOptions {
  encoding?: string | undefined;
}

export const NOT_READ_AS_UTF32 = "it is UTF-32; save it as UTF-8";

export class ContentScan {
  readonly text: FileText;
  readonly #scanner: Scanner;
  #secondScanner: Scanner | undefined;

  constructor(options: ContentOptions) {
    this.#scanner = new Scanner(options);
    // The lines of a second reading have other numbers, so none of its findings can be told to be old.
    const secondOptions = { ...options, input: "text" as const, checksName: false, counts: undefined };
    const scanSecond: TextListener = (text, isLast) =>
      (this.#secondScanner ??= new Scanner(secondOptions)).push(text, isLast);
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
