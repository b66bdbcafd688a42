import type { Layer } from "../../detect/decode/layer.ts";
import { READING_NAMES } from "../../detect/phrases/normalise.ts";
import { fromBinary } from "../../unicode/bytes/arrays.ts";
import { decodeText, SPACE_BYTE, validUtf8End } from "../../unicode/bytes/utf8.ts";
import { MODELS } from "../generated/weights.ts";
import { Offsets } from "../offsets.ts";
import type { Range } from "../record.ts";
import { sentencesOf } from "../segment.ts";
import { forEachPassage, type Judged } from "./context.ts";
import { SentenceReader } from "./features.ts";
import { applies, type Model, scoreOf } from "./model.ts";
import { piecesOf } from "./pieces.ts";

interface Suspect extends Range {
  via: string[];
}

let models: Model[] | undefined;
let sharedReader: SentenceReader | undefined;

function unpack(): Model[] {
  return MODELS.map((model) => ({ ...model, weights: new Int8Array(fromBinary(atob(model.weights)).buffer) }));
}

function isDirective(judged: Judged | undefined): boolean {
  if (!judged) return false;
  models ??= unpack();
  return models.some((model) =>
    applies(model, judged) && scoreOf(judged, model.weights) > model.thresholds[judged.setting]
  );
}

/** Each decoded sentence, with where it came from. */
function decodedSentences(layers: readonly Layer[]): (Suspect & { bytes: Uint8Array })[] {
  return layers.flatMap((layer) => {
    // Stray bytes become one space each, so that offsets still agree.
    const bytes = withValidUtf8(layer.bytes);
    const text = decodeText(bytes);
    const offsets = new Offsets(text, bytes);
    return sentencesOf(text).flatMap((range) => {
      const { start, end } = offsets.inBytes(range);
      const origin = layer.origin(start, end);
      return origin.via.length === 0 ? [] : [{ ...origin, bytes: bytes.subarray(start, end) }];
    });
  }).sort((a, b) => a.start - b.start);
}

function withValidUtf8(bytes: Uint8Array): Uint8Array {
  const valid = new Uint8Array(bytes);
  for (let at = 0; (at += validUtf8End(valid.subarray(at))) < valid.length;) valid[at] = SPACE_BYTE;
  return valid;
}

/** The byte ranges that the classifier takes for directives, among the sentences and what was decoded from them. */
export function classify(bytes: Uint8Array, segments: readonly Range[], layers: readonly Layer[]): Suspect[] {
  const reader = sharedReader ??= new SentenceReader();
  const pieces = piecesOf(bytes, segments);
  const decoded = decodedSentences(layers).filter(({ end }) => end > pieces[0]?.start);
  const suspects: Suspect[] = [];
  let next = 0;
  forEachPassage(reader, bytes, pieces, (passage, first) => {
    passage.sentences.forEach(({ reading }, index) => {
      const { start, end } = pieces[first + index];
      if (isDirective(passage.judge(index))) suspects.push({ start, end, via: READING_NAMES[reading] });
      for (; next < decoded.length && decoded[next].start < end; next++) {
        const { bytes: text, ...suspect } = decoded[next];
        if (isDirective(passage.judge(index, reader.read(text, { start: 0, end: text.length })))) {
          suspects.push(suspect);
        }
      }
    });
  });
  return suspects;
}
