import { notation } from "../unicode/hidden.ts";
import { requireString } from "../unicode/strings.ts";
import { dishonestCharacters } from "./escape.ts";

export const EM_DASH = /\u2014|&mdash;/g;
export const HEADING_OR_BOLD = /^ {0,3}#{1,6}[ \t]+\S|\*\*[^\s*][^*\n]*\*\*|(?<!\w)__[^\s_][^_\n ]* [^_\n]*__(?!\w)/gm;
const OTHER_MARKDOWN = new RegExp(
  [
    /^ {0,3}(?:[-*+>][ \t]+\S|```|\|.*\|[ \t]*$)/,
    /`[^`\n]+`/,
    /\[[^[\]\n]+\]\([^()\s]+\)/,
    /(?<![\w*])\*[^\s*](?:[^*\n]*[^\s*])?\*(?![\w*])/,
    /(?<!\w)__[^\s_]+__(?![\w(])/,
  ].map(({ source }) => source).join("|"),
  "m",
);

/** Something wrong with a model's text. `refusal(message, fix)` asks for it again. */
export interface OutputProblem {
  /** `em-dash`, `markdown`, `length` or `hidden-characters`. */
  rule: string;
  /** What is wrong. It quotes none of the text. */
  message: string;
  /** What to do about it. */
  fix: string;
}

/** Options of {@linkcode checkOutput}. Lengths count code points. */
export interface OutputOptions {
  /** The default is 0. */
  minLength?: number;
  /** The default is no limit. */
  maxLength?: number;
}

/**
 * Checks a model's own free text before anyone reads it.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * const problems = checkOutput("**Yes** \u2014 really", { maxLength: 10 });
 * assert.deepEqual(problems.map(({ rule }) => rule), ["em-dash", "markdown", "length"]);
 * ```
 */
export function checkOutput(
  text: string,
  { minLength = 0, maxLength = Infinity }: OutputOptions = {},
): OutputProblem[] {
  requireString(text);
  const problems: OutputProblem[] = [];
  const add = (rule: string, message: string, fix: string) => problems.push({ rule, message, fix });
  if (text.search(EM_DASH) >= 0) add("em-dash", "the text holds an em dash", "Use a comma or a full stop");
  if (text.search(HEADING_OR_BOLD) >= 0 || OTHER_MARKDOWN.test(text)) {
    add("markdown", "the text holds Markdown", "Write plain sentences");
  }
  const length = text.length - (text.match(/[\u{10000}-\u{10ffff}]/gu)?.length ?? 0);
  if (length < minLength) add("length", `the text has ${length} characters`, `Write at least ${minLength}`);
  if (length > maxLength) add("length", `the text has ${length} characters`, `Write at most ${maxLength}`);
  const [hidden] = dishonestCharacters(text);
  if (hidden !== undefined) {
    add(
      "hidden-characters",
      `the text holds the hidden character ${notation(text.codePointAt(hidden)!)}`,
      "Write visible characters only",
    );
  }
  return problems;
}
