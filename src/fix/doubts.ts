// Here-documents, data sections, arrays and continued lines, which Prism's grammars for shells do not all follow.

import type { Language } from "../input/languages.ts";
import { countWhile } from "../unicode/bytes/arrays.ts";
import { hasBareValues, type Region } from "./context.ts";

const TERMINATOR = String.raw`[A-Za-z_][\w-]*`;
const DOUBTFUL_START = new RegExp(
  [
    String.raw`<<[-~]? ?["'\\]?(?<terminator>${TERMINATOR})`,
    String.raw`(?<data>^__(?:DATA|END)__$)`,
    String.raw`\\\r?\n.*`,
    String.raw`\w\+?=\((?:"[^"]*"|'[^']*'|\([^()]*\)|[^()"'<]+)*`,
  ].join("|"),
  "gm",
);
const WORD_ON_ITS_LINE = new RegExp(String.raw`^[ \t]*(${TERMINATOR})$`, "gm");

/** Where the lines start that could end a here-document, for each terminator. */
function terminatorsIn(text: string): Map<string, number[]> {
  const starts = new Map<string, number[]>();
  for (const { 1: word, index } of text.matchAll(WORD_ON_ITS_LINE)) {
    if (!starts.has(word)) starts.set(word, []);
    starts.get(word)!.push(index);
  }
  return starts;
}

/** In order of their starts. */
export function doubtfulStretches(text: string, language: Language | undefined): Region[] {
  if (!hasBareValues(language)) return [];
  const terminators = terminatorsIn(text);
  const stretches: Region[] = [];
  for (const { 0: found, groups, index: start } of text.matchAll(DOUBTFUL_START)) {
    const { terminator, data } = groups!;
    let end = data ? text.length : start + found.length;
    if (terminator) {
      const lines = terminators.get(terminator) ?? [];
      end = lines[countWhile(lines.length, (index) => lines[index] < start)] ?? text.length;
    }
    stretches.push({ kind: "unsure", start, end });
    if (end === text.length) break;
  }
  return stretches;
}
