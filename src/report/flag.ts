import type { Code } from "../detect/finding.ts";
import { inertLine } from "../inert/line.ts";

/** Sums up the findings of one file, code and subject. */
export interface Flag {
  /** What was found. */
  code: Code;
  /** Absent for text that has no name. */
  file?: string;
  /** The first line with a finding. Absent for a flag about the file's name. */
  line?: number;
  /** What was found and on how many lines. It holds none of the input's own text. */
  detail: string;
}

/**
 * The inert `flag:` line that the filter prints for a flag.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * const line = formatFlag({ code: "hidden-characters", file: "a.js", line: 1, detail: "U+202E on 1 line(s)" });
 * assert.equal(line, 'flag: hidden-characters at "a.js":1 (U+202E on 1 line(s))');
 * ```
 */
export function formatFlag(flag: Flag): string {
  return inertLine(`flag: ${flag.code}${placeOf(flag)} (${flag.detail})`);
}

function placeOf({ file, line }: Flag): string {
  if (file === undefined) return line === undefined ? "" : ` at line ${line}`;
  return ` at ${JSON.stringify(file)}${line === undefined ? "" : `:${line}`}`;
}
