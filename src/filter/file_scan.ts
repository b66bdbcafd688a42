import { type Allowance, Detector, type DetectorOptions, type FindingListener } from "../detect/detector.ts";
import type { Code, Sighting } from "../detect/finding.ts";
import type { TextSink } from "../input/line_feed.ts";
import type { Flag } from "../report/flag.ts";
import { Tally } from "../report/tally.ts";

export interface FileScanOptions extends DetectorOptions {
  /** What a policy allows in a file. `undefined` means that the file is ignored. */
  allowanceFor?: ((file: string | undefined) => Allowance | undefined) | undefined;
  onFinding?: FindingListener | undefined;
  onFlag?: ((flag: Flag) => void) | undefined;
}

/** Scans one file after another, and gives each file's flags when it ends. */
export class FileScan implements TextSink {
  /** The codes for which a finding would block, if `--fail-on` named them. */
  readonly blocking = new Set<Code>();
  readonly #options: FileScanOptions;
  readonly #tally = new Tally();
  readonly #detector: Detector;
  #file: string | undefined;
  #isIgnored = false;

  constructor(options: FileScanOptions) {
    this.#options = options;
    this.#detector = new Detector(
      { onSighting: (...found) => this.#count(...found), onFinding: options.onFinding },
      options,
    );
  }

  #count(sighting: Sighting, line: number | undefined): void {
    this.#tally.add(sighting, line);
    if (sighting.rule !== undefined) this.blocking.add("ai-addressed-text");
    else if (sighting.isError) this.blocking.add("hidden-characters");
  }

  begin(file: string | undefined, checksName: boolean): void {
    const allowance = this.#options.allowanceFor ? this.#options.allowanceFor(file) : {};
    this.#file = file;
    this.#isIgnored = allowance === undefined;
    this.#detector.begin(file, allowance);
    if (checksName && allowance) this.#detector.checkName();
  }

  jumpTo(line: number): void {
    if (!this.#isIgnored) this.#detector.jumpTo(line);
  }

  add(bytes: Uint8Array, start: number, end: number, view?: DataView): void {
    if (!this.#isIgnored) this.#detector.add(bytes, start, end, view);
  }

  catchUp(count: number): void {
    this.#detector.catchUp(count);
  }

  end(isDiff: boolean): void {
    this.#detector.end();
    for (const flag of this.#tally.take(this.#file, isDiff)) this.#options.onFlag?.(flag);
  }
}
