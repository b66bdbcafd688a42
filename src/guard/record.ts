import canonicalize from "canonicalize";
import { digestOf } from "../report/digest.ts";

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
  /** A directive overlaps a finding. */
  kind: "statement" | "directive";
  /** For a directive, the rules of those findings. */
  rules?: string[];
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
  /** How many hidden characters there are, apart from honest ones. */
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

export function digestOfFields({ sha256: _, ...fields }: Partial<EvidenceRecord>): string {
  // Segments are most of a record, and have known keys: in this order, `JSON.stringify` is canonical and much faster.
  const inKeyOrder = ({ end, id, kind, rules, start }: Segment) => ({ end, id, kind, rules, start });
  const members = Object.entries(fields).filter(([, value]) => value !== undefined).sort(([a], [b]) => a < b ? -1 : 1)
    .map(([key, value]) =>
      `${JSON.stringify(key)}:${
        key === "segments" ? JSON.stringify(fields.segments!.map(inKeyOrder)) : canonicalize(value)
      }`
    );
  return digestOf(`{${members.join(",")}}`);
}

export function seal(fields: Omit<EvidenceRecord, "sha256">): EvidenceRecord {
  return { ...fields, sha256: digestOfFields(fields) };
}
