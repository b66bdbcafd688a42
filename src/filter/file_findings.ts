// Takes the sightings of one file. Every finding of every command passes through here to the verdict and the flags.

import { type Excerpt, excerptOf, excerptOfName } from "../detect/excerpt.ts";
import { type Allowance, type Code, CODES, type Finding, MOST_CHARACTERS, type Sighting } from "../detect/finding.ts";
import { hiddenRunsInName } from "../detect/hidden/runs.ts";
import { Locator, type Position } from "../detect/locator.ts";
import type { WindowJob, WindowResult } from "../detect/window.ts";
import type { Verdict } from "../policy/verdict.ts";
import type { Flag } from "../report/flag.ts";
import { Tally } from "../report/tally.ts";
import { viewOf } from "../unicode/bytes/arrays.ts";
import { notation } from "../unicode/hidden.ts";

export interface Listeners {
  /** A sighting for which this is false reaches neither the verdict nor a listener. `line` is absent for a name. */
  counts?: ((sighting: Sighting, line: number | undefined) => boolean) | undefined;
  verdict?: Pick<Verdict, "add" | "addOmitted" | "isGate"> | undefined;
  /** Without it, columns and payloads are not worked out. `excerpt` works only during the call. */
  onFinding?: ((finding: Finding, excerpt: () => Excerpt) => void) | undefined;
  onFlag?: ((flag: Flag) => void) | undefined;
}

/** A window with what is needed to place its sightings. */
export interface Window {
  bytes: Uint8Array;
  job: WindowJob;
  /** Where it starts in the file's text. */
  offset: number;
  /** As the `Locator` takes them. */
  jumps: readonly number[];
}

type Place = Pick<Finding, "line" | "column" | "endLine" | "endColumn">;

export class FileFindings {
  /** Whether anything was found in the text, even if it did not count. */
  hasSightings = false;
  readonly #file: string | undefined;
  readonly #allowance: Allowance;
  readonly #listeners: Listeners;
  readonly #tally = new Tally();
  /** Where the next window's findings start. */
  #position: Position = { line: 1, column: 1 };
  /** Where in the text the last finding of each rule, or of hidden characters, ends. */
  readonly #ends = new Map<string | undefined, number>();
  /** For each code that has had its early flag, the last line that the flag covered. */
  readonly #flaggedThrough = new Map<Code, number>();

  constructor(file: string | undefined, allowance: Allowance, listeners: Listeners) {
    this.#file = file;
    this.#allowance = allowance;
    this.#listeners = listeners;
  }

  /** The codes that have not had an early flag. */
  get unflaggedCodes(): Code[] {
    return CODES.filter((code) => !this.#flaggedThrough.has(code));
  }

  get hasEarlyFlag(): boolean {
    return this.#flaggedThrough.size > 0;
  }

  takeName(): void {
    for (const sighting of hiddenRunsInName(this.#file ?? "", this.#allowance.characters)) {
      if (!this.#count(sighting, undefined)) continue;
      const { start, end } = sighting;
      const finding = this.#finding(sighting, { column: start + 1, endColumn: end + 1 });
      this.#listeners.onFinding?.(finding, () => excerptOfName(this.#file!, start, end));
    }
  }

  takeWindow(window: Window, { sightings, lineFeeds }: WindowResult): void {
    const { bytes, job, offset, jumps } = window;
    if (job.isLast && sightings.length === 0) return;
    const locator = this.#locator(window);
    for (const sighting of sightings) {
      if (!this.#isNew(sighting, offset)) continue;
      this.hasSightings = true;
      this.#ends.set(sighting.rule, offset + sighting.end);
      locator.moveTo(sighting.start);
      if (this.#count(sighting, locator.line)) this.#report(bytes, sighting, locator);
    }
    if (job.isLast) return;
    locator.moveTo(job.until, jumps.length === 0 ? this.#position.line + lineFeeds : undefined);
    this.#position = { line: locator.line, column: locator.column };
  }

  /** Gives the first flag of each code for a window that will be taken later. Later lines get a further flag. */
  flagEarly(window: Window, { sightings }: WindowResult): void {
    const codes = this.unflaggedCodes;
    const locator = this.#locator(window);
    for (const sighting of sightings) {
      if (!codes.includes(sighting.code) || !this.#isNew(sighting, window.offset)) continue;
      locator.moveTo(sighting.start);
      this.#tally.add(sighting, locator.line);
      this.#flaggedThrough.set(sighting.code, locator.line);
    }
    for (const flag of this.#tally.take(this.#file, false, codes)) {
      if (flag.line !== undefined && !this.#flaggedThrough.has(flag.code)) this.#flaggedThrough.set(flag.code, 0);
      this.#listeners.onFlag?.(flag);
    }
  }

  /** With `isChange`, the flags speak of added lines. */
  end(isChange: boolean): void {
    for (const flag of this.#tally.take(this.#file, isChange)) this.#listeners.onFlag?.(flag);
  }

  #locator({ bytes, job, jumps }: Window): Locator {
    return new Locator(bytes, { ...this.#position, offset: job.from }, jumps, job.detail === "findings");
  }

  /** The window before may have had all of it, or the start of a run, which is then cut off. */
  #isNew(sighting: Sighting, offset: number): boolean {
    const { rule } = sighting;
    const earlierEnd = (this.#ends.get(rule) ?? 0) - offset;
    if (rule !== undefined) return sighting.start >= earlierEnd && !this.#allowance.rules?.has(rule);
    sighting.start = Math.max(sighting.start, earlierEnd);
    return sighting.start < sighting.end;
  }

  #count(sighting: Sighting, line: number | undefined): boolean {
    const { counts, verdict } = this.#listeners;
    if (counts?.(sighting, line) === false) return false;
    const isFlagged = line !== undefined && line <= (this.#flaggedThrough.get(sighting.code) ?? 0);
    if (!isFlagged) this.#tally.add(sighting, line);
    verdict?.add(sighting);
    return true;
  }

  #report(bytes: Uint8Array, sighting: Sighting, locator: Locator): void {
    const { onFinding } = this.#listeners;
    if (!onFinding) return;
    const { line, column } = locator;
    const { line: endLine, column: endColumn } = locator.peek(sighting.end);
    const place = endLine > line ? { line, column, endLine, endColumn } : { line, column, endColumn };
    onFinding(this.#finding(sighting, place), () => excerptOf(bytes, viewOf(bytes), sighting.start, sighting.end));
  }

  #finding({ code, rule, severity, codePoints, via, decoded }: Sighting, place: Place): Finding {
    const finding = { code } as Finding;
    if (rule !== undefined) finding.rule = rule;
    finding.severity = severity;
    if (this.#file !== undefined) finding.file = this.#file;
    Object.assign(finding, place);
    if (codePoints.length > 0) finding.characters = codePoints.slice(0, MOST_CHARACTERS).map(notation);
    if (via) finding.via = via;
    if (decoded !== undefined) finding.decoded = decoded;
    return finding;
  }
}
