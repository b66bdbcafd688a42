import { type Allowance, Detector, type DetectorOptions, type FindingListener } from "../detect/detector.ts";
import { type Code, CODES, type Sighting } from "../detect/finding.ts";
import type { TextSink } from "../input/diff/line_feed.ts";
import type { Verdict } from "../policy/verdict.ts";
import type { Flag } from "../report/flag.ts";
import { Tally } from "../report/tally.ts";

export interface TextScanOptions extends DetectorOptions {
  /** What a policy allows in a file. `undefined` means that the file is ignored. */
  allowanceFor?: ((file: string | undefined) => Allowance | undefined) | undefined;
  /** A sighting for which this is false reaches neither the verdict nor a listener. `line` is absent for a name. */
  counts?: ((sighting: Sighting, line: number | undefined) => boolean) | undefined;
  /** What counts is what a change adds, and the flags say so. */
  isChange?: boolean;
  verdict?: Pick<Verdict, "add" | "addOmitted" | "isGate"> | undefined;
  onFinding?: FindingListener | undefined;
  onFlag?: ((flag: Flag) => void) | undefined;
}

/** Scans one file after another. Every finding of every command passes through here to the verdict and the flags. */
export class TextScanner implements TextSink {
  hasSightings = false;
  readonly #options: TextScanOptions;
  readonly #tally = new Tally();
  readonly #detector: Detector;
  /** For each code that has had its early flag, the last line that the flag covered. */
  readonly #flaggedThrough = new Map<Code, number>();
  #file: string | undefined;
  #isIgnored = false;

  constructor(options: TextScanOptions) {
    this.#options = options;
    this.#detector = new Detector(
      { onSighting: (sighting, line) => this.#count(sighting, line), onFinding: options.onFinding },
      options,
    );
  }

  #count(sighting: Sighting, line: number | undefined): boolean {
    this.hasSightings ||= line !== undefined;
    if (this.#options.counts?.(sighting, line) === false) return false;
    const isFlagged = line !== undefined && line <= (this.#flaggedThrough.get(sighting.code) ?? 0);
    if (!isFlagged) this.#tally.add(sighting, line);
    this.#options.verdict?.add(sighting);
    return true;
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

  /** Gives the first flag of each code now. What is found on later lines gets a further flag at the end. */
  flagEarly(takesLines: boolean): void {
    const waiting = CODES.filter((code) => !this.#flaggedThrough.has(code));
    if (waiting.length === 0 || this.#isIgnored || !this.#options.onFlag) return;
    this.#detector.peek(takesLines, (sighting, line) => {
      if (!waiting.includes(sighting.code)) return;
      this.#tally.add(sighting, line);
      this.#flaggedThrough.set(sighting.code, line);
    });
    for (const flag of this.#tally.take(this.#file, false, waiting)) {
      if (flag.line !== undefined && !this.#flaggedThrough.has(flag.code)) this.#flaggedThrough.set(flag.code, 0);
      this.#options.onFlag(flag);
    }
  }

  end(isDiff: boolean): void {
    this.#detector.end();
    for (const flag of this.#tally.take(this.#file, isDiff || this.#options.isChange === true)) {
      this.#options.onFlag?.(flag);
    }
  }
}
