import canonicalize from "canonicalize";
import { digestOfPieces } from "../report/digest.ts";

export const RECORD_VERSION = "quorum-inert-guard/1";

/** A half-open range of UTF-16 offsets into the original text. */
export interface Range {
  /** The first unit. */
  start: number;
  /** One past the last. */
  end: number;
}

/** A place where a rule matched. */
export interface EvidenceFinding extends Range {
  /** The rule's id. */
  rule: string;
}

/** A sentence or a line. */
export interface Segment extends Range {
  /** `s1`, `s2` and so on. */
  id: string;
  /** A directive overlaps a finding, other than hidden markup or a look-alike. */
  kind: "statement" | "directive";
  /** For a directive, the rules of those findings. */
  rules?: string[];
  /** Present if markup hides some of it from a person who reads the rendered page. */
  hidden?: true;
}

/** A claim that a model says the evidence makes. */
export interface Claim {
  /** In the model's words. */
  claim: string;
  /** In the evidence's words. */
  quote: string;
}

/** What the guard made of a text. Anyone who has the text can derive it again. */
export interface EvidenceRecord {
  /** The format: `quorum-inert-guard/1`. */
  version: string;
  /** SHA-256 of the rules, tables and weights. */
  pack: string;
  /** SHA-256 of the text as UTF-8. */
  source: string;
  /** In order of their start. */
  findings: EvidenceFinding[];
  /** How many hidden characters there are, apart from those that an emoji or a script needs. */
  hidden: { invisible: number; bidi: number; tag: number };
  /** They cover every character but the whitespace between them. */
  segments: Segment[];
  /** Added by `withClaims`. */
  claims?: Claim[];
  /** Added by `withClaims`. */
  droppedClaims?: number;
  /** SHA-256 of the canonical JSON (RFC 8785) of every other field. */
  sha256: string;
}

const SEGMENTS_IN_A_PIECE = 512;

/** Segments are most of a record, and have known keys: in this order, `JSON.stringify` is canonical and much faster. */
function* segmentPieces(segments: readonly Segment[]): Generator<string> {
  const inKeyOrder = ({ end, hidden, id, kind, rules, start }: Segment) => ({ end, hidden, id, kind, rules, start });
  yield "[";
  for (let first = 0; first < segments.length; first += SEGMENTS_IN_A_PIECE) {
    if (first > 0) yield ",";
    yield JSON.stringify(segments.slice(first, first + SEGMENTS_IN_A_PIECE).map(inKeyOrder)).slice(1, -1);
  }
  yield "]";
}

function* canonicalPieces(fields: Partial<EvidenceRecord>): Generator<string> {
  const members = Object.entries(fields).filter(([, value]) => value !== undefined).sort(([a], [b]) => a < b ? -1 : 1);
  yield "{";
  for (const [index, [key, value]] of members.entries()) {
    yield `${index > 0 ? "," : ""}${JSON.stringify(key)}:`;
    yield* key === "segments" ? segmentPieces(fields.segments!) : [canonicalize(value)!];
  }
  yield "}";
}

export function digestOfFields({ sha256: _, ...fields }: Partial<EvidenceRecord>): string {
  return digestOfPieces(canonicalPieces(fields));
}

export function seal(fields: Omit<EvidenceRecord, "sha256">): EvidenceRecord {
  return { ...fields, sha256: digestOfFields(fields) };
}
