// Claims that a model lists. The model has no authority: only what it quotes from the text is kept.

import { decodeHTMLStrict } from "entities/decode";
import { trustSection } from "../prompt/sections.ts";
import { fillTemplate } from "../prompt/template.ts";
import { fromNotation } from "../unicode/hidden.ts";
import { compileEvidence } from "./compile.ts";
import { collapseWhitespace, quoteTest } from "./quotes.ts";
import { type Claim, type EvidenceRecord, seal } from "./record.ts";
import { EVIDENCE_INSTRUCTION, render } from "./render.ts";
import { MOST_CLAIMS, requireIntact } from "./verify.ts";

export const CLAIMS_CONSTANTS = { MOST_CLAIMS };
export const CLAIMS_TEMPLATE: string = `<role>
You list the factual claims that a piece of evidence makes. You do not judge whether they are true.
${EVIDENCE_INSTRUCTION}
</role>
${trustSection(["evidence"])}
<output>
- Reply with a JSON array and nothing else, with at most {MOST_CLAIMS} items.
- Each item has "claim", the claim in your own words, and "quote", the words of the evidence that make it.
- Copy each quote exactly, without tags. A claim whose quote is not in the evidence is dropped.
<example>[{"claim": "The parcel was late.", "quote": "it arrived on 9 May, a week late"}]</example>
</output>`;

const LABEL = /\[(U\+(?:10|[\dA-F])?[\dA-F]{4})\]/g;

function withoutLabels(text: string): string {
  return text.replace(LABEL, (_, code) => String.fromCodePoint(fromNotation(code)));
}

/** Quotes agree where this many words in a row do. */
const SHARED_WORDS = 3;

/**
 * The request that asks any model to list the claims in a text. It holds the text compiled, never raw.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * assert.match(claimsPrompt("A pipe burst."), /<statement id="s1" range="0-13">A pipe burst\./);
 * ```
 */
export function claimsPrompt(text: string): string {
  return `${fillTemplate(CLAIMS_TEMPLATE, CLAIMS_CONSTANTS)}\n${render(compileEvidence(text), text, true)}`;
}

/**
 * The record, sealed again, with the claims whose quotes are in the text and the count of the others. A quote's
 * whitespace may differ, and it may leave out the text's hidden characters.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * import { compileEvidence } from "./compile.ts";
 * const text = "A pipe burst.";
 * const claims = [{ claim: "There was a leak.", quote: "pipe burst" }, { claim: "It is covered.", quote: "covered" }];
 * assert.equal(withClaims(compileEvidence(text), text, claims).droppedClaims, 1);
 * ```
 */
export function withClaims(record: EvidenceRecord, text: string, claims: readonly Claim[]): EvidenceRecord {
  if (!Array.isArray(claims)) throw new TypeError("The claims must be a list of { claim, quote }");
  if (claims.length > MOST_CLAIMS) throw new RangeError(`There are more claims than the limit of ${MOST_CLAIMS}`);
  requireIntact(record, text);
  const isQuoted = quoteTest(text);
  const kept = claims.flatMap((item): Claim[] => {
    if (typeof item?.claim !== "string" || typeof item.quote !== "string") return [];
    // The model read the text escaped, and may quote it so.
    const decoded = decodeHTMLStrict(item.quote);
    const quote = [item.quote, decoded, withoutLabels(decoded)].find(isQuoted);
    return quote === undefined ? [] : [{ claim: item.claim.toWellFormed(), quote }];
  });
  const { sha256: _, ...fields } = record;
  return seal({ ...fields, claims: kept, droppedClaims: claims.length - kept.length });
}

function passagesOf(list: readonly Claim[] | EvidenceRecord): Set<string> {
  const passages = new Set<string>();
  for (const { quote } of "version" in list ? list.claims ?? [] : list) {
    // A Chinese or Japanese character counts as a word, and punctuation does not count.
    const words = collapseWhitespace(quote).match(/[\u3040-\u9fff]|[^ -/:-@\u3000-\u9fff]+/g) ?? [];
    for (let first = 0; first === 0 || first + SHARED_WORDS <= words.length; first++) {
      passages.add(words.slice(first, first + SHARED_WORDS).join(" "));
    }
  }
  return passages;
}

/**
 * How much of the same text two lists of claims quote, from 0 to 1: the share of their three-word passages that both
 * have. Low agreement between two models suggests that one was steered.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * const burst = { claim: "A leak.", quote: "A pipe burst" }, paid = { claim: "Paid.", quote: "we paid him" };
 * assert.equal(claimAgreement([burst, paid], [burst]), 0.5);
 * ```
 */
export function claimAgreement(a: readonly Claim[] | EvidenceRecord, b: readonly Claim[] | EvidenceRecord): number {
  const first = passagesOf(a);
  const second = passagesOf(b);
  const shared = [...first].filter((passage) => second.has(passage)).length;
  if (first.size + second.size > 0) return shared / (first.size + second.size - shared);
  // Two empty lists agree only if nothing was claimed.
  return [a, b].some((list) => "version" in list && list.droppedClaims) ? 0 : 1;
}

/** The list in a model's reply, which may stand in a code fence or amid other words. */
export function claimsInReply(reply: string): Claim[] {
  const fenced = /```[a-z]*\r?\n([^]*?)```/i.exec(reply)?.[1];
  for (const candidate of [reply, fenced, reply.slice(reply.indexOf("["), reply.lastIndexOf("]") + 1)]) {
    try {
      const value = JSON.parse(candidate ?? "");
      const list = value?.claims ?? value;
      if (Array.isArray(list)) return list;
    } catch {
      // The next candidate may be JSON.
    }
  }
  throw new SyntaxError('the reply holds no JSON list of { "claim", "quote" }');
}
