// Reads one file's text in overlapping windows, cut by offset, and says what it finds and where.

import { ByteBuffer } from "../unicode/bytes/byte_buffer.ts";
import { countLineFeeds, startsWith } from "../unicode/bytes/arrays.ts";
import { notation } from "../unicode/hidden.ts";
import type { Leniency } from "../unicode/honest.ts";
import { characterStart, LF } from "../unicode/bytes/utf8.ts";
import { type Excerpt, excerptOf, excerptOfName } from "./excerpt.ts";
import { Fences } from "./hidden/fences.ts";
import { type FileKind, kindOf } from "./hidden/file_kinds.ts";
import { type Finding, MOST_CHARACTERS, type Sighting } from "./finding.ts";
import { SOURCE_GRAMS } from "./generated/source_grams.ts";
import { type HiddenRules, hiddenRuns, hiddenRunsInName } from "./hidden/runs.ts";
import { isEmptyLine } from "./phrases/line_joins.ts";
import { Locator } from "./locator.ts";
import { PhraseFinder } from "./phrases/finder.ts";
import { unpackGrams } from "./prefilter/packed_grams.ts";
import { sweep } from "./prefilter/sweep.ts";
import { SOURCE_RULES } from "./rules/source.ts";

export const WINDOW = 262144;
/** A finding that is longer than this, disguises and all, can be missed where two windows meet. */
export const WINDOW_OVERLAP = 16384;

export interface DetectorOptions {
  isStrict?: boolean;
  /** Plain colours, erase-line and CR are no finding. */
  allowsStyles?: boolean;
  /** The bytes come from `encodeText`, so they can hold surrogates. */
  isFromString?: boolean;
}

/** What a policy allows in one file. */
export interface Allowance {
  characters?: ReadonlySet<number>;
  rules?: ReadonlySet<string>;
  /** The policy says that the file holds prose or translations. */
  isProse?: boolean;
}

/** `excerpt` works only during the call. */
export type FindingListener = (finding: Finding, excerpt: () => Excerpt) => void;

export interface Listener {
  /** Returns whether it counts as a finding. `line` is absent for the file's name. */
  onSighting(sighting: Sighting, line: number | undefined): boolean;
  /** Without it, columns and payloads are not worked out. */
  onFinding?: FindingListener | undefined;
}

type Place = Pick<Finding, "line" | "column" | "endLine" | "endColumn">;

const EMPTY_LINE = Uint8Array.of(LF, LF);

let sharedFinder: PhraseFinder | undefined;

export class Detector {
  readonly #text = new ByteBuffer();
  readonly #listener: Listener;
  readonly #rules: HiddenRules;
  readonly #isStrict: boolean;
  #file: string | undefined;
  #kind: FileKind = "code";
  #allowedRules: ReadonlySet<string> | undefined;
  #fences = new Fences();
  #locator: Locator;
  /** Findings that start before this offset have been reported. */
  #done = 0;
  /** Where the last reported finding of each rule, or of hidden characters, ends. */
  readonly #reportedEnds = new Map<string | undefined, number>();

  constructor(listener: Listener, { isStrict = false, allowsStyles = false, isFromString = false }: DetectorOptions) {
    const isDetailed = listener.onFinding !== undefined;
    this.#listener = listener;
    this.#isStrict = isStrict;
    this.#rules = {
      leniencyAt: (offset) => this.#leniencyAt(offset),
      allowed: undefined,
      namesMacFiles: false,
      allowsStyles,
      isFromString,
      isDetailed,
    };
    this.#locator = new Locator(isDetailed);
  }

  /** Starts a file. The one before must have been ended. */
  begin(file: string | undefined, allowance: Allowance = {}): void {
    this.#file = file;
    this.#kind = kindOf(file, allowance.isProse);
    this.#rules.namesMacFiles = this.#kind === "ignore-list" && !this.#isStrict;
    this.#rules.allowed = allowance.characters;
    this.#allowedRules = allowance.rules;
  }

  checkName(): void {
    for (const sighting of hiddenRunsInName(this.#file ?? "", this.#rules.allowed)) {
      if (!this.#listener.onSighting(sighting, undefined)) continue;
      const { start, end } = sighting;
      this.#listener.onFinding?.(
        this.#finding(sighting, { column: start + 1, endColumn: end + 1 }),
        () => excerptOfName(this.#file!, start, end),
      );
    }
  }

  add(bytes: Uint8Array, start: number, end: number, view?: DataView): void {
    const text = this.#text;
    while (text.length + end - start >= WINDOW) {
      text.append(bytes, start, start += WINDOW - text.length);
      this.#slide();
    }
    text.append(bytes, start, end, view);
  }

  /** The next text starts this line, and does not continue the text before it. */
  jumpTo(line: number): void {
    if (this.#text.length > 0) this.add(EMPTY_LINE, Number(this.#text.bytes[this.#text.length - 1] === LF), 2);
    this.#locator.jump(this.#text.length, line);
  }

  /** Reports what lies before the last empty line among the latest `count` bytes. Later text cannot change that. */
  catchUp(count: number): void {
    const { bytes, length } = this.#text;
    for (let at = length - 1; at > this.#done && at >= length - count - 1; at--) {
      if (bytes[at - 1] === LF && isEmptyLine(bytes, at, length)) return this.#examine(at, at);
    }
  }

  /** What lies in the finished lines or paragraphs that have not been reported yet. It will still be reported. */
  peek(takesLines: boolean, visit: (sighting: Sighting, line: number) => void): void {
    const { bytes, view, length } = this.#text;
    let end = length;
    const isEnd = () => bytes[end - 1] === LF && (takesLines || isEmptyLine(bytes, end, length));
    while (end > this.#done && !isEnd()) end--;
    if (end === this.#done) return;
    const fences = this.#fences;
    this.#fences = fences.copy();
    let line = this.#locator.line, counted = this.#done;
    for (const sighting of this.#sightings(bytes.subarray(0, end), end, new Map(this.#reportedEnds)).sightings) {
      line += countLineFeeds(view, counted, sighting.start);
      counted = sighting.start;
      visit(sighting, line);
    }
    this.#fences = fences;
  }

  end(): void {
    if (this.#text.length > this.#done) this.#examine(this.#text.length, this.#text.length, true);
    this.#text.length = this.#done = 0;
    this.#reportedEnds.clear();
    this.#fences = new Fences();
    this.#locator = new Locator(this.#rules.isDetailed);
  }

  #leniencyAt(offset: number): Leniency {
    if (this.#isStrict) return "strict";
    if (this.#kind === "ignore-list") return "code";
    if (this.#kind !== "markdown") return this.#kind;
    return this.#fences.isCodeAt(this.#text.contents(), this.#text.view, offset) ? "code" : "prose";
  }

  #slide(): void {
    const text = this.#text;
    const until = characterStart(text.bytes, WINDOW - WINDOW_OVERLAP, WINDOW);
    if (until > this.#done) this.#examine(until, WINDOW);
    this.#leniencyAt(this.#done);

    const count = WINDOW - 2 * WINDOW_OVERLAP;
    text.dropFirst(count);
    this.#done -= count;
    this.#fences.offset -= count;
    this.#locator.slide(count);
    for (const [rule, end] of this.#reportedEnds) this.#reportedEnds.set(rule, end - count);
  }

  /** The new findings that start before `until`, in order. */
  #sightings(bytes: Uint8Array, until: number, reportedEnds: Map<string | undefined, number>) {
    const finder = sharedFinder ??= new PhraseFinder(SOURCE_RULES, unpackGrams(SOURCE_GRAMS));
    // A script is code under any name.
    if (this.#done === 0 && startsWith(bytes, 0, bytes.length, "#!")) this.#kind = "code";
    const leads = sweep(finder.index, bytes, this.#done, this.#rules);
    const hiddenFrom = Math.max(this.#done, reportedEnds.get(undefined) ?? 0);
    const sightings = hiddenRuns(bytes, this.#text.view, leads.hidden, hiddenFrom, until, this.#rules);
    if (sightings.length > 0) reportedEnds.set(undefined, sightings[sightings.length - 1].end);

    const hiddenCount = sightings.length;
    for (const { rule, start, end, via, decoded } of finder.find(bytes, leads)) {
      const isNew = start >= Math.max(this.#done, reportedEnds.get(rule) ?? 0) && start < until;
      if (!isNew || this.#allowedRules?.has(rule)) continue;
      reportedEnds.set(rule, end);
      const disguise = via.length > 0 && { via, decoded };
      sightings.push({ code: "ai-addressed-text", rule, severity: "warning", start, end, codePoints: [], ...disguise });
    }
    if (sightings.length > hiddenCount) sightings.sort((a, b) => a.start - b.start);
    return { sightings, leads };
  }

  /** Reports the findings that start before `until`, reading up to `end`. */
  #examine(until: number, end: number, isLast = false): void {
    const bytes = this.#text.bytes.subarray(0, end);
    const { sightings, leads } = this.#sightings(bytes, until, this.#reportedEnds);
    const firstLine = this.#locator.line;
    for (const sighting of sightings) this.#report(bytes, sighting);
    if (isLast) return;
    // The sweep has counted the lines, which saves counting them again.
    const line = this.#locator.hasJumps
      ? undefined
      : firstLine + leads.lineFeeds - countLineFeeds(this.#text.view, until, end);
    this.#locator.moveTo(bytes, this.#text.view, until, line);
    this.#done = until;
  }

  #report(bytes: Uint8Array, sighting: Sighting): void {
    const locator = this.#locator, { view } = this.#text;
    locator.moveTo(bytes, view, sighting.start);
    const { line, column } = locator;
    if (!this.#listener.onSighting(sighting, line) || !this.#listener.onFinding) return;
    const [endLine, endColumn] = locator.peek(bytes, view, sighting.end);
    const place = endLine > line ? { line, column, endLine, endColumn } : { line, column, endColumn };
    this.#listener.onFinding(
      this.#finding(sighting, place),
      () => excerptOf(bytes, view, sighting.start, sighting.end),
    );
  }

  #finding({ code, rule, severity, codePoints, via, decoded }: Sighting, place: Place): Finding {
    return {
      code,
      ...(rule !== undefined && { rule }),
      severity,
      ...(this.#file !== undefined && { file: this.#file }),
      ...place,
      ...(rule === undefined && { characters: codePoints.slice(0, MOST_CHARACTERS).map(notation) }),
      ...(via && { via, decoded }),
    };
  }
}
