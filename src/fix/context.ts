// What a hidden character stands in, which decides what may be done to it.

import { isJavaScript, type Language } from "../input/languages.ts";

export interface Context {
  /** `unsure` is whatever cannot be told from a literal. */
  kind: "prose" | "comment" | "code" | "literal" | "unsure";
  /** How a literal starts, with its prefix: `"`, `r'`, `/`, or `MARKUP_TEXT`. */
  opener?: string;
}

/** A stretch of a file that is no plain code. */
export interface Region extends Context {
  start: number;
  end: number;
}

/** The opener of text and attribute values in XML, HTML and JSX. */
export const MARKUP_TEXT = "<>";

/** In these languages a word without quotes can be a value too. */
const BARE_VALUES: readonly (Language | undefined)[] = [
  "bash",
  "batch",
  "cmake",
  "docker",
  "ini",
  "makefile",
  "perl",
  "powershell",
  "properties",
  "tcl",
  "yaml",
];

export function hasBareValues(language: Language | undefined): boolean {
  return BARE_VALUES.includes(language);
}

export function isKnown(language: Language | undefined): language is Exclude<Language, "text"> {
  return language !== undefined && language !== "text";
}

const COMMENT_LINE = /^\s*(?:\/\/|\/\*(?!.*\*\/)|\* |#(?![\w[])|-- |<!--(?!.*-->))/s;
/** A whole string, the start of one that is still open, or the start of a comment. */
const LINE_TOKEN = /(["'`])(?:\\.|(?!\1)[^\\])*(\1)?|(?<=\s)(?:\/\/|#)\s/gs;
const IN_ATTRIBUTE = /<\w[^<>]*\s[\w:-]+=(?:"[^"]*|'[^']*)$/;
const LITERAL_PREFIX = /[\w@$#]*$/;
const LONGEST_PREFIX = 8;

/** The letters and signs that stand directly before a literal's quote, such as the `r` of a raw string. */
export function prefixOf(before: string): string {
  return LITERAL_PREFIX.exec(before.slice(-LONGEST_PREFIX))![0];
}

/** The context as far as the text `before` a character on its own line shows it. It needs no tokenizer. */
export function guessContext(before: string, language: Language | undefined): Context {
  if (COMMENT_LINE.test(before)) return { kind: "comment" };
  const hasMarkup = isJavaScript(language) || language === "markup" || language === "xml";
  if (hasMarkup && IN_ATTRIBUTE.test(before)) return { kind: "literal", opener: MARKUP_TEXT };
  let commentStart: number | undefined;
  for (const { 1: quote, 2: closingQuote, index } of before.matchAll(LINE_TOKEN)) {
    if (quote === undefined) commentStart ??= index;
    else if (closingQuote === undefined) {
      const isTriple = before.startsWith(quote.repeat(3), index - 2);
      const opener = isTriple ? quote.repeat(3) : quote;
      return { kind: "literal", opener: prefixOf(before.slice(0, index + 1 - opener.length)) + opener };
    }
  }
  if (commentStart !== undefined) return { kind: "comment" };
  const mayBeInPattern = before.includes("/") && (!isKnown(language) || language === "ruby");
  return { kind: mayBeInPattern ? "unsure" : "code" };
}

const STARTS_LONG_LITERAL = /'''|"""|<<[-~<]? ?["']?[A-Za-z_]|\[=*\[|[=(,] *''$/;

/** Whether a line of an unknown language may leave a literal open, so that later lines cannot be guessed at. */
export function mayOpenLiteral(line: string): boolean {
  return STARTS_LONG_LITERAL.test(line) || guessContext(line, undefined).kind === "literal";
}

/** Whether the `earlier` lines may have left a literal open that no tokenizer-free guess can see into. */
export function mayBeInLongLiteral(earlier: string, language: Language | undefined): boolean {
  if (isJavaScript(language)) return false;
  const isOdd = (sign: string) => earlier.split(sign).length % 2 === 0;
  return ["`", '"', "'''"].some(isOdd) ||
    /<<[-~<]? ?["'\\]?[A-Za-z_]|\\\r?\n$|<(?:script|style)\b|: [|>]/.test(earlier);
}
