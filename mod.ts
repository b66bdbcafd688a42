/**
 * Makes untrusted text safe for whoever reads it next: a terminal, a CI log, a repository or a model.
 * It uses Web APIs only, and needs no permission.
 *
 * @module
 */

export type { Code, Finding } from "./src/detect/finding.ts";
export { InertStream } from "./src/filter/inert_stream.ts";
export { inertText } from "./src/filter/inert_text.ts";
export type { InertOptions, ScanOptions } from "./src/filter/library_options.ts";
export { flags, scan } from "./src/filter/scan.ts";
export type { InputFormat } from "./src/filter/scanner.ts";
export { inertJson } from "./src/inert/json.ts";
export { inertLine } from "./src/inert/line.ts";
export { inertMarkdown } from "./src/inert/markdown.ts";
export { stripHidden, type StripOptions } from "./src/inert/strip.ts";
export { type Flag, formatFlag } from "./src/report/flag.ts";
