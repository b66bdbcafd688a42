import type { Layer } from "../../detect/decode/layer.ts";
import { READING_NAMES } from "../../detect/phrases/normalise.ts";
import { fromBinary } from "../../unicode/bytes/arrays.ts";
import { decodeText, validUtf8End } from "../../unicode/bytes/utf8.ts";
import { THRESHOLDS, WEIGHTS } from "../generated/weights.ts";
import { Offsets } from "../offsets.ts";
import type { Range } from "../record.ts";
import { sentencesOf } from "../segment.ts";
import { type Judged, Passage, unwrapped } from "./context.ts";
import { ALL_KINDS, isJudged, readSentence } from "./features.ts";
import { scoreOf } from "./model.ts";

interface Suspect extends Range {
  via: string[];
}

let weights: Int8Array | undefined;

function unpack(): Int8Array {
  return new Int8Array(fromBinary(atob(WEIGHTS)).buffer);
}

function isDirective(judged: Judged): boolean {
  return isJudged(judged.sentence) && scoreOf(judged, weights ??= unpack()) > THRESHOLDS[judged.setting];
}

/** Each decoded sentence, with where it came from. */
function decodedSentences(layers: readonly Layer[]): (Suspect & { bytes: Uint8Array })[] {
  return layers.flatMap((layer) => {
    // Stray bytes become one space each, so that offsets still agree.
    const bytes = withValidUtf8(layer.bytes), text = decodeText(bytes), offsets = new Offsets(text, bytes);
    return sentencesOf(text).flatMap((range) => {
      const { start, end } = offsets.inBytes(range);
      const origin = layer.origin(start, end);
      return origin.via.length === 0 ? [] : [{ ...origin, bytes: bytes.subarray(start, end) }];
    });
  }).sort((a, b) => a.start - b.start);
}

function withValidUtf8(bytes: Uint8Array): Uint8Array {
  const valid = new Uint8Array(bytes);
  for (let at = 0; (at += validUtf8End(valid.subarray(at))) < valid.length;) valid[at] = 0x20;
  return valid;
}

/** The byte ranges that the classifier takes for directives, among the sentences and what was decoded from them. */
export function classify(bytes: Uint8Array, segments: readonly Range[], layers: readonly Layer[]): Suspect[] {
  const suspects: Suspect[] = [], decoded = decodedSentences(layers);
  let next = 0;
  const sentences = unwrapped(bytes, segments);
  Passage.forEach(bytes, sentences, ALL_KINDS, (passage, first) => {
    passage.sentences.forEach((sentence, index) => {
      const range = sentences[first + index];
      if (isDirective(passage.judge(index))) suspects.push({ ...range, via: READING_NAMES[sentence.reading] });
      for (; next < decoded.length && decoded[next].start < range.end; next++) {
        const { bytes: text, start, end, via } = decoded[next];
        if (isDirective(passage.judge(index, readSentence(text, { start: 0, end: text.length }, ALL_KINDS)))) {
          suspects.push({ start, end, via });
        }
      }
    });
  });
  return suspects;
}
