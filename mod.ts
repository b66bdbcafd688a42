/**
 * Makes untrusted text safe for whoever reads it next: a terminal, a CI log, a repository or a model.
 * It uses Web APIs only, and needs no permission.
 *
 * @module
 */

export type { Code, Finding } from "./src/detect/finding.ts";
export { type CommentOptions, inertComment } from "./src/filter/inert_comment.ts";
export { InertStream, InertTextStream } from "./src/filter/inert_stream.ts";
export { inertText } from "./src/filter/inert_text.ts";
export type { InertOptions, ScanOptions } from "./src/filter/library_options.ts";
export { flags, scan } from "./src/filter/scan.ts";
export type { InputFormat } from "./src/filter/input_scanner.ts";
export { inertJson } from "./src/inert/json.ts";
export { inertLine } from "./src/inert/line.ts";
export { inertMarkdown } from "./src/inert/markdown.ts";
export { stripHidden, type StripOptions } from "./src/inert/strip.ts";
export { type Flag, formatFlag } from "./src/report/flag.ts";
export { checkPrompts, type DumpedPrompt, type PromptDump, type PromptProblem } from "./src/prompt/check.ts";
export { dataTag, type DataTagOptions, fence } from "./src/prompt/data_tag.ts";
export { checkOutput, type OutputOptions, type OutputProblem } from "./src/prompt/output_check.ts";
export { phaseOf, refusal, trustSection } from "./src/prompt/sections.ts";
export { showHidden } from "./src/prompt/show_hidden.ts";
export { type Constants, fillTemplate } from "./src/prompt/template.ts";
export { claimAgreement, claimsPrompt, withClaims } from "./src/guard/claims.ts";
export { compileEvidence } from "./src/guard/compile.ts";
export type { Claim, EvidenceFinding, EvidenceRecord, Range, Segment } from "./src/guard/record.ts";
export { EVIDENCE_INSTRUCTION, renderEvidence, type RenderOptions } from "./src/guard/render.ts";
export { type Verification, verifyEvidence } from "./src/guard/verify.ts";
