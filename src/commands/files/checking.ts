// One run of `check`: its scans, its report and its counts.

import type { Excerpt } from "../../detect/excerpt.ts";
import { kindOf } from "../../detect/hidden/file_kinds.ts";
import type { Finding } from "../../detect/finding.ts";
import { FileScanner, type FileScanOptions } from "../../filter/file_scanner.ts";
import { adviceOn } from "../../fix/advice.ts";
import { isEditable } from "../../fix/editable.ts";
import { inertLine } from "../../inert/line.ts";
import { Verdict } from "../../policy/verdict.ts";
import { type Advice, hasNoText, type ReportContext, type Reporter } from "../../report/reporter.ts";
import { Batch, stderr, stdout, type Writer } from "../../system/stdio.ts";
import { ParallelQueue } from "../../system/workers/parallel_queue.ts";
import { say, warning } from "../cli/messages.ts";
import type { Options } from "../cli/option_table.ts";
import type { Settings } from "../cli/settings.ts";

const PROGRESS_DELAY_MS = 500;
const PROGRESS_STEP_MS = 100;
const PROGRESS_NAME_LENGTH = 50;
/** Planning costs more than finding, so a file counts as fixable by its first findings. */
const MOST_PLANNED_IN_A_FILE = 100;

const MOST_WARNINGS_IN_TEXT = 3;

const REPORTERS: Record<NonNullable<Options["format"]>, (context: ReportContext) => Promise<Reporter>> = {
  text: async (context) => new (await import("../../report/text.ts")).TextReporter(context),
  short: async ({ write }) => (await import("../../report/short.ts")).shortReporter(write),
  json: async ({ write }) => (await import("../../report/json.ts")).jsonReporter(write),
  sarif: async (context) => (await import("../../report/sarif.ts")).sarifReporter(context),
  github: async (context) => (await import("../../report/github.ts")).githubReporter(context),
  gitlab: async (context) => (await import("../../report/gitlab.ts")).gitlabReporter(context),
};

export class Checking {
  readonly verdict: Verdict;
  /** The files in which `fix` will repair something that blocks. */
  readonly #fixable = new Set<string>();
  ignored = 0;
  /** How many files have something that blocks. */
  blockedFiles = 0;
  #lastBlockedFile: string | undefined;
  readonly #settings: Settings;
  readonly #fromRoot: (file: string) => string;
  readonly #output: Batch;
  readonly #queue = new ParallelQueue();
  #reporter!: Reporter;
  #scanned = 0;
  #warnings = 0;
  #hasFindings = false;
  /** For the file that is being scanned. */
  #planned = 0;
  #mayBeFixable = false;
  #nextProgress = PROGRESS_DELAY_MS;
  #showsProgress = false;

  private constructor(settings: Settings, fromRoot: (file: string) => string, output: Writer) {
    this.#output = new Batch(output);
    this.#settings = settings;
    this.#fromRoot = fromRoot;
    this.verdict = new Verdict(settings.failOn);
    if (settings.options.quiet || !stderr.isTerminal) this.#nextProgress = Infinity;
  }

  /** `fromRoot` gives a file's path from the repository's root. */
  static async start(settings: Settings, fromRoot = (file: string) => file, output = stdout): Promise<Checking> {
    const checking = new Checking(settings, fromRoot, output);
    checking.#reporter = await REPORTERS[settings.options.format ?? "text"]({
      write: checking.#output.write,
      isColoured: output.takesColour(settings.options.color),
      fromRoot,
      adviceOn: (finding, excerpt) => checking.#adviceOn(finding, excerpt),
    });
    return checking;
  }

  /** A scan whose findings go to the verdict and the report. */
  scan(options: FileScanOptions): FileScanner {
    return new FileScanner({
      queue: this.#queue,
      verdict: this.verdict,
      onFinding: (finding, excerpt) => this.#onFinding(finding, excerpt),
      onFlag: (flag) => this.#reporter.flag?.(flag),
      onUnscanned: (file, reason) => this.#unscanned(file, reason),
      onWarning: (message) => this.warn(message, options.file),
      ...options,
    });
  }

  /** Counts a file whose scan has ended. */
  count(name: string, scan: FileScanner, isRegularFile: boolean): void {
    this.#queue.later(() => this.#count(name, scan, isRegularFile));
  }

  #count(name: string, scan: FileScanner, isRegularFile: boolean): void {
    const { text, unscannedReason } = scan;
    if (unscannedReason) this.#unscanned(name, unscannedReason);
    else this.#scanned++;
    const canBeEdited = isRegularFile && isEditable(text.content, name) && text.isPlainUnicode;
    if (this.#mayBeFixable && canBeEdited) this.#fixable.add(name);
    this.#forgetFile();
  }

  #forgetFile(): void {
    this.#planned = 0;
    this.#mayBeFixable = false;
  }

  #adviceOn(finding: Finding, excerpt: Excerpt): Advice {
    const { file } = finding;
    const isProse = file !== undefined && this.#settings.policy.allowanceFor(this.#fromRoot(file))?.isProse;
    return adviceOn(finding, excerpt, kindOf(file, isProse));
  }

  #onFinding(finding: Finding, excerpt: () => Excerpt): void {
    const blocks = this.verdict.blocks(finding);
    this.#hasFindings = true;
    if (blocks && finding.file !== this.#lastBlockedFile) this.blockedFiles++;
    if (blocks) this.#lastBlockedFile = finding.file;
    if (blocks && !this.#mayBeFixable && this.#planned++ < MOST_PLANNED_IN_A_FILE) {
      this.#mayBeFixable = this.#adviceOn(finding, excerpt()).isFixable ?? false;
    }
    this.#clearProgress();
    this.#reporter.finding(finding, blocks, excerpt);
  }

  unscanned(file: string, reason: string): void {
    this.#queue.later(() => {
      this.#unscanned(file, reason);
      this.#forgetFile();
    });
  }

  #unscanned(file: string, reason: string): void {
    this.#reporter.unscanned?.({ file, reason });
    if (hasNoText(reason)) return;
    this.verdict.fail();
    this.#note(`Error: cannot scan ${file}: ${reason}`);
  }

  warn(message: string, file?: string): void {
    this.#queue.later(() => {
      if (++this.#warnings <= this.#mostWarnings) this.#note(warning(message, file));
    });
  }

  get #mostWarnings(): number {
    return (this.#settings.options.format ?? "text") === "text" ? MOST_WARNINGS_IN_TEXT : Infinity;
  }

  #note(line: string): void {
    this.#clearProgress();
    say(line);
  }

  /** On a terminal, says how far a long scan has come. */
  progress(file: string): void {
    if (this.#nextProgress === Infinity || performance.now() < this.#nextProgress) return;
    this.#nextProgress = performance.now() + PROGRESS_STEP_MS;
    this.#clearProgress();
    this.#output.flush();
    stderr.write(inertLine(`${this.#scanned} scanned: ${file.slice(-PROGRESS_NAME_LENGTH).toWellFormed()}`));
    this.#showsProgress = true;
  }

  #clearProgress(): void {
    if (this.#showsProgress) stderr.write("\r\x1b[K");
    this.#showsProgress = false;
  }

  /** Returns the exit status. `adviseOn` gives the report's last lines. */
  async end(adviseOn: (fixable: string[]) => string[] | Promise<string[]>): Promise<number> {
    this.#queue.drain();
    const advice = this.verdict.isBlocked ? await adviseOn([...this.#fixable]) : [];
    const { options, policy } = this.#settings;
    this.#clearProgress();
    const untold = this.#warnings - this.#mostWarnings;
    if (untold > 0) this.#note(warning(`${untold} more like these; --format short prints each`));
    if (this.verdict.doubt) this.#note(`Error: ${this.verdict.doubt}`);
    this.#reporter.end?.({ scanned: this.#scanned, ignored: this.ignored, policy: policy.source, advice });
    const isSilent = options.quiet && (options.format ?? "text") === "text" && !this.#hasFindings;
    if (!isSilent) this.#output.flush();
    return this.verdict.status;
  }
}
