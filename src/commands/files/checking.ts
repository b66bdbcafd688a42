// One run of `check`: its report, its counts and its verdict.

import type { Excerpt } from "../../detect/excerpt.ts";
import type { Finding } from "../../detect/finding.ts";
import { inertLine } from "../../inert/line.ts";
import type { Flag } from "../../report/flag.ts";
import { hasNoText, type Reporter, type Write } from "../../report/reporter.ts";
import { Batch, stderr, stdout } from "../../system/stdio.ts";
import { say } from "../cli/messages.ts";
import type { Settings } from "../cli/settings.ts";

const PROGRESS_DELAY_MS = 500, PROGRESS_STEP_MS = 100;

async function reporterFor(
  { options }: Settings,
  write: Write,
  policyPathOf: (file: string) => string,
): Promise<Reporter> {
  switch (options.format) {
    case "json":
      return (await import("../../report/json.ts")).jsonReporter(write);
    case "sarif":
      return (await import("../../report/sarif.ts")).sarifReporter(write);
    case "github":
      return (await import("../../report/github.ts")).githubReporter(write);
    case "gitlab":
      return (await import("../../report/gitlab.ts")).gitlabReporter(write);
    default:
      return new (await import("../../report/text.ts")).TextReporter(
        write,
        stdout.takesColour(options.color),
        policyPathOf,
      );
  }
}

export class Checking {
  scanned = 0;
  ignored = 0;
  readonly #settings: Settings;
  readonly #output: Batch;
  readonly #reporter: Reporter;
  #hasFindings = false;
  #blocks = false;
  #hasFailed = false;
  #nextProgress = PROGRESS_DELAY_MS;
  #showsProgress = false;

  private constructor(settings: Settings, output: Batch, reporter: Reporter) {
    this.#settings = settings;
    this.#output = output;
    this.#reporter = reporter;
    if (settings.options.quiet || !stderr.isTerminal) this.#nextProgress = Infinity;
  }

  static async start(settings: Settings, policyPathOf = (file: string) => file): Promise<Checking> {
    const output = new Batch(stdout);
    return new Checking(settings, output, await reporterFor(settings, output.write, policyPathOf));
  }

  get blocks(): boolean {
    return this.#blocks;
  }

  readonly onFinding = (finding: Finding, excerpt: () => Excerpt): void => {
    const blocks = this.#settings.failOn.includes(finding.code) &&
      (finding.rule !== undefined || finding.severity === "error");
    this.#hasFindings = true;
    this.#blocks ||= blocks;
    this.#clearProgress();
    this.#reporter.finding(finding, blocks, excerpt);
  };

  readonly onFlag = (flag: Flag): void => this.#reporter.flag?.(flag);

  readonly onUnscanned = (file: string, reason: string): void => {
    this.#reporter.unscanned?.({ file, reason });
    if (!hasNoText(reason)) this.fail(`cannot scan ${file}: ${reason}`);
  };

  note(line: string): void {
    this.#clearProgress();
    say(line);
  }

  fail(problem: string): void {
    this.#hasFailed = true;
    this.note(`Error: ${problem}`);
  }

  /** On a terminal, says how far a long scan has come. */
  progress(file: string): void {
    if (this.#nextProgress === Infinity || performance.now() < this.#nextProgress) return;
    this.#nextProgress = performance.now() + PROGRESS_STEP_MS;
    this.#clearProgress();
    this.#output.flush();
    stderr.write(inertLine(`${this.scanned} scanned: ${file.slice(-50).toWellFormed()}`));
    this.#showsProgress = true;
  }

  #clearProgress(): void {
    if (this.#showsProgress) stderr.write("\r\x1b[K");
    this.#showsProgress = false;
  }

  /** Returns the exit status. */
  end(fixCommand: string | undefined): number {
    const { options, policy } = this.#settings;
    this.#clearProgress();
    this.#reporter.end?.({ scanned: this.scanned, ignored: this.ignored, policy: policy.source, fixCommand });
    const isSilent = options.quiet && (options.format ?? "text") === "text" && !this.#hasFindings;
    if (!isSilent) this.#output.flush();
    return this.#hasFailed ? 2 : Number(this.#blocks);
  }
}
