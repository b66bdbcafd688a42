// The comments and literals of every other language that we know, as Prism's grammars find them.

import components from "prismjs/components.js";
import Prism from "prismjs/components/prism-core.js";
import type { Language } from "../../input/languages.ts";
import { type Context, hasBareValues, MARKUP_TEXT, prefixOf, type Region } from "../context.ts";
import { javaScriptRegions } from "./javascript.ts";

interface Token {
  type: string;
  alias?: string | string[];
  content: Stream;
  length: number;
}
type Stream = string | Token | (string | Token)[];

const COMMENT = /(?:^| )(?:comment|doc-comment|shebang|hashbang)(?: |$)/;
const LITERAL = /string|(?:^| )(?:char|regex|heredoc|scalar|symbol|url|value|cdata)(?: |$)|-literal|sigil/;
/** Code inside a literal, and other languages inside markup. */
const EMBEDDED = /interpolation|(?:^| )(?:script|style|special-attr|variable|function)(?: |$)/;
/** A script with any other type is data or a template. */
const SCRIPT_TAG = /^<script(?![^>]*\b(?:type=["']?(?!["']|module|text\/javascript)|lang=["']?[jt]sx))/i;
const OPENER = /^[\w@$#~%]{0,4}(?:"""|'''|["'`])/;

const LONGEST_OPENER = 8;

const QUESTION_MARK_CHARACTER = /(?<![\w)\]])\?[^\0-\x7f]/u;
/** Literals that Prism's grammars lack. None of them has an escape that we write. */
const MORE_LITERALS: Partial<Record<Language, RegExp[]>> = {
  csharp: [/(?<![@"])\$*("{3,})[^]*?\1/],
  elixir: [QUESTION_MARK_CHARACTER],
  erlang: [/("{3,})[^]*?\1/],
  haskell: [/\[[A-Za-z][\w.]*\|[^]*?\|\]/],
  lisp: [QUESTION_MARK_CHARACTER],
  php: [/\b__halt_compiler\b[^]*/i],
  ruby: [QUESTION_MARK_CHARACTER, /^__END__$[^]*/m],
  sql: [/(?<!\w)(\$\w*\$)[^]*?\1/],
};

/** Of two greedy patterns that overlap, the one that starts earlier in the text wins. */
function asGreedy(pattern: RegExp | object): object {
  return pattern instanceof RegExp ? { pattern, greedy: true } : { ...pattern, greedy: true };
}

function addLiterals(id: string): void {
  const literals = MORE_LITERALS[id as Language];
  if (!literals) return;
  const grammar = Prism.languages[id];
  // A comment may mention how such a literal starts.
  const comment = [grammar.comment].flat().map(asGreedy);
  Prism.languages[id] = { "raw-literal": literals.map(asGreedy), ...grammar, comment };
}

async function loadGrammar(id: string): Promise<void> {
  if (Prism.languages[id]) return;
  for (const required of [components.languages[id].require ?? []].flat()) await loadGrammar(required);
  await import(`prismjs/components/prism-${id}.js`);
  addLiterals(id);
}

function lengthOf(stream: Stream): number {
  if (typeof stream === "string") return stream.length;
  return Array.isArray(stream) ? stream.reduce((sum, part) => sum + lengthOf(part), 0) : lengthOf(stream.content);
}

class RegionReader {
  readonly regions: Region[] = [];
  readonly #text: string;
  readonly #hasBareValues: boolean;
  #at = 0;

  constructor(text: string, hasBareValues: boolean) {
    this.#hasBareValues = hasBareValues;
    this.#text = text;
  }

  read(stream: Stream, outer: Context | undefined): void {
    if (typeof stream !== "string" && !Array.isArray(stream) && stream.type === "script") {
      return this.#readScript(stream);
    }
    if (Array.isArray(stream)) return stream.forEach((part) => this.read(part, outer));
    if (typeof stream !== "string") return this.read(stream.content, this.#contextOf(stream, outer));
    const start = this.#at;
    this.#at += stream.length;
    if (outer && stream !== "") this.regions.push({ ...outer, start, end: this.#at });
  }

  #readScript(token: Token): void {
    const start = this.#at;
    const end = start + lengthOf(token);
    const openingTag = this.#text.slice(this.#text.lastIndexOf("<", start - 1), start);
    if (!SCRIPT_TAG.test(openingTag)) this.regions.push({ kind: "unsure", start, end });
    else {
      for (const region of javaScriptRegions(this.#text.slice(start, end), false)) {
        this.regions.push({ ...region, start: start + region.start, end: start + region.end });
      }
    }
    this.#at = end;
  }

  #contextOf(token: Token, outer: Context | undefined): Context | undefined {
    const names = [token.type, token.alias ?? []].flat().join(" ");
    if (outer?.kind === "comment" || outer?.kind === "unsure") return outer;
    if (outer?.kind === "literal" && outer.opener !== MARKUP_TEXT) {
      const isWholeLiteral = token.type === "string-interpolation";
      return EMBEDDED.test(names) && !isWholeLiteral ? { kind: "unsure" } : outer;
    }
    // Inside a word, as in a URL, `#` starts no comment in a shell or in YAML.
    const isInWord = this.#hasBareValues && /\S/.test(this.#text[this.#at - 1] ?? "");
    if (COMMENT.test(names)) return { kind: isInWord ? "unsure" : "comment" };
    if (["style", "special-attr", "prolog", "doctype"].includes(token.type)) return { kind: "unsure" };
    if (token.type === "attr-value") return { kind: "literal", opener: MARKUP_TEXT };
    if (token.type === "tag") return { kind: "code" };

    const opener = OPENER.exec(this.#text.slice(this.#at, this.#at + Math.min(LONGEST_OPENER, lengthOf(token))))?.[0];
    const isQuotedKey = opener !== undefined && ["property", "key", "selector"].includes(token.type);
    if (!LITERAL.test(names) && !isQuotedKey) return outer;
    const prefix = prefixOf(this.#text.slice(0, this.#at));
    return { kind: "literal", opener: opener === undefined ? "" : prefix + opener };
  }
}

/** Loads the language's grammar. The function that it gives is synchronous. */
export async function prismRegions(language: Language): Promise<(text: string) => Region[]> {
  const isMarkup = language === "markup" || language === "xml";
  const id = isMarkup ? "markup" : language;
  await loadGrammar(id);
  // Without these grammars, scripts and styles would pass for a page's text.
  for (const embedded of isMarkup ? ["css", "javascript"] : []) await loadGrammar(embedded);
  const outside: Record<string, Context> = { xml: { kind: "literal", opener: MARKUP_TEXT }, markup: { kind: "prose" } };
  return (text) => {
    const reader = new RegionReader(text, hasBareValues(language));
    reader.read(Prism.tokenize(text, Prism.languages[id]), outside[language]);
    return reader.regions;
  };
}
