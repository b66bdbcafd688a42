import { checkShape, ShapeError, v } from "../input/document/schema.ts";
import { digestOf } from "../report/digest.ts";
import { analyse, bytesOfEvidence } from "./compile.ts";
import { PACK } from "./generated/pack.ts";
import { quoteTest } from "./quotes.ts";
import { digestOfFields, type EvidenceRecord, RECORD_VERSION } from "./record.ts";
import { isSeparator } from "./segment.ts";

/** The result of {@linkcode verifyEvidence}. */
export interface Verification {
  /** The record describes the text, and deriving it again gave the same. */
  ok: boolean;
  /** The record was derived again. It is not when it is damaged, or of another `pack`. */
  rederived: boolean;
  /** Empty when `ok`. */
  problems: string[];
}

export const OTHER_PACK = "the record is intact, but another pack made it, so its labels were not checked";
/** Each quote costs a search of the text. */
export const MOST_CLAIMS = 1000;

const MOST_PROBLEMS = 10;

const COUNT = v.pipe(
  v.number("must be a number"),
  v.safeInteger("must be whole"),
  v.minValue(0, "must not be negative"),
);
const DIGEST = v.pipe(v.string("must be text"), v.regex(/^[\da-f]{64}$/, "must be a SHA-256 in hexadecimal"));
const NAME = v.pipe(v.string("must be text"), v.regex(/^[a-z][a-z\d-]{0,39}$/, "must be an id"));
const object = <Entries extends v.ObjectEntries>(entries: Entries) => v.object(entries, "is missing, or is no object");

/** Version 1 must stay readable for good: add to it only what is optional. */
const RECORD = object({
  version: v.literal(RECORD_VERSION, `must be ${RECORD_VERSION}`),
  pack: DIGEST,
  source: DIGEST,
  findings: v.array(object({ rule: NAME, start: COUNT, end: COUNT }), "must be a list"),
  hidden: object({ invisible: COUNT, bidi: COUNT, tag: COUNT }),
  segments: v.array(
    v.strictObject({
      id: NAME,
      start: COUNT,
      end: COUNT,
      kind: v.picklist(["statement", "directive"]),
      rules: v.optional(v.array(NAME)),
      hidden: v.optional(v.literal(true)),
    }),
    "must be a list",
  ),
  claims: v.optional(v.pipe(v.array(object({ claim: v.string(), quote: v.string() })), v.maxLength(MOST_CLAIMS))),
  droppedClaims: v.optional(COUNT),
  sha256: DIGEST,
});

function rangeProblem({ findings, segments }: EvidenceRecord, text: string): string | undefined {
  if (findings.some(({ start, end }) => start >= end || end > text.length)) {
    return "a finding's range is not within the text";
  }
  let at = 0;
  for (const [index, { id, start, end }] of [...segments, { id: "", start: text.length, end: text.length }].entries()) {
    const isReal = index < segments.length;
    if (isReal && (id !== `s${index + 1}` || start < at || start >= end || end > text.length)) {
      return `the segment ${id} is out of order or range`;
    }
    for (; at < start; at++) {
      if (!isSeparator(text, at) && text[at].trim() !== "") return `no segment covers offset ${at}`;
    }
    at = end;
  }
  return undefined;
}

/** What can be checked without the rules. */
function damage(record: EvidenceRecord, text: string, bytes: Uint8Array): string[] {
  try {
    checkShape(RECORD, record);
  } catch (error) {
    if (error instanceof ShapeError) return error.problems.slice(0, MOST_PROBLEMS);
    throw error;
  }
  const isQuoted = record.claims && quoteTest(text);
  const hasLoneSurrogate = record.claims?.some(({ claim, quote }) => !claim.isWellFormed() || !quote.isWellFormed());
  return [
    (hasLoneSurrogate || digestOfFields(record) !== record.sha256) &&
    "sha256 is not the digest of the record's other fields",
    digestOf(bytes) !== record.source && "source is not the digest of this text",
    rangeProblem(record, text),
    record.claims?.some(({ quote }) => !isQuoted!(quote)) && "a claim's quote is not in the text",
  ].filter((problem) => typeof problem === "string");
}

/**
 * Checks a stored record against its text. A record of this `pack` is also derived again and compared.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { compileEvidence } from "./compile.ts";
 * const record = compileEvidence("The parcel came late.");
 * assert.equal(verifyEvidence(record, "The parcel came late.").ok, true);
 * assert.equal(verifyEvidence(record, "The parcel came early.").ok, false);
 * ```
 */
export function verifyEvidence(record: EvidenceRecord, text: string): Verification {
  const bytes = bytesOfEvidence(text);
  const problems = damage(record, text, bytes);
  if (problems.length > 0) return { ok: false, rederived: false, problems };
  if (record.pack !== PACK) return { ok: false, rederived: false, problems: [OTHER_PACK] };
  const { version, pack, source, claims, droppedClaims } = record;
  const ok =
    digestOfFields({ version, pack, source, ...analyse(text, bytes), claims, droppedClaims }) === record.sha256;
  return { ok, rederived: true, problems: ok ? [] : ["deriving the record again gives other findings or labels"] };
}

/** Whether the record's labels were checked. Throws a `TypeError` if it does not describe the text. */
export function requireIntact(record: EvidenceRecord, text: string): boolean {
  const { ok, problems } = verifyEvidence(record, text);
  if (!ok && problems[0] !== OTHER_PACK) {
    throw new TypeError(`The record does not describe this text: ${problems.join("; ")}`);
  }
  return ok;
}
