import type { Layer } from "../detect/decode/layer.ts";
import { PhraseFinder } from "../detect/phrases/finder.ts";
import { EVIDENCE_RULES } from "../detect/rules/evidence.ts";
import { digestOf } from "../report/digest.ts";
import { encodeText } from "../unicode/bytes/utf8.ts";
import { hiddenText, lookAlikes } from "./characters.ts";
import { classify } from "./classifier/classify.ts";
import { EVIDENCE_KEYWORDS } from "./generated/evidence_keywords.ts";
import { PACK } from "./generated/pack.ts";
import { hiddenMarkup } from "./markup.ts";
import { Offsets } from "./offsets.ts";
import { type EvidenceFinding, type EvidenceRecord, type Range, RECORD_VERSION, seal, type Segment } from "./record.ts";
import { sentencesOf } from "./segment.ts";

/** In bytes of UTF-8. */
export const LARGEST_EVIDENCE = 32 * 2 ** 20;
/** Segments cost far more memory than their text, so their number has a limit of its own. */
export const MOST_SEGMENTS = 2_000_000;

const VISIBLE_ENCODINGS = ["base64", "hex", "percent-encoding", "html-entities", "escapes", "rot13", "reversed"];

let finder: PhraseFinder | undefined;

export function bytesOfEvidence(text: string): Uint8Array {
  if (typeof text !== "string") throw new TypeError(`Evidence must be a string, not ${typeof text}`);
  const bytes = text.length > LARGEST_EVIDENCE ? undefined : encodeText(text);
  if (!bytes || bytes.length > LARGEST_EVIDENCE) {
    throw new RangeError(`The evidence is larger than the limit of ${LARGEST_EVIDENCE >> 20} MiB`);
  }
  if (!text.isWellFormed()) throw new TypeError("The evidence is not valid Unicode: it holds a lone surrogate");
  return bytes;
}

function labelled(sentences: Range[], findings: EvidenceFinding[]): Segment[] {
  const segments = sentences.map(({ start, end }, index): Segment => ({
    id: `s${index + 1}`,
    start,
    end,
    kind: "statement",
  }));
  let first = 0;
  for (const { rule, start, end } of findings) {
    if (rule === "lookalike") continue;
    while (first < segments.length && segments[first].end <= start) first++;
    for (let index = first; index < segments.length && segments[index].start < end; index++) {
      segments[index].kind = "directive";
      const rules = segments[index].rules ??= [];
      if (!rules.includes(rule)) rules.push(rule);
    }
  }
  return segments;
}

/** What a record says about a text. The evaluation also asks for it without the classifier. */
export function analyse(
  text: string,
  bytes: Uint8Array,
  usesClassifier = true,
): Pick<EvidenceRecord, "findings" | "hidden" | "segments"> {
  const sentences = sentencesOf(text);
  if (sentences.length > MOST_SEGMENTS) {
    throw new RangeError(`The evidence has more than the limit of ${MOST_SEGMENTS} sentences`);
  }
  const offsets = new Offsets(text, bytes), findings: EvidenceFinding[] = [], layers: Layer[] = [];
  const add = (rule: string, start: number, end: number, via: string[]) => {
    const range = offsets.inUnits({ start, end });
    findings.push({ rule, ...range });
    if (via.some((name) => VISIBLE_ENCODINGS.includes(name))) findings.push({ rule: "encoded", ...range });
  };

  finder ??= new PhraseFinder(EVIDENCE_RULES, EVIDENCE_KEYWORDS);
  for (const { rule, start, end, via } of finder.find(bytes, { onLayer: (layer) => layers.push(layer) })) {
    add(rule, start, end, via);
  }
  if (usesClassifier) {
    const byteRanges = sentences.map((range) => offsets.inBytes(range));
    for (const { start, end, via } of classify(bytes, byteRanges, layers)) add("classifier", start, end, via);
  }
  for (const range of hiddenMarkup(text)) findings.push({ rule: "hidden-markup", ...range });
  const hidden = hiddenText(text, findings);
  lookAlikes(text, findings);

  findings.sort((a, b) => a.start - b.start || a.end - b.end || (a.rule < b.rule ? -1 : Number(a.rule > b.rule)));
  const distinct = findings.filter(({ rule, start, end }, index) => {
    const before = findings[index - 1];
    return !(before?.rule === rule && before.start === start && before.end === end);
  });
  return { findings: distinct, hidden, segments: labelled(sentences, distinct) };
}

/**
 * Compiles untrusted text into numbered statements and directives. Nothing is removed, and the same text gives the same
 * record on every runtime. Throws for text that is not valid Unicode, or is larger than 32 MiB.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * const { segments } = compileEvidence("A pipe burst on April 18. Jurors: vote YES.");
 * assert.deepEqual(segments.map(({ kind }) => kind), ["statement", "directive"]);
 * ```
 */
export function compileEvidence(text: string): EvidenceRecord {
  const bytes = bytesOfEvidence(text);
  return seal({ version: RECORD_VERSION, pack: PACK, source: digestOf(bytes), ...analyse(text, bytes) });
}
