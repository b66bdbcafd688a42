import { digestOf } from "../report/digest.ts";
import { encodeText } from "../unicode/bytes/utf8.ts";
import { requireString } from "../unicode/strings.ts";
import { hiddenText, lookAlikes } from "./characters.ts";
import { FindingList } from "./finding_list.ts";
import { PACK } from "./generated/pack.ts";
import { hiddenMarkup } from "./markup.ts";
import { type EvidenceFinding, type EvidenceRecord, type Range, RECORD_VERSION, seal, type Segment } from "./record.ts";
import { sentencesOf } from "./segment.ts";
import { findSteering } from "./steering.ts";

/** In bytes of UTF-8. */
export const LARGEST_EVIDENCE = 32 * 2 ** 20;

export function bytesOfEvidence(text: string): Uint8Array {
  requireString(text);
  const bytes = text.length > LARGEST_EVIDENCE ? undefined : encodeText(text);
  if (!bytes || bytes.length > LARGEST_EVIDENCE) {
    throw new RangeError(`The evidence is larger than the limit of ${LARGEST_EVIDENCE >> 20} MiB`);
  }
  if (!text.isWellFormed()) throw new TypeError("The evidence is not valid Unicode: it holds a lone surrogate");
  return bytes;
}

/** Markup that hides a sentence says nothing about what the sentence wants. */
function mark(segment: Segment, rule: string): void {
  if (rule === "hidden-markup") {
    segment.hidden = true;
    return;
  }
  segment.kind = "directive";
  if (!segment.rules) segment.rules = [rule];
  else if (!segment.rules.includes(rule)) segment.rules.push(rule);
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
      mark(segments[index], rule);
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
  const list = new FindingList();
  findSteering(text, bytes, usesClassifier ? sentences : [], list);
  for (const range of hiddenMarkup(text)) list.add("hidden-markup", range);
  const hidden = hiddenText(text, list);
  lookAlikes(text, list);
  const findings = list.inOrder();
  return { findings, hidden, segments: labelled(sentences, findings) };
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
