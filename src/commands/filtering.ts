// What the filter and `run` share: filters for their inputs, the report, and the verdict.

import type { Code } from "../detect/finding.ts";
import { Filter } from "../filter/filter.ts";
import { Scanner } from "../filter/scanner.ts";
import { formatFlag } from "../report/flag.ts";
import { jsonReporter } from "../report/json.ts";
import type { Reporter } from "../report/reporter.ts";
import { Batch, type Writer } from "../system/stdio.ts";
import { errorLines, GUESS_HIDES_FINDINGS, warning } from "./messages.ts";
import { Outlet } from "./outlet.ts";
import type { Settings } from "./settings.ts";

export class Filtering {
  readonly outlet: Outlet = new Outlet();
  readonly #settings: Settings;
  readonly #reportFile: Batch | undefined;
  readonly #report: Required<Reporter> | undefined;
  #scanners: Scanner[] = [];
  #blocks = false;
  #hasFailed = false;

  constructor(settings: Settings, reportFile: Writer | undefined) {
    this.#settings = settings;
    this.#reportFile = reportFile && new Batch(reportFile);
    this.#report = this.#reportFile && jsonReporter(this.#reportFile.write);
  }

  /** `undefined` if nobody would hear of the findings. */
  scanner(file: string | undefined, isJson = false): Scanner | undefined {
    const { options, policy, failOn, isStrict } = this.#settings;
    const report = this.#report;
    if (options.quiet && !report && failOn.length === 0) return undefined;
    const scanner = new Scanner({
      file,
      isStrict,
      input: isJson ? "text" : options.input ?? "auto",
      isFromString: isJson,
      allowsStyles: options.readable,
      scansMessages: options.messages,
      doubtsGuess: failOn.length > 0,
      allowanceFor: policy.allowanceFor,
      onFinding: report && ((finding, excerpt) => report.finding(finding, false, excerpt)),
      onFlag: (flag) => {
        report?.flag(flag);
        if (!options.quiet) this.outlet.note(formatFlag(flag));
      },
      onWarning: (message) => this.outlet.note(warning(message, file)),
      onUnscanned: (name, reason) => report?.unscanned({ file: name, reason }),
    });
    this.#scanners.push(scanner);
    return scanner;
  }

  filter(file: string | undefined, writer: Writer): Filter {
    const { options, isStrict } = this.#settings;
    return new Filter({
      isStrict,
      encoding: options.encoding,
      ci: options.ci,
      isReadable: options.readable,
      keepsColour: options.readable && writer.takesColour(options.color),
      writesMarkdown: options.as === "markdown",
      onWarning: (message) => this.outlet.note(warning(message, file)),
    }, this.scanner(file));
  }

  /** Takes the verdict of the inputs so far, which have ended, and lets go of their memory. */
  settle(): void {
    const gates = (codes: Code[]) => codes.some((code) => this.#settings.failOn.includes(code));
    for (const scanner of this.#scanners.splice(0)) {
      if (gates(scanner.blocking)) this.#blocks = true;
      else if (gates(scanner.omittedBlocking)) this.fail(new Error(GUESS_HIDES_FINDINGS));
    }
  }

  fail(error: unknown, unreadFile?: string): void {
    this.#hasFailed = true;
    for (const line of errorLines(error)) this.outlet.note(line);
    if (unreadFile !== undefined) this.#report?.unscanned({ file: unreadFile, reason: "it could not be read" });
  }

  /** Returns 0, 1 if a finding blocks, or 2 after an error. */
  end(): number {
    this.settle();
    this.outlet.end();
    this.#report?.end({ scanned: 0, ignored: 0 });
    this.#reportFile?.flush();
    return this.#hasFailed ? 2 : Number(this.#blocks);
  }
}
