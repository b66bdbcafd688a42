// Finds what one window of text holds. It keeps no state between windows, so any thread can be given any of them.

import { countLineFeeds, viewOf } from "../unicode/bytes/arrays.ts";
import type { Sighting } from "./finding.ts";
import { SOURCE_KEYWORDS } from "./generated/source_keywords.ts";
import { type HiddenRules, hiddenRuns } from "./hidden/runs.ts";
import { marksIn } from "./marks.ts";
import { PhraseFinder } from "./phrases/finder.ts";
import { SOURCE_RULES } from "./rules/source.ts";

/** It is plain data, since it is sent to other threads. */
export interface WindowJob extends HiddenRules {
  /** Only findings that start from here, and before `until`, are wanted. The rest of the window is their context. */
  from: number;
  until: number;
  /** No later window needs to know how many lines this one has. */
  isLast: boolean;
}

export interface WindowResult {
  /** In order. */
  sightings: Sighting[];
  /** From `from` up to `until`. */
  lineFeeds: number;
}

let sharedFinder: PhraseFinder | undefined;

export function findInWindow(bytes: Uint8Array, job: WindowJob): WindowResult {
  const finder = sharedFinder ??= new PhraseFinder(SOURCE_RULES, SOURCE_KEYWORDS);
  const { from, until } = job, view = viewOf(bytes);
  const marks = marksIn(bytes, view, from, job.allowsStyles);
  const sightings = hiddenRuns(bytes, view, marks.hidden, until, job);
  const hiddenCount = sightings.length;
  for (const { rule, start, end, via, decoded } of finder.find(bytes, { start: from, marks })) {
    if (start < from || start >= until) continue;
    const disguise = via.length > 0 && { via, decoded };
    sightings.push({ code: "ai-addressed-text", rule, severity: "warning", start, end, codePoints: [], ...disguise });
  }
  if (sightings.length > hiddenCount) sightings.sort((a, b) => a.start - b.start);
  return { sightings, lineFeeds: job.isLast ? 0 : countLineFeeds(view, from, until) };
}
