// What the filter and `run` share: channels for their inputs, the report, and the verdict.

import { LONGEST_DECODED } from "../../detect/finding.ts";
import { Filter } from "../../filter/filter.ts";
import { InputScanner } from "../../filter/input_scanner.ts";
import { stagesFor } from "../../filter/stages.ts";
import { AT_ONCE, type WindowQueue } from "../../filter/window_queue.ts";
import { masked } from "../../inert/secret_cover.ts";
import { Secrets } from "../../inert/secrets.ts";
import type { Stage } from "../../inert/stage.ts";
import { Decoding, invalidByteWarning } from "../../input/decoding.ts";
import { Verdict } from "../../policy/verdict.ts";
import { formatFlag } from "../../report/flag.ts";
import type { Reporter } from "../../report/reporter.ts";
import { createFile, isSameFile } from "../../system/files.ts";
import { areMerged, Batch, stderr, type Writer } from "../../system/stdio.ts";
import { errorLines, warning } from "../cli/messages.ts";
import type { Options } from "../cli/option_table.ts";
import type { Settings } from "../cli/settings.ts";
import { type Channel, Outlet } from "./outlet.ts";

const MASKING_WARNING =
  "the output asks the CI system to mask a secret; that is disarmed, and the value is written ***";

/** `inputs` are the files that are read, or that a command names. */
export async function openReport(
  { report, config }: Options,
  inputs: string[],
): Promise<Required<Reporter> | undefined> {
  if (report === undefined) return undefined;
  if (report === "-" || /^\/dev\/std(?:out|err)$/.test(report)) {
    throw new Error("--report needs a file of its own; check --format json prints the report");
  }
  for (const input of config === undefined ? inputs : [...inputs, config]) {
    if (input === report || isSameFile(input, report)) throw new Error(`--report would overwrite the input ${report}`);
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

export interface Mode {
  isReadable: boolean;
  masksSecrets: boolean;
  queue?: WindowQueue;
}

/** `--readable` and `--exact` win over the command's default. */
export function isReadableMode({ readable, exact }: Options, byDefault: boolean): boolean {
  if (readable && exact) throw new Error("give --readable or --exact, but not both");
  return readable ?? (byDefault && !exact);
}

export class Filtering {
  readonly outlet: Outlet = new Outlet(stderr, areMerged);
  readonly secrets: Secrets | undefined;
  readonly #settings: Settings;
  readonly #queue: WindowQueue;
  readonly #isReadable: boolean;
  readonly #report: Required<Reporter> | undefined;
  readonly #verdict: Verdict;

  constructor(
    settings: Settings,
    { isReadable, masksSecrets, queue = AT_ONCE }: Mode,
    report: Required<Reporter> | undefined,
  ) {
    this.#settings = settings;
    this.#isReadable = isReadable;
    this.#queue = queue;
    this.#report = report;
    this.#verdict = new Verdict(settings.failOn);
    // A command that is not disarmed must reach the CI system with its value.
    if (masksSecrets && settings.options.ci !== "none") {
      this.secrets = new Secrets(() => this.outlet.note(warning(MASKING_WARNING)));
    }
  }

  /** `undefined` if nobody would hear of the findings. */
  scanner(file: string | undefined, isJson = false): InputScanner | undefined {
    const { options, policy, isStrict } = this.#settings;
    const report = this.#report;
    if (options.quiet && !report && !this.#verdict.isGate) return undefined;
    return new InputScanner({
      file,
      isStrict,
      input: isJson ? "text" : options.input ?? "auto",
      isFromString: isJson,
      allowsStyles: this.#isReadable,
      scansMessages: options.messages,
      verdict: this.#verdict,
      queue: this.#queue,
      allowanceFor: policy.allowanceFor,
      onFinding: report && ((finding, excerpt) => report.finding(this.#masked(finding), false, excerpt)),
      onFlag: (unmasked) => {
        const flag = this.#masked(unmasked);
        report?.flag(flag);
        if (!options.quiet) this.outlet.note(formatFlag(flag));
      },
      onWarning: (message) => this.outlet.note(warning(masked(message, this.secrets), file)),
      onUnscanned: (name, reason) => report?.unscanned(this.#masked({ file: name, reason })),
    });
  }

  /** A diff's file names and a finding's decoded text are the input's own words. */
  #masked<Entry extends { file?: string; decoded?: string }>(entry: Entry): Entry {
    if (!this.secrets?.starts) return entry;
    const copy = { ...entry };
    if (entry.file !== undefined) copy.file = masked(entry.file, this.secrets);
    if (entry.decoded !== undefined) {
      // Cutting keeps a character whole, so a cut text can be one unit short.
      const isWhole = entry.decoded.length < LONGEST_DECODED - 1;
      copy.decoded = masked(entry.decoded, this.secrets, isWhole);
    }
    return copy;
  }

  /** `format` is the stage of `--as markdown` or `--as comment`. */
  channel(file: string | undefined, writer: Writer, format?: Stage): Channel {
    const { options, isStrict } = this.#settings;
    const warn = (message: string) => this.outlet.note(warning(message, file));
    const { stages, rewriter } = stagesFor({
      isStrict,
      ci: options.as === "comment" ? "none" : options.ci,
      isReadable: this.#isReadable,
      isComment: options.as === "comment",
      keepsColour: !format && writer.takesColour(options.color),
      secrets: this.secrets,
      onInvalidByte: (byte) => warn(invalidByteWarning(byte)),
    });
    const decoding = new Decoding(options.encoding, warn);
    return {
      filter: new Filter(decoding, format ? [...stages, format] : stages, this.scanner(file)),
      rewriter,
      writer,
    };
  }

  fail(error: unknown, unreadFile?: string): void {
    this.#queue.drain();
    this.#verdict.fail();
    for (const line of errorLines(error)) this.outlet.note(line);
    if (unreadFile !== undefined) this.#report?.unscanned({ file: unreadFile, reason: "it could not be read" });
  }

  /** Returns 0, 1 if a finding blocks, or 2 after an error. */
  end(): number {
    this.#queue.drain();
    if (this.#verdict.doubt) this.fail(new Error(this.#verdict.doubt));
    this.outlet.end();
    this.#report?.end({ scanned: 0, ignored: 0 });
    return this.#verdict.status;
  }
}
