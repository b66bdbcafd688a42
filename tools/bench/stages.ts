// What each pass of the scanner costs, warm and on one thread.

import { deceptiveText } from "../../src/detect/deceptive/find.ts";
import type { DeceptiveRules } from "../../src/detect/deceptive/places.ts";
import { SOURCE_KEYWORDS } from "../../src/detect/generated/source_keywords.ts";
import { type HiddenRules, hiddenRuns } from "../../src/detect/hidden/runs.ts";
import { Fences } from "../../src/detect/hidden/fences.ts";
import { marksIn } from "../../src/detect/marks.ts";
import { PhraseFinder } from "../../src/detect/phrases/finder.ts";
import { SOURCE_RULES } from "../../src/detect/rules/source.ts";
import { WINDOW } from "../../src/detect/window_size.ts";
import { Rewriter } from "../../src/inert/rewriter.ts";
import { viewOf } from "../../src/unicode/bytes/arrays.ts";
import { INPUTS, row, table } from "./measure.ts";

const RULES: HiddenRules & DeceptiveRules = {
  file: undefined,
  interpreter: "",
  hasBlankedBytes: false,
  kind: "code",
  fence: new Fences().state,
  allowed: [],
  isStrict: false,
  allowsStyles: false,
  allowsColours: false,
  isFromString: false,
  detail: "summary",
};

function timed<Result>(action: () => Result): [number, Result] {
  const start = performance.now();
  const result = action();
  return [performance.now() - start, result];
}

/** The milliseconds of each column. The later passes run the earlier ones again, so those are taken off. */
function costsOf(bytes: Uint8Array, finder: PhraseFinder, rewriter: Rewriter): number[] {
  const view = viewOf(bytes);
  const { letters, keywords } = finder.prefilter;
  const [rewriting] = timed(() => rewriter.push(bytes, false));
  const [marking, marks] = timed(() => marksIn(bytes, view, 0));
  const [judging] = timed(() => hiddenRuns(bytes, view, marks.hidden, bytes.length, RULES));
  const [deceptive] = timed(() => deceptiveText(bytes, view, 0, marks, RULES));
  const [folding] = timed(() => letters.load(bytes, view, 0));
  const [searching] = timed(() => keywords.find(letters.symbols, () => {}));
  const [prefilter] = timed(() => finder.prefilter.leadsIn(bytes, view, 0));
  const [phrases] = timed(() => finder.find(bytes, { marks }));
  return [
    rewriting,
    marking,
    judging,
    deceptive,
    folding,
    searching,
    prefilter - folding - searching,
    phrases - prefilter,
  ];
}

export function stages(): void {
  table(
    "ms/MB",
    "Rewriter",
    "Marks",
    "Hidden",
    "Deceptive",
    "Letters",
    "Keywords",
    "Outlines",
    "Decoding and matching",
  );
  const finder = new PhraseFinder(SOURCE_RULES, SOURCE_KEYWORDS);
  for (const name of ["diff", "source", "log", "prose", "non-latin"]) {
    const input = Deno.readFileSync(`${INPUTS}/${name}.txt`);
    const rewriter = new Rewriter();
    const costs: number[][] = [];
    for (let at = 0; at + WINDOW <= input.length; at += WINDOW) {
      costs.push(costsOf(input.slice(at, at + WINDOW), finder, rewriter));
    }
    // The first half warms the code up.
    const counted = costs.slice(costs.length >> 1);
    const megabytes = counted.length * WINDOW / 1e6;
    const totalOf = (column: number) => counted.reduce((total, times) => total + times[column], 0);
    row(name, ...counted[0].map((_, column) => (totalOf(column) / megabytes).toFixed(2)));
  }
}
