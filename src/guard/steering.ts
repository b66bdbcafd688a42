// Runs the rules and the classifier over evidence, one window at a time, so that their memory does not grow with it.

import type { Layer } from "../detect/decode/layer.ts";
import { PhraseFinder } from "../detect/phrases/finder.ts";
import { EVIDENCE_RULES } from "../detect/rules/evidence.ts";
import { WINDOW, WINDOW_OVERLAP } from "../detect/window_size.ts";
import { classify } from "./classifier/classify.ts";
import type { FindingList } from "./finding_list.ts";
import { EVIDENCE_KEYWORDS } from "./generated/evidence_keywords.ts";
import { Offsets } from "./offsets.ts";
import type { Range } from "./record.ts";

const VISIBLE_ENCODINGS = ["base64", "hex", "percent-encoding", "html-entities", "escapes", "rot13", "reversed"];

let sharedFinder: PhraseFinder | undefined;

/** The classifier judges only the `sentences`. */
export function findSteering(text: string, bytes: Uint8Array, sentences: readonly Range[], list: FindingList): void {
  const finder = sharedFinder ??= new PhraseFinder(EVIDENCE_RULES, EVIDENCE_KEYWORDS);
  const offsets = new Offsets(text, bytes);
  let next = 0;
  for (let from = 0, until; from < bytes.length; from = until) {
    // The last window takes a short rest too, whose sentences would else seem to stand alone.
    until = from + WINDOW + WINDOW_OVERLAP < bytes.length ? from + WINDOW : bytes.length;
    const origin = Math.max(0, from - WINDOW_OVERLAP);
    const window = bytes.subarray(origin, until + WINDOW_OVERLAP);
    const add = (rule: string, { start, end, via }: Range & { via: string[] }) => {
      const range = offsets.inUnits({ start: origin + start, end: origin + end });
      list.add(rule, range);
      if (via.some((name) => VISIBLE_ENCODINGS.includes(name))) list.add("encoded", range);
    };

    const layers: Layer[] = [];
    for (const match of finder.find(window, { onLayer: (layer) => layers.push(layer) })) {
      if (origin + match.start >= from && origin + match.start < until) add(match.rule, match);
    }
    const own: Range[] = [];
    for (; next < sentences.length; next++) {
      const { start, end } = offsets.inBytes(sentences[next]);
      if (start >= until) break;
      own.push({ start: start - origin, end: end - origin });
    }
    if (own.length === 0) continue;
    for (const suspect of classify(window, own, layers)) add("classifier", suspect);
  }
}
