// Scans the lines of one file after another. It cuts them into overlapping windows by offset, so chunks change nothing.

import type { Allowance } from "../detect/finding.ts";
import { Fences } from "../detect/hidden/fences.ts";
import { kindOf } from "../detect/hidden/file_kinds.ts";
import { isEmptyLine } from "../detect/phrases/line_joins.ts";
import { findInWindow, type WindowJob } from "../detect/window.ts";
import { WINDOW, WINDOW_OVERLAP } from "../detect/window_size.ts";
import type { TextSink } from "../input/diff/line_feed.ts";
import { startsWith } from "../unicode/bytes/arrays.ts";
import { ByteBuffer } from "../unicode/bytes/byte_buffer.ts";
import { characterStart, decodeText, LF } from "../unicode/bytes/utf8.ts";
import { FileFindings, type Listeners, type Window } from "./file_findings.ts";
import { AT_ONCE, type WindowQueue } from "./window_queue.ts";

export interface TextScanOptions extends Listeners {
  isStrict?: boolean;
  /** Colours, cursor moves and progress frames are no finding. */
  allowsStyles?: boolean;
  /** The bytes come from `encodeText`, so they can hold surrogates. */
  isFromString?: boolean;
  /** What a policy allows in a file. `undefined` means that the file is ignored. */
  allowanceFor?: ((file: string | undefined) => Allowance | undefined) | undefined;
  /** What counts is what a change adds, and the flags say so. */
  isChange?: boolean;
  /** Whether spaces have been written over binary parts of the text. */
  hasBlankedBytes?: () => boolean;
  queue?: WindowQueue | undefined;
}

const LONGEST_INTERPRETER = 128;
const EMPTY_LINE = Uint8Array.of(LF, LF);

export class TextScanner implements TextSink {
  /** Those of the current file, unless it is ignored. */
  findings: FileFindings | undefined;
  readonly #options: TextScanOptions;
  readonly #queue: WindowQueue;
  readonly #text = new ByteBuffer();
  #rules!: Pick<WindowJob, "file" | "interpreter" | "kind" | "allowed" | "allowsColours">;
  #fences = new Fences();
  /** Where the window starts in the file's text, and how much of it has been submitted. */
  #offset = 0;
  #done = 0;
  #jumps: number[] = [];

  constructor(options: TextScanOptions) {
    this.#options = options;
    this.#queue = options.queue ?? AT_ONCE;
  }

  /** Starts a file. The one before must have been ended. */
  begin(file: string | undefined, checksName: boolean): void {
    const allowance = this.#options.allowanceFor ? this.#options.allowanceFor(file) : {};
    const findings = allowance && new FileFindings(file, allowance, this.#options);
    this.findings = findings;
    this.#rules = {
      file,
      interpreter: "",
      kind: kindOf(file, allowance?.isProse),
      allowed: [...allowance?.characters ?? []],
      allowsColours: allowance?.colours ?? false,
    };
    if (checksName && findings) this.#queue.later(() => findings.takeName());
  }

  add(bytes: Uint8Array, start: number, end: number, view?: DataView): void {
    if (!this.findings) return;
    const text = this.#text;
    let at = start;
    while (text.length + end - at >= WINDOW) {
      const full = at + WINDOW - text.length;
      text.append(bytes, at, full);
      at = full;
      this.#slide();
    }
    text.append(bytes, at, end, view);
  }

  /** The next text starts this line, and does not continue the text before it. */
  jumpTo(line: number): void {
    const { bytes, length } = this.#text;
    if (length > 0) this.add(EMPTY_LINE, Number(bytes[length - 1] === LF), EMPTY_LINE.length);
    if (this.findings) this.#jumps.push(this.#text.length, line);
  }

  /** Reports what lies before the last empty line among the latest `count` bytes. Later text cannot change that. */
  catchUp(count: number): void {
    const end = this.#lastEnd(Math.max(this.#done, this.#text.length - count - 2), false);
    if (end !== undefined) this.#submit(end, end, false);
  }

  /** Flags what the finished paragraphs hold, or with `takesLines` the finished lines, without taking them. */
  flagEarly(takesLines: boolean): void {
    if (!this.findings || !this.#options.onFlag || this.findings.unflaggedCodes.length === 0) return;
    const end = this.#lastEnd(this.#done, takesLines) ?? this.#done;
    const window = this.#window(end, end, true, "lines");
    this.findings.flagEarly(window, findInWindow(window.bytes, window.job));
  }

  end(isDiff: boolean): void {
    const { findings } = this;
    const { length } = this.#text;
    if (length > this.#done) this.#submit(length, length, true);
    if (findings) this.#queue.later(() => findings.end(isDiff || this.#options.isChange === true));
    this.#text.length = this.#offset = this.#done = 0;
    this.#jumps = [];
    this.#fences = new Fences();
  }

  /** The last end of a paragraph, or of a line, after `floor`. */
  #lastEnd(floor: number, takesLines: boolean): number | undefined {
    const { bytes, length } = this.#text;
    for (let at = length; at > floor; at--) {
      if (bytes[at - 1] === LF && (takesLines || isEmptyLine(bytes, at, length))) return at;
    }
    return undefined;
  }

  #slide(): void {
    const until = characterStart(this.#text.bytes, WINDOW - WINDOW_OVERLAP, WINDOW);
    if (until > this.#done) this.#submit(until, WINDOW, false);
    const count = WINDOW - 2 * WINDOW_OVERLAP;
    this.#text.dropFirst(count);
    this.#offset += count;
    this.#done -= count;
    this.#fences.offset -= count;
    for (let index = 0; index < this.#jumps.length; index += 2) this.#jumps[index] -= count;
  }

  /** Flags need only know which characters stand on how many lines, unless some lines are not to count. */
  get #detail(): WindowJob["detail"] {
    const { onFinding, counts } = this.#options;
    if (onFinding) return "findings";
    return counts || this.findings!.hasEarlyFlag ? "lines" : "summary";
  }

  #window(until: number, end: number, isLast: boolean, detail: WindowJob["detail"]): Window {
    const { isStrict = false, allowsStyles = false, isFromString = false } = this.#options;
    const bytes = this.#text.bytes.subarray(0, end);
    const from = this.#done;
    // A script is code under any name.
    if (this.#offset === 0 && startsWith(bytes, 0, end, "#!")) {
      this.#rules.kind = "code";
      this.#rules.interpreter = decodeText(bytes.subarray(0, LONGEST_INTERPRETER));
    }
    const fence = this.#fences.state;
    const hasBlankedBytes = this.#options.hasBlankedBytes?.() ?? false;
    const job = {
      ...this.#rules,
      hasBlankedBytes,
      from,
      until,
      isLast,
      detail,
      fence,
      isStrict,
      allowsStyles,
      isFromString,
    };
    let jumpCount = this.#jumps.length;
    while (jumpCount > 0 && this.#jumps[jumpCount - 2] > until) jumpCount -= 2;
    return { bytes, job, offset: this.#offset, jumps: this.#jumps.slice(0, jumpCount) };
  }

  /** Has the findings that start before `until` reported, reading up to `end`. */
  #submit(until: number, end: number, isLast: boolean): void {
    const findings = this.findings!;
    const window = this.#window(until, end, isLast, this.#detail);
    this.#jumps = this.#jumps.slice(window.jumps.length);
    this.#done = until;
    if (window.job.kind === "markdown" && !isLast) this.#fences.isCodeAt(window.bytes, this.#text.view, until - 1);
    this.#queue.submit(window.bytes, window.job, (bytes, result) => findings.takeWindow({ ...window, bytes }, result));
  }
}
