// Divides a file into prose, comments, literals and code, in the best way that its language allows.

import { Fences } from "../detect/hidden/fences.ts";
import type { FileKind } from "../detect/hidden/file_kinds.ts";
import { isJavaScript, type Language } from "../input/languages.ts";
import { type Context, guessContext, isKnown, mayOpenLiteral, type Region } from "./context.ts";

/** Prism's grammars are regular expressions, which need not take linear time. */
const LONGEST_FOR_PRISM = 4 * 2 ** 20;
/** Prism's grammar is for the code alone, and a page around it would mislead it. */
const HAS_PAGE_AROUND_PHP = /^(?!(?:#!.*\n)?<\?php)|\?>\s*\S/;

export interface Reading {
  /** In order. What lies between them is code. */
  regionsOf(text: string): Region[];
  /** Whether a tokenizer found them. If not, "code" must still be judged by its own line. */
  isTokenized: boolean;
}

function forEachLine(text: string, visit: (line: string, start: number, end: number) => void): void {
  for (const { 0: line, index } of text.matchAll(/[^\n]+/g)) visit(line, index, index + line.length);
}

/** From the first line that may open a long literal, nothing is sure. */
function unknownRegions(text: string): Region[] {
  const regions: Region[] = [];
  forEachLine(text, (line, _, end) => {
    if (regions.length === 0 && mayOpenLiteral(line)) regions.push({ kind: "unsure", start: end, end: text.length });
  });
  return regions;
}

/** Fenced code is code of an unknown language. */
function markdownRegions(text: string): Region[] {
  const regions: Region[] = [];
  const fences = new Fences();
  let isSure = true;
  forEachLine(text, (line, start, end) => {
    const wasCode = fences.isOpen;
    fences.readLine(line);
    if (!fences.isOpen || !wasCode) isSure = true;
    if (!fences.isOpen) regions.push({ kind: "prose", start, end });
    else if (!isSure) regions.push({ kind: "unsure", start, end });
    else if (wasCode) isSure = !mayOpenLiteral(line);
  });
  return regions;
}

export function isProse(kind: FileKind): boolean {
  return kind === "prose" || kind === "markdown" || kind === "translation";
}

/** Loads a tokenizer only if the file's language has one. */
export async function readingFor(text: string, language: Language | undefined, kind: FileKind): Promise<Reading> {
  if (isJavaScript(language)) {
    const { javaScriptRegions } = await import("./tokenizers/javascript.ts");
    return { regionsOf: (text) => javaScriptRegions(text, language !== "typescript"), isTokenized: true };
  }
  const suitsPrism = text.length <= LONGEST_FOR_PRISM && !(language === "php" && HAS_PAGE_AROUND_PHP.test(text));
  if (isKnown(language) && suitsPrism) {
    return { regionsOf: await (await import("./tokenizers/prism.ts")).prismRegions(language), isTokenized: true };
  }
  if (kind === "markdown") return { regionsOf: markdownRegions, isTokenized: false };
  if (isKnown(language) || !isProse(kind)) return { regionsOf: unknownRegions, isTokenized: false };
  return { regionsOf: (text) => [{ kind: "prose", start: 0, end: text.length }], isTokenized: false };
}

/** Where prose quotes code or a template has a gap, a string in it is still a literal. */
const IN_QUOTED_CODE = /^[^`]*(?:`[^`]*`[^`]*)*`([^`]*)$|\{([^{}]*)$/;

/** The context of a character that is in `region`, or in none, and has the text `before` it on its line. */
export function contextAt(region: Context | undefined, before: string, isTokenized: boolean, kind: FileKind): Context {
  if (region?.kind === "prose") {
    const [, span, gap] = IN_QUOTED_CODE.exec(before) ?? [];
    const isInLiteral = guessContext(span ?? gap ?? "", undefined).kind === "literal";
    return isInLiteral ? { kind: "unsure" } : region;
  }
  if (region) return region;
  if (isTokenized) return { kind: kind === "translation" ? "prose" : "code" };
  const guess = guessContext(before, undefined);
  return guess.kind === "literal" ? { kind: "unsure" } : guess;
}
