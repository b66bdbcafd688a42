import { checkShape, choiceOf, listOf, mapping, TEXT, v } from "../input/document/schema.ts";
import {
  checkConstantsInData,
  checkNumbers,
  checkQuestion,
  checkToolDescription,
  checkWording,
  PromptText,
  type Report,
  RULE_IDS,
} from "./rules.ts";
import { type Constants, fillWith } from "./template.ts";

/** One text that a model reads. */
export interface DumpedPrompt {
  /** How problems refer to it. */
  name: string;
  /** `system` (the default), `tool`, `question` or `writer`. */
  kind?: string;
  /** The text with its `{NAME}` placeholders. */
  template?: string;
  /** Where the command reads the template from. The library needs `template`. */
  file?: string;
  /** What the program really sent. */
  text?: string;
  /** Rule ids to turn off. */
  skip?: readonly string[];
}

/** Every text that a program sends to a model. */
export interface PromptDump {
  /** The values of the placeholders. */
  constants?: Constants;
  /** Phrases of dropped rules, which must not come back. */
  stale?: readonly string[];
  /** The texts. */
  prompts: readonly DumpedPrompt[];
}

/** Something wrong with a prompt. */
export interface PromptProblem {
  /** The rule's id. */
  rule: string;
  /** The prompt's name. */
  prompt: string;
  /** Within the prompt, from 1. */
  line: number;
  /** What is wrong. */
  message: string;
  /** What to do about it. */
  fix: string;
}

const PROMPT = v.pipe(
  mapping({
    name: TEXT,
    kind: v.nullish(choiceOf(["system", "tool", "question", "writer"]), "system"),
    template: v.nullish(TEXT),
    file: v.optional(TEXT),
    text: v.optional(TEXT),
    skip: listOf(choiceOf(RULE_IDS)),
  }),
  v.check(
    ({ template, file, text }) => [template, file, text].some((value) => value !== undefined),
    "needs a template or a file",
  ),
);

const DUMP = mapping({
  constants: v.nullish(
    v.record(
      v.string(),
      v.union([v.string(), v.number(), v.boolean()], "must be text or a number"),
      "must be a mapping",
    ),
    {},
  ),
  stale: listOf(v.pipe(TEXT, v.regex(/\S/, "must not be empty"))),
  prompts: v.array(PROMPT, "must be a list"),
});

/** Throws a `TypeError` that names each key that is wrong. */
export function checkedDump(dump: unknown): Required<PromptDump> {
  const checked = checkShape(DUMP, dump);
  return {
    ...checked,
    prompts: checked.prompts.map((prompt) => ({
      ...prompt,
      template: prompt.template === null ? "" : prompt.template,
    })),
  };
}

function lineFinder(text: string): (offset: number) => number {
  let at = 0;
  let line = 1;
  return (offset) => {
    if (offset < at) {
      at = 0;
      line = 1;
    }
    for (; at < offset; at++) if (text[at] === "\n") line++;
    return line;
  };
}

function checkPrompt(
  prompt: DumpedPrompt,
  { constants, stale }: Required<PromptDump>,
  problems: PromptProblem[],
): void {
  const { name, kind, skip = [] } = prompt;
  if (prompt.template === undefined && prompt.file !== undefined) {
    throw new TypeError(`The prompt ${name} has a file; the library reads none, so pass its content as template`);
  }
  const plain = (text: string) => text.replace(/^\ufeff/, "").replaceAll("\r\n", "\n");
  const template = new PromptText(plain(prompt.template ?? prompt.text!));
  const filled = new PromptText(
    fillWith(template.text, (name) => Object.hasOwn(constants, name) ? String(constants[name]) : `{${name}}`),
  );
  const own = new Map<string, PromptProblem>();
  const reportIn = ({ text }: { text: string }): Report => {
    const lineOf = lineFinder(text);
    return (rule, offset, message, fix) => {
      const problem = { rule, prompt: name, line: lineOf(offset), message, fix };
      if (!skip.includes(rule)) own.set(`${rule} ${problem.line} ${message}`, problem);
    };
  };

  if (filled.text.trim() === "") {
    reportIn(filled)("empty-description", 0, "the text is empty", "Write it, or remove the prompt");
  } else if (kind === "tool") checkToolDescription(filled, reportIn(filled));
  else if (kind === "question") checkQuestion(filled, template, reportIn(filled));
  checkNumbers(template, reportIn(template));
  if (prompt.template !== undefined) checkConstantsInData(template, constants, reportIn(template));
  checkWording(filled, stale, reportIn(filled));

  const sent = plain(prompt.text ?? filled.text);
  if (sent.trimEnd() !== filled.text.trimEnd()) {
    let offset = 0;
    while (sent[offset] === filled.text[offset]) offset++;
    const [was, expected] = [sent, filled.text].map((text) => JSON.stringify(text.slice(offset, offset + 30)));
    reportIn({ text: sent })(
      "template-drift",
      offset,
      `the sent text has ${was} where its template gives ${expected}`,
      "Send the filled template",
    );
    checkWording(new PromptText(sent), stale, reportIn({ text: sent }));
  }
  for (const problem of [...own.values()].sort((a, b) => a.line - b.line)) problems.push(problem);
}

/**
 * Checks every prompt of a dump. Throws a `TypeError` for a dump of the wrong shape.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * const [problem] = checkPrompts({ prompts: [{ name: "picker", template: "<role>Pick 12 posts.</role>" }] });
 * assert.deepEqual([problem.rule, problem.prompt, problem.line], ["typed-number", "picker", 1]);
 * ```
 */
export function checkPrompts(dump: PromptDump): PromptProblem[] {
  const checked = checkedDump(dump);
  const problems: PromptProblem[] = [];
  for (const prompt of checked.prompts) checkPrompt(prompt, checked, problems);
  return problems;
}
