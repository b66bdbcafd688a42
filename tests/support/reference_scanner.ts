// The scanner without its prefilter: it normalises all of a text, tries every phrase, and decodes every run.

import { decodeEscapes } from "../../src/detect/decode/escapes.ts";
import { isBase64, RunDecoder } from "../../src/detect/decode/runs.ts";
import { DECODING_DEPTH } from "../../src/detect/phrases/finder.ts";
import { Matcher } from "../../src/detect/phrases/matcher.ts";
import { FORWARD, Normaliser, REVERSED, ROT13 } from "../../src/detect/phrases/normalise.ts";
import { treeOf } from "../../src/detect/phrases/pattern.ts";
import { entriesOf } from "../../src/detect/rules/rule.ts";

export class ReferenceScanner {
  #normaliser = new Normaliser();

  constructor(rules) {
    this.entries = entriesOf(rules).map((entry) => ({ ...entry, matcher: new Matcher(treeOf(entry.phrase)) }));
  }

  /** Each match outside an encoding: its entry, and its range in bytes. */
  plainMatches(bytes, isDecoded = false) {
    const normaliser = this.#normaliser;
    const matches = [];
    normaliser.load(bytes, 0, bytes.length);
    if (isDecoded) normaliser.loosenStart();
    for (const reading of [FORWARD, ROT13, REVERSED]) {
      const text = normaliser.text(reading);
      for (const entry of this.entries) {
        entry.matcher.forEachMatch(text, 0, text.length, (from, to) => {
          const units = reading === REVERSED ? [text.length - to, text.length - from] : [from, to];
          matches.push({ entry, range: normaliser.range(...units) });
        });
      }
    }
    return matches;
  }

  /** The ids of the rules that match, in order. */
  rulesIn(bytes, depth = 0) {
    const ids = this.plainMatches(bytes, depth > 0).map(({ entry }) => entry.rule);
    if (depth < DECODING_DEPTH) {
      const digits = [...bytes.keys()].filter((at) => isBase64(bytes[at]));
      const layers = [...new RunDecoder().layersIn(bytes, digits), decodeEscapes(bytes, 0, bytes.length)];
      for (const layer of layers) if (layer) ids.push(...this.rulesIn(layer.bytes, depth + 1));
    }
    return [...new Set(ids)].sort();
  }
}
