// What `checkPrompts` looks for in one text.

import { notation } from "../unicode/hidden.ts";
import { dishonestCharacters } from "./escape.ts";
import { EM_DASH, HEADING_OR_BOLD } from "./output_check.ts";
import { blanked, type Element, elementsOf, TAG, withoutData } from "./structure.ts";
import { type Constants, PLACEHOLDER } from "./template.ts";

export const RULE_IDS = [
  "leftover-code",
  "unfilled-placeholder",
  "em-dash",
  "stale-wording",
  "empty-description",
  "typed-number",
  "template-drift",
  "markdown",
  "nesting",
  "unlisted-tag",
  "tool-description",
  "question",
  "hidden-characters",
] as const;

export type RuleId = (typeof RULE_IDS)[number];
export type Report = (rule: RuleId, offset: number, message: string, fix: string) => void;

const DEEPEST_SECTION = 2;
const TOOL_SENTENCES = 4;
const CODE = new RegExp(
  [
    /\$\{[^{}\n]*\}?/,
    /\{\{[^{}\n"]*\}\}/,
    /\{%[^{}\n]*%\}/,
    /<%[^<>\n]*%>/,
    /\[object \w+\]/,
    /["'] ?\+ ?[\w.]+ ?\+ ?["']/,
    /\{[a-z_]\w*[.([][^{}\n"]*\}/,
    /(?<!\d)%(?:\(\w+\))?[sd]\b/,
  ].map(({ source }) => source).join("|"),
  "g",
);
const ANY_PLACEHOLDER = /(?<![${])\{[A-Za-z_]\w*\}/g;
const LIST_NUMBER = /^[ \t]*\d+[.)] /;
const NUMBERED_STEPS = /\b(?:level|phase|turn)s?[ _-]?\d+(?:(?:,| and| or| to|, and|, or|-) ?\d+\b)*/;
const OTHER_NUMBER = /(?<![\w.])(\.?\d+(?:[.,]\d+)*)/;
/** Only a number that should be a constant is captured. */
const NUMBER = new RegExp([LIST_NUMBER, NUMBERED_STEPS, OTHER_NUMBER].map(({ source }) => source).join("|"), "gim");
const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|etc|vs))[.!?]["')]*(?=\s|$)/g;
const THRESHOLD = /\d?\.\d|\d ?(?:%|percent)|\b(?:threshold|cut-?off)\b|\{(?:\w*(?:THRESHOLD|CUTOFF|_LINE)|LINE)\}/i;

const excerpt = (text: string) => JSON.stringify(text.slice(0, 60));

/** A text with its structure worked out once. */
export class PromptText {
  readonly elements: Element[];
  /** The text with its data blanked. */
  readonly prose: string;

  constructor(readonly text: string) {
    this.elements = elementsOf(text);
    this.prose = withoutData(text, this.elements);
  }

  get withoutExamples(): string {
    return blanked(this.text, this.elements.filter(({ role }) => role !== "section"));
  }
}

/** The rules about what a model reads. */
export function checkWording(prompt: PromptText, stale: readonly string[], report: Report): void {
  const { prose, elements, text } = prompt;
  const each = (within: string, pattern: RegExp, rule: RuleId, what: string, fix: string) => {
    for (const { 0: found, index } of within.matchAll(pattern)) report(rule, index, `${what}: ${excerpt(found)}`, fix);
  };
  each(prose, CODE, "leftover-code", "code was left in the text", "Use a {NAME} placeholder and a constant");
  each(
    prose,
    ANY_PLACEHOLDER,
    "unfilled-placeholder",
    "a placeholder is not filled",
    "Add a constant of that name, in capitals",
  );
  each(prose, EM_DASH, "em-dash", "an em dash", "Use a comma or a full stop");
  each(
    prompt.withoutExamples,
    HEADING_OR_BOLD,
    "markdown",
    "a Markdown heading or bold",
    "Use a section tag, or plain words",
  );
  for (const phrase of stale) {
    const pattern = new RegExp(phrase.trim().replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\s+/g, "\\s+"), "gi");
    each(prose, pattern, "stale-wording", "a stale phrase", "Say what holds now");
  }
  for (const { role, name, depth, isListed, start } of elements) {
    if (role === "section" && depth === DEEPEST_SECTION + 1) {
      report("nesting", start, `<${name}> is nested too deep`, "Keep one level of sub-sections");
    }
    if (role === "data" && !isListed) {
      report("unlisted-tag", start, `<trust> does not list <${name}>`, `Add <${name}> to <trust>`);
    }
  }
  for (const offset of dishonestCharacters(text)) {
    const codePoint = text.codePointAt(offset)!;
    report("hidden-characters", offset, `the hidden character ${notation(codePoint)}`, "Remove it");
  }
}

export function checkNumbers(template: PromptText, report: Report): void {
  const blank = (found: string) => found.replace(/[^\n]/g, " ");
  for (
    const { 1: number, index } of template.withoutExamples.replace(TAG, blank).replace(PLACEHOLDER, blank).matchAll(
      NUMBER,
    )
  ) {
    if (number === undefined || number === "0" || number === "1") continue;
    report(
      "typed-number",
      index,
      `the number ${excerpt(number)} is typed by hand`,
      "Use a {NAME} placeholder and a constant",
    );
  }
}

/** A data tag is never filled, and a section becomes one by an attribute or by a mention in `<trust>`. */
export function checkConstantsInData({ text, elements }: PromptText, constants: Constants, report: Report): void {
  for (const { name, start, end } of elements.filter(({ role }) => role === "data")) {
    for (const { 0: placeholder, 1: constant, index } of text.slice(start, end).matchAll(PLACEHOLDER)) {
      if (!Object.hasOwn(constants, constant)) continue;
      const message = `${placeholder} is not filled, because <${name}> counts as data`;
      report("unfilled-placeholder", start + index, message, "Give a section no attribute, and keep it out of <trust>");
    }
  }
}

export function checkToolDescription({ prose }: PromptText, report: Report): void {
  const text = prose.replace(/`[^`\n]*`/g, "x").trim();
  if (/^\W{0,3}(?:phase|step)[ _]?(?:\d|one\b|two\b|three\b)/i.test(text)) {
    report(
      "tool-description",
      0,
      "the description starts with a phase label",
      'Say it in words, as in "Use it in phase 2"',
    );
  }
  const count = text.split(SENTENCE_END).filter((sentence) => sentence.trim() !== "").length;
  if (count === TOOL_SENTENCES) return;
  const fix = "Write four: what it does, when to use it, what to pass, what comes back";
  report("tool-description", 0, `the description has ${count} sentence${count === 1 ? "" : "s"}`, fix);
}

export function checkQuestion({ prose }: PromptText, template: PromptText, report: Report): void {
  if (!/`[^`\n]+`/.test(prose)) {
    report("question", 0, "the question names no field", "Name what it judges, as in `post.text`");
  }
  // Fields that are judged together are one thing.
  const text = prose.replace(/`[^`\n]*`/g, (field) => "`".repeat(field.length)).replace(
    /(?<=`,? )and(?= (?:the )?`)/g,
    "   ",
  );
  // A placeholder's name can give a threshold away, though its value does not.
  if (THRESHOLD.test(text) || THRESHOLD.test(template.prose)) {
    const offset = Math.max(0, text.search(THRESHOLD));
    report("question", offset, "the question holds its threshold", "Keep the threshold in code");
  }
  const end = text.indexOf("?");
  const asked = end < 0 ? text.split(SENTENCE_END)[0] : text.slice(0, end).split(SENTENCE_END).at(-1)!;
  if (end !== text.lastIndexOf("?") || /\band\b/i.test(asked.replace(/\b(?:between|both)\b.{0,80}?\band\b/gi, ""))) {
    report("question", Math.max(0, end), "the question asks two things", "Make it two questions");
  }
}
