// Scans a file's bytes, whatever they turn out to be.

import type { Excerpt } from "../detect/excerpt.ts";
import type { Finding } from "../detect/finding.ts";
import { contentOf, SAMPLE_LENGTH } from "../input/content.ts";
import { Decoding } from "../input/decoding.ts";
import { ByteBuffer } from "../unicode/byte_buffer.ts";
import { decodeText } from "../unicode/utf8.ts";
import { Scanner, type ScannerOptions } from "./scanner.ts";

export interface ContentOptions extends ScannerOptions {
  encoding?: string | undefined;
}

const WARNINGS = {
  "false-mark": "it starts with a UTF-16 byte-order mark, but is UTF-8 and was read so",
  "unmarked-utf16": "it looks like UTF-16 without a byte-order mark; save it with one, or pass --encoding",
};

export class ContentScan {
  readonly scanner: Scanner;
  isBinary = false;
  readonly #options: ContentOptions;
  readonly #decoding: Decoding;
  #head: ByteBuffer | undefined = new ByteBuffer();

  constructor(options: ContentOptions) {
    this.#options = options;
    this.#decoding = new Decoding(options.encoding, options.onWarning);
    this.scanner = new Scanner(options);
  }

  /** Returns false once the rest need not be read. A binary's name is still checked. */
  push(chunk: Uint8Array, isLast: boolean): boolean {
    if (this.isBinary) return false;
    if (this.#head) {
      const head = this.#head;
      if (head.length > 0 || (chunk.length < SAMPLE_LENGTH && !isLast)) head.append(chunk), chunk = head.contents();
      if (chunk.length < SAMPLE_LENGTH && !isLast) return true;
      this.#head = undefined;
      chunk = this.#judge(chunk);
    }
    this.scanner.push(this.#decoding.push(chunk, isLast), isLast || this.isBinary);
    return !this.isBinary;
  }

  /** The part of the file's start that is to be scanned. */
  #judge(start: Uint8Array): Uint8Array {
    const { file = "", encoding, onWarning } = this.#options;
    const content = /^utf-?16/i.test(encoding ?? "") ? "text" : contentOf(start, file);
    // A diff that shows a binary's bytes is still a diff.
    this.isBinary = content === "binary" && this.#options.input !== "diff";
    if (content === "false-mark" || content === "unmarked-utf16") onWarning?.(WARNINGS[content]);
    return start.subarray(this.isBinary ? start.length : content === "false-mark" ? 2 : 0);
  }
}

export interface Located {
  finding: Finding;
  excerpt: () => Excerpt;
}

/** The findings in a file that is held whole. Unlike a listener's, their excerpts stay valid. */
export function scanContent(bytes: Uint8Array, options: ContentOptions): { found: Located[]; isBinary: boolean } {
  const found: Located[] = [];
  const scan = new ContentScan({
    ...options,
    onFinding: (finding, excerpt) => {
      const kept = excerpt();
      found.push({ finding, excerpt: () => kept });
    },
  });
  scan.push(bytes, true);
  return { found, isBinary: scan.isBinary };
}

/** The file's lines as the scan numbered them, without their ends. */
export function linesOf(bytes: Uint8Array, file: string, encoding?: string): string[] {
  const text = new Decoding(encoding).push(bytes.subarray(contentOf(bytes, file) === "false-mark" ? 2 : 0), true);
  return decodeText(text).split(/\r?\n/);
}
