// What the filter and `run` share: filters for their inputs, the report, and the verdict.

import { Filter } from "../../filter/filter.ts";
import { LazyScanner } from "../../filter/lazy_scanner.ts";
import { Verdict } from "../../policy/verdict.ts";
import { formatFlag } from "../../report/flag.ts";
import type { Reporter } from "../../report/reporter.ts";
import { createFile, isSameFile } from "../../system/files.ts";
import { Batch, type Writer } from "../../system/stdio.ts";
import { errorLines, warning } from "../cli/messages.ts";
import type { Options } from "../cli/option_table.ts";
import { Outlet } from "./outlet.ts";
import type { Settings } from "../cli/settings.ts";

export async function openReport(
  { report, config }: Options,
  inputs: string[],
): Promise<Required<Reporter> | undefined> {
  if (report === undefined) return undefined;
  if (report === "-" || /^\/dev\/std(?:out|err)$/.test(report)) {
    throw new Error("--report needs a file of its own; check --format json prints the report");
  }
  for (const input of config === undefined ? inputs : [...inputs, config]) {
    if (await isSameFile(input, report)) throw new Error(`--report would overwrite the input ${report}`);
  }
  const file = new Batch(createFile(report));
  const reporter = (await import("../../report/json.ts")).jsonReporter(file.write);
  return {
    ...reporter,
    end(summary): void {
      reporter.end(summary);
      file.flush();
    },
  };
}

export class Filtering {
  readonly outlet: Outlet = new Outlet();
  readonly #settings: Settings;
  readonly #report: Required<Reporter> | undefined;
  #scanners: LazyScanner[] = [];
  readonly #verdict: Verdict;

  constructor(settings: Settings, report: Required<Reporter> | undefined) {
    this.#settings = settings;
    this.#report = report;
    this.#verdict = new Verdict(settings.failOn);
  }

  /** `undefined` if nobody would hear of the findings. */
  scanner(file: string | undefined, isJson = false): LazyScanner | undefined {
    const { options, policy, isStrict } = this.#settings;
    const report = this.#report;
    if (options.quiet && !report && !this.#verdict.isGate) return undefined;
    const scanner = new LazyScanner({
      file,
      isStrict,
      input: isJson ? "text" : options.input ?? "auto",
      isFromString: isJson,
      allowsStyles: options.readable,
      scansMessages: options.messages,
      verdict: this.#verdict,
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

  async filter(file: string | undefined, writer: Writer): Promise<Filter> {
    const { options, isStrict } = this.#settings;
    const stages = options.readable || options.as ? await import("../../filter/optional_stages.ts") : undefined;
    return new Filter({
      withStages: stages?.withOptionalStages,
      isStrict,
      encoding: options.encoding,
      ci: options.ci,
      isReadable: options.readable,
      keepsColour: options.readable && writer.takesColour(options.color),
      writesMarkdown: options.as === "markdown",
      onWarning: (message) => this.outlet.note(warning(message, file)),
    }, this.scanner(file));
  }

  /** Resolves when all that was pushed has been scanned. Without waiting for it, input would pile up. */
  async scanned(): Promise<void> {
    for (const scanner of this.#scanners) await scanner.ready;
  }

  /** Waits for the inputs so far, which have ended, and lets go of their memory. */
  async settle(): Promise<void> {
    await this.scanned();
    this.#scanners = [];
  }

  fail(error: unknown, unreadFile?: string): void {
    this.#verdict.fail();
    for (const line of errorLines(error)) this.outlet.note(line);
    if (unreadFile !== undefined) this.#report?.unscanned({ file: unreadFile, reason: "it could not be read" });
  }

  /** Returns 0, 1 if a finding blocks, or 2 after an error. */
  async end(): Promise<number> {
    await this.settle();
    if (this.#verdict.doubt) this.fail(new Error(this.#verdict.doubt));
    this.outlet.end();
    this.#report?.end({ scanned: 0, ignored: 0 });
    return this.#verdict.status;
  }
}
