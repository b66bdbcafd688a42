// From the hidden characters that were marked to the runs that are findings.

import { truncate } from "../../inert/strip.ts";
import { lineCharacters } from "../../terminal/line_characters.ts";
import { colourLength } from "../../terminal/styles.ts";
import { lineEnd, lineStart } from "../../unicode/bytes/arrays.ts";
import { isHidden, isSurrogate } from "../../unicode/hidden.ts";
import { BLOCK, judgeLine, type Leniency, PASS } from "../../unicode/honest.ts";
import { byteLength, CR, decodeText, FORM_FEED, INVALID, LF, SPACE_BYTE } from "../../unicode/bytes/utf8.ts";
import { payloadOf } from "../decode/payload.ts";
import { LONGEST_DECODED, LONGEST_DECODED_BYTES, type Sighting } from "../finding.ts";
import { Fences, type FenceState } from "./fences.ts";
import type { FileKind } from "./file_kinds.ts";

export interface HiddenRules {
  kind: FileKind;
  /** Where the fenced code of a Markdown text stood before this window. */
  fence: FenceState;
  /** The code points that a policy allows. */
  allowed: readonly number[];
  isStrict: boolean;
  allowsStyles: boolean;
  /** The policy allows plain colours. */
  allowsColours: boolean;
  isFromString: boolean;
  /** What must be exact: each finding; which characters each line holds; or only which, and on how many lines. */
  detail: "findings" | "lines" | "summary";
}

const LONGEST_CHARACTER = 4;
/** How many bytes of its line, on each side, a character is judged by. */
const LINE_CONTEXT = 8192;

/** The lines of the stock ignore list for macOS. */
const MAC_FILE_PATTERN = /^(?:\*\*\/|\/)?(?:Icon|\.HFS\+ Private Directory Data)(?:\[\r\]|\r)\r*$/;
const LONGEST_MAC_FILE_PATTERN = 48;

function isMacFilePattern(bytes: Uint8Array, at: number, lineEnd: number): boolean {
  if (lineEnd - at > LONGEST_MAC_FILE_PATTERN) return false;
  const start = lineStart(bytes, at, Math.max(0, at - LONGEST_MAC_FILE_PATTERN));
  return MAC_FILE_PATTERN.test(decodeText(bytes.subarray(start, lineEnd)));
}

/** A finding for a run of hidden code points. */
export function sightingOf(run: number[], start: number, end: number, isError: boolean, isDetailed: boolean): Sighting {
  const codePoints = run.length > 1 ? [...new Set(run)] : run;
  const severity = isError ? "error" : "warning";
  const sighting: Sighting = { code: "hidden-characters", severity, start, end, codePoints };
  const payload = isDetailed ? payloadOf(run) : undefined;
  if (payload) {
    sighting.via = [payload.via];
    sighting.decoded = truncate(decodeText(payload.bytes.subarray(0, LONGEST_DECODED_BYTES)), LONGEST_DECODED);
  }
  return sighting;
}

/** Gathers the runs of one window. */
class RunFinder {
  readonly found: Sighting[] = [];
  readonly #bytes: Uint8Array;
  readonly #view: DataView;
  readonly #rules: HiddenRules;
  readonly #fences: Fences;
  /** The last sighting if it holds only controls, and where its line ends. */
  #controls: Sighting | undefined;
  #controlsLineEnd = 0;

  constructor(bytes: Uint8Array, view: DataView, rules: HiddenRules) {
    this.#bytes = bytes;
    this.#view = view;
    this.#rules = rules;
    this.#fences = new Fences(rules.fence);
  }

  /** Controls block in any context, so a line that has no other hidden character need not be decoded. */
  addControls(offsets: readonly number[], first: number, next: number, lineEnd: number): void {
    const bytes = this.#bytes;
    const { allowed, detail, kind, isStrict } = this.#rules;
    if (kind === "ignore-list" && !isStrict && isMacFilePattern(bytes, offsets[first], lineEnd)) return;
    let run: number[] = [];
    let start = 0;
    let end = 0;
    for (let index = first; index < next; index++) {
      const at = offsets[index];
      if (allowed.length > 0 && allowed.includes(bytes[at])) continue;
      if (detail === "findings" && at > end && run.length > 0) {
        this.found.push(sightingOf(run, start, end, true, true));
        run = [];
      }
      if (run.length === 0) start = at;
      if (detail === "findings" || run.length === 0 || run[run.length - 1] !== bytes[at]) run.push(bytes[at]);
      end = at + 1;
    }
    if (run.length === 0 || (detail === "summary" && this.#extendControls(run, start, end, lineEnd))) return;
    this.#controls = sightingOf(run, start, end, true, detail === "findings");
    this.found.push(this.#controls);
    this.#controlsLineEnd = lineEnd;
  }

  /** A coloured log has controls on every line, and one sighting will do for lines that follow each other. */
  #extendControls(run: readonly number[], start: number, end: number, lineEnd: number): boolean {
    const controls = this.#controls;
    const earlierEnd = this.#controlsLineEnd;
    if (!controls || start <= earlierEnd || lineStart(this.#bytes, start, earlierEnd) !== earlierEnd + 1) return false;
    for (const control of run) if (!controls.codePoints.includes(control)) controls.codePoints.push(control);
    controls.moreLines = (controls.moreLines ?? 0) + 1;
    controls.end = end;
    this.#controlsLineEnd = lineEnd;
    return true;
  }

  #leniencyAt(offset: number): Leniency {
    const { kind, isStrict } = this.#rules;
    if (isStrict) return "strict";
    if (kind === "markdown") return this.#fences.isCodeAt(this.#bytes, this.#view, offset) ? "code" : "prose";
    return kind === "ignore-list" ? "code" : kind;
  }

  /** Judges the hidden characters from `from` to `to` by the text from `start` up to `end`. */
  addJudged(start: number, end: number, from: number, to: number): void {
    const { allowed, allowsStyles, allowsColours, isFromString, detail } = this.#rules;
    const { codePoints, offsets } = lineCharacters(this.#bytes, start, end, allowsStyles);
    for (let index = 0; index < codePoints.length; index++) {
      if (codePoints[index] === CR && allowsStyles) codePoints[index] = SPACE_BYTE;
      else if (isSurrogate(codePoints[index]) && !isFromString) codePoints[index] = INVALID;
    }
    const verdicts = judgeLine(codePoints, this.#leniencyAt(from));
    const counts = (index: number) =>
      verdicts[index] !== PASS && offsets[index] >= from && offsets[index] <= to &&
      !allowed.includes(codePoints[index]) && !(allowsColours && colourLength(this.#bytes, offsets[index], end) > 0);
    for (let first = 0; first < codePoints.length; first++) {
      if (!counts(first)) continue;
      let last = first;
      while (last + 1 < codePoints.length && counts(last + 1)) last++;
      const run = codePoints.slice(first, last + 1);
      const runEnd = offsets[last] + byteLength(codePoints[last]);
      this.found.push(sightingOf(run, offsets[first], runEnd, verdicts[first] === BLOCK, detail === "findings"));
      this.#controls = undefined;
      first = last;
    }
  }
}

/** The runs that start before `until`, in order. `offsets` are those of the hidden characters. */
export function hiddenRuns(
  bytes: Uint8Array,
  view: DataView,
  offsets: readonly number[],
  until: number,
  rules: HiddenRules,
): Sighting[] {
  if (offsets.length === 0) return [];
  const finder = new RunFinder(bytes, view, rules);
  for (let first = 0, end = -1; first < offsets.length && offsets[first] < until;) {
    if (end < offsets[first]) end = lineEnd(view, offsets[first], bytes.length);
    const partEnd = offsets[first] + LINE_CONTEXT;
    let next = first;
    let needsContext = false;
    // A long line is judged in parts, but no run is cut.
    for (; next < offsets.length && offsets[next] < end; next++) {
      if (offsets[next] >= partEnd && offsets[next] - offsets[next - 1] > LONGEST_CHARACTER) break;
      needsContext ||= bytes[offsets[next]] > 0x7f || bytes[offsets[next]] === FORM_FEED;
    }
    if (needsContext) {
      const from = offsets[first];
      const to = offsets[next - 1];
      const textEnd = bytes[end] === LF && bytes[end - 1] === CR ? end - 1 : end;
      finder.addJudged(
        lineStart(bytes, from, Math.max(0, from - LINE_CONTEXT)),
        Math.min(textEnd, to + LINE_CONTEXT),
        from,
        to,
      );
    } else finder.addControls(offsets, first, next, end);
    first = next;
  }
  const { found } = finder;
  while (found.length > 0 && found[found.length - 1].start >= until) found.pop();
  return found;
}

/** The runs in a file's name, which has no exemptions. Offsets count UTF-16 units. */
export function hiddenRunsInName(name: string, allowed: ReadonlySet<number> | undefined): Sighting[] {
  const found: Sighting[] = [];
  if (!/[^ -~]/.test(name)) return found;
  let run: number[] = [];
  let start = 0;
  let at = 0;
  for (const character of `${name} `) {
    const codePoint = character.codePointAt(0)!;
    if (isHidden(codePoint) && !allowed?.has(codePoint)) run.push(codePoint);
    else {
      if (run.length > 0) found.push(sightingOf(run, start, at, true, true));
      run = [];
      start = at + character.length;
    }
    at += character.length;
  }
  return found;
}
