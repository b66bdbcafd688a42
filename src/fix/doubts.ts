// Here-documents, data sections, arrays and continued lines, which Prism's grammars for shells do not all follow.

import { hereDocumentsIn } from "../input/here_documents.ts";
import type { Language } from "../input/languages.ts";
import { hasBareValues, type Region } from "./context.ts";

const DATA_SECTION = /^__(?:DATA|END)__$[^]*/;
const CONTINUED_LINE = /\\\r?\n.*/;
const ARRAY = /\w\+?=\((?:"[^"]*"|'[^']*'|\([^()]*\)|[^()"']+)*/;
const OTHER_DOUBTS = [DATA_SECTION, CONTINUED_LINE, ARRAY].map(({ source }) => new RegExp(source, "gm"));

/** In order of their starts. */
export function doubtfulStretches(text: string, language: Language | undefined): Region[] {
  if (!hasBareValues(language)) return [];
  const stretches: Region[] = [];
  for (const { start, end = text.length } of hereDocumentsIn(text)) stretches.push({ kind: "unsure", start, end });
  for (const pattern of OTHER_DOUBTS) {
    for (const { 0: found, index: start } of text.matchAll(pattern)) {
      stretches.push({ kind: "unsure", start, end: start + found.length });
    }
  }
  return stretches.sort((a, b) => a.start - b.start);
}
