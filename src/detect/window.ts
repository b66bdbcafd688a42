// Finds what one window of text holds. It keeps no state between windows, so any thread can be given any of them.

import { countLineFeeds, viewOf } from "../unicode/bytes/arrays.ts";
import { deceptiveText } from "./deceptive/find.ts";
import type { DeceptiveRules } from "./deceptive/places.ts";
import { renderedLines } from "./decode/notebook.ts";
import type { Sighting } from "./finding.ts";
import { SOURCE_KEYWORDS } from "./generated/source_keywords.ts";
import { escapedMessages } from "./hidden/escaped.ts";
import { NO_FENCE } from "./hidden/fences.ts";
import { type HiddenRules, hiddenRuns } from "./hidden/runs.ts";
import { type Excuse, type Marks, marksIn } from "./marks.ts";
import { PhraseFinder } from "./phrases/finder.ts";
import { SOURCE_RULES } from "./rules/source.ts";

/** It is plain data, since it is sent to other threads. */
export interface WindowJob extends HiddenRules, DeceptiveRules {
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

/** Cells are read as the language that most of them are in. */
const CELL = "cell.py";
const NOTEBOOK = /\.ipynb$/i;

function excuseOf({ allowsStyles, allowsColours }: WindowJob): Excuse {
  if (allowsStyles) return "layout";
  return allowsColours ? "colours" : "nothing";
}

function phrasesIn(bytes: Uint8Array, start: number, marks: Marks): Sighting[] {
  const finder = sharedFinder ??= new PhraseFinder(SOURCE_RULES, SOURCE_KEYWORDS);
  return finder.find(bytes, { start, marks }).map(({ rule, start, end, via, decoded }) => {
    const disguise = via.length > 0 && { via, decoded };
    return { code: "ai-addressed-text", rule, severity: "warning", start, end, codePoints: [], ...disguise };
  });
}

/** What a notebook's escapes hide. The colours of its tracebacks are shown as colours. */
function inNotebook(bytes: Uint8Array, escapes: readonly number[], job: WindowJob): Sighting[] {
  const rules: WindowJob = {
    ...job,
    file: CELL,
    kind: "code",
    fence: NO_FENCE,
    allowsStyles: true,
    detail: "findings",
  };
  return renderedLines(bytes, escapes).flatMap((layer) => {
    const view = viewOf(layer.bytes);
    const marks = marksIn(layer.bytes, view, 0, "layout");
    const rendered = [
      ...hiddenRuns(layer.bytes, view, marks.hidden, layer.bytes.length, rules),
      ...deceptiveText(layer.bytes, view, 0, marks, rules),
    ];
    return rendered.flatMap((sighting) => {
      const { start, end, via } = layer.origin(sighting.start, sighting.end);
      // What is not escaped has been found in the file's own text.
      return via.includes("escapes") ? [{ ...sighting, start, end, via: ["escapes", ...sighting.via ?? []] }] : [];
    });
  });
}

export function findInWindow(bytes: Uint8Array, job: WindowJob): WindowResult {
  const { from, until } = job;
  const view = viewOf(bytes);
  const marks = marksIn(bytes, view, from, excuseOf(job));
  const isNotebook = marks.escapes.length > 0 && NOTEBOOK.test(job.file ?? "");
  const hidden = hiddenRuns(bytes, view, marks.hidden, until, job);
  const others = [
    ...isNotebook ? inNotebook(bytes, marks.escapes, job) : escapedMessages(bytes, marks.escapes, job.allowed),
    ...deceptiveText(bytes, view, from, marks, job),
    ...phrasesIn(bytes, from, marks),
  ].filter(({ start }) => start >= from && start < until);
  const sightings = others.length === 0 ? hidden : hidden.concat(others).sort((a, b) => a.start - b.start);
  return { sightings, lineFeeds: job.isLast ? 0 : countLineFeeds(view, from, until) };
}
