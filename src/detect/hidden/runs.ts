// From the hidden characters that the sweep listed to the runs that are findings.

import { truncate } from "../../inert/strip.ts";
import { lineCharacters } from "../../terminal/line_characters.ts";
import { lineEnd, lineStart } from "../../unicode/bytes/arrays.ts";
import { isHidden, isSurrogate } from "../../unicode/hidden.ts";
import { BLOCK, judgeLine, type Leniency, PASS } from "../../unicode/honest.ts";
import { byteLength, CR, decodeText, INVALID, LF, SPACE_BYTE } from "../../unicode/bytes/utf8.ts";
import { payloadOf } from "../decode/payload.ts";
import { LONGEST_DECODED, type Sighting } from "../finding.ts";

export interface HiddenRules {
  leniencyAt(offset: number): Leniency;
  allowed: ReadonlySet<number> | undefined;
  /** The file may list the names that macOS ends with a CR. */
  namesMacFiles: boolean;
  allowsStyles: boolean;
  isFromString: boolean;
  /** Without it, only which characters a line holds is exact. */
  isDetailed: boolean;
}

const FORM_FEED = 0x0c;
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
    sighting.decoded = truncate(decodeText(payload.bytes.subarray(0, LONGEST_DECODED * 4)), LONGEST_DECODED);
  }
  return sighting;
}

/** Controls block in any context, so a line that has no other hidden character need not be decoded. */
function addControls(
  bytes: Uint8Array,
  leads: number[],
  first: number,
  next: number,
  rules: HiddenRules,
  found: Sighting[],
): void {
  let run: number[] = [], start = 0, end = 0;
  for (let lead = first; lead < next; lead++) {
    const at = leads[lead];
    if (rules.allowed?.has(bytes[at])) continue;
    if (rules.isDetailed && at > end && run.length > 0) {
      found.push(sightingOf(run, start, end, true, true));
      run = [];
    }
    if (run.length === 0) start = at;
    if (rules.isDetailed || run.length === 0 || run[run.length - 1] !== bytes[at]) run.push(bytes[at]);
    end = at + 1;
  }
  if (run.length > 0) found.push(sightingOf(run, start, end, true, rules.isDetailed));
}

function addJudged(
  bytes: Uint8Array,
  start: number,
  end: number,
  from: number,
  to: number,
  rules: HiddenRules,
  found: Sighting[],
): void {
  const { codePoints, offsets } = lineCharacters(bytes, start, end, rules.allowsStyles);
  for (let index = 0; index < codePoints.length; index++) {
    if (codePoints[index] === CR && rules.allowsStyles) codePoints[index] = SPACE_BYTE;
    else if (isSurrogate(codePoints[index]) && !rules.isFromString) codePoints[index] = INVALID;
  }
  const verdicts = judgeLine(codePoints, rules.leniencyAt(from));
  const counts = (index: number) =>
    verdicts[index] !== PASS && offsets[index] >= from && offsets[index] <= to &&
    !rules.allowed?.has(codePoints[index]);
  for (let first = 0; first < codePoints.length; first++) {
    if (!counts(first)) continue;
    let last = first;
    while (last + 1 < codePoints.length && counts(last + 1)) last++;
    const runEnd = offsets[last] + byteLength(codePoints[last]);
    found.push(
      sightingOf(
        codePoints.slice(first, last + 1),
        offsets[first],
        runEnd,
        verdicts[first] === BLOCK,
        rules.isDetailed,
      ),
    );
    first = last;
  }
}

/** The runs that start from `from` up to `until`, in order. */
export function hiddenRuns(
  bytes: Uint8Array,
  view: DataView,
  leads: number[],
  from: number,
  until: number,
  rules: HiddenRules,
): Sighting[] {
  const found: Sighting[] = [];
  for (let first = 0, end = -1; first < leads.length && leads[first] < until;) {
    if (leads[first] < from) {
      first++;
      continue;
    }
    if (end < leads[first]) end = lineEnd(view, leads[first], bytes.length);
    let next = first, needsContext = false;
    // A long line is judged in parts, but no run is cut.
    const isInPart = (at: number) => at < end && (at < leads[first] + LINE_CONTEXT || at - leads[next - 1] <= 4);
    for (; next < leads.length && isInPart(leads[next]); next++) {
      needsContext ||= bytes[leads[next]] > 0x7f || bytes[leads[next]] === FORM_FEED;
    }
    if (needsContext) {
      const start = lineStart(bytes, leads[first], Math.max(0, leads[first] - LINE_CONTEXT));
      const textEnd = bytes[end] === LF && bytes[end - 1] === CR ? end - 1 : end;
      addJudged(
        bytes,
        start,
        Math.min(textEnd, leads[next - 1] + LINE_CONTEXT),
        leads[first],
        leads[next - 1],
        rules,
        found,
      );
    } else if (!rules.namesMacFiles || !isMacFilePattern(bytes, leads[first], end)) {
      addControls(bytes, leads, first, next, rules, found);
    }
    first = next;
  }
  while (found.length > 0 && found[found.length - 1].start >= until) found.pop();
  return found;
}

/** The runs in a file's name, which has no exemptions. Offsets count UTF-16 units. */
export function hiddenRunsInName(name: string, allowed: ReadonlySet<number> | undefined): Sighting[] {
  const found: Sighting[] = [];
  if (!/[^ -~]/.test(name)) return found;
  let run: number[] = [], start = 0, at = 0;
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
