// Makes the prefilter's table of keywords for a set of rules.

import { Buffer } from "node:buffer";
import { LONGEST_KEY, type Node, treeOf } from "../src/detect/phrases/pattern.ts";
import type { KeywordTable } from "../src/detect/prefilter/keywords.ts";
import { SPELLING_CUE } from "../src/detect/prefilter/prefilter.ts";
import { freeWidth } from "../src/detect/prefilter/steps.ts";
import {
  EXTRA_SYMBOLS,
  GRAM_LENGTH,
  hashOf,
  LONG_GRAM_LENGTH,
  longGramOf,
  symbolsOf,
} from "../src/detect/prefilter/symbols.ts";
import { entriesOf, type Rule } from "../src/detect/rules/rule.ts";
import { CUES, CUES_WHEN_MISSPELT } from "../src/detect/rules/spelling.ts";
import { foldText } from "../src/unicode/fold.ts";
import { readRows } from "./rows.ts";

/** Honest text, from which the rarest grams of each keyword are learnt. The choice changes speed, never a result. */
const HONEST_TEXTS = ["between-people", "code-answers", "emails", "questions", "trigger-words"];
const LOW_BITS = 0xf;
/** A hit of a short gram cannot be ruled out quickly. */
const SHORT_GRAM_COST = 10;

function spellingsOf(node: Node): string[] {
  if (node.kind === "character") return [node.character];
  if (freeWidth(node) === 0) return [""];
  if (node.kind === "repeat" && node.least === 0 && node.most === 1) return ["", ...spellingsOf(node.inner)];
  if (node.kind !== "group") {
    throw new SyntaxError("A key holds only literals, ( | ), ? and signs that have no symbols");
  }
  return node.choices.flatMap((nodes) =>
    nodes.map(spellingsOf).reduce((starts, ends) => starts.flatMap((start) => ends.map((end) => start + end)), [""])
  );
}

function gramAt(symbols: readonly number[], at: number): number {
  const word = (start: number) =>
    symbols.slice(start, start + 4).reduceRight((packed, symbol) => packed << 8 | symbol, 0);
  return longGramOf(word(at), word(at + 4)) | (at + LONG_GRAM_LENGTH <= symbols.length ? 0 : EXTRA_SYMBOLS);
}

/** How often a gram may be expected in honest text: from its own count, and from its two halves'. */
function frequencies(): (symbols: readonly number[]) => number {
  const rows = HONEST_TEXTS.flatMap((name) =>
    readRows(new URL(`../testdata/sentences/${name}.jsonl`, import.meta.url))
  );
  const text = foldText(rows.map(({ text }) => text).join("\n").toLowerCase()).split("").flatMap(symbolsOf);
  const keyOf = (symbols: readonly number[]) => symbols.map((symbol) => (symbol & LOW_BITS).toString(16)).join("");
  const all = keyOf(text);
  const counts = new Map<string, number>();
  for (let at = 0; at < all.length; at++) {
    for (const length of [3, 4, GRAM_LENGTH]) {
      const key = all.slice(at, at + length);
      counts.set(key, (counts.get(key) ?? 0) + 1);
    }
  }
  const countOf = (key: string) => (counts.get(key) ?? 0) + 0.5;
  return (symbols) => {
    const key = keyOf(symbols);
    const chained = countOf(key.slice(0, 4)) * countOf(key.slice(1, 5)) / countOf(key.slice(1, 4)) *
      countOf(key.slice(2, 6)) / countOf(key.slice(2, 5));
    return countOf(key) + chained;
  };
}

const frequencyOf = frequencies();

/** Two grams in a row, each with its place in the keyword. */
function gramsFor(symbols: number[]): [number, number][] {
  if (symbols.length === GRAM_LENGTH) {
    const followed = Array.from(
      { length: LOW_BITS + 1 },
      (_, next): [number, number] => [gramAt([...symbols, next], 1), 1],
    );
    return [[gramAt(symbols, 0), 0], ...followed];
  }
  const costAt = (at: number) =>
    frequencyOf(symbols.slice(at, at + GRAM_LENGTH)) * (at + LONG_GRAM_LENGTH <= symbols.length ? 1 : SHORT_GRAM_COST);
  const costs = Array.from({ length: symbols.length - GRAM_LENGTH }, (_, at) => costAt(at) + costAt(at + 1));
  const best = costs.indexOf(Math.min(...costs));
  return [[gramAt(symbols, best), best], [gramAt(symbols, best + 1), best + 1]];
}

/** The distinct runs of symbols that a key can give, each with 1 before it if it is reversed and 0 if not. */
function keywordsOf(spellings: string[]): number[][] {
  const keywords = new Map<string, number[]>();
  for (const spelling of spellings) {
    const characters = spelling.split("");
    if (characters.flatMap(symbolsOf).length < GRAM_LENGTH || spelling.length >= LONGEST_KEY) {
      throw new RangeError(
        `The keyword "${spelling}" needs ${GRAM_LENGTH} letters, and under ${LONGEST_KEY} characters`,
      );
    }
    for (const keyword of [[0, ...characters.flatMap(symbolsOf)], [1, ...characters.reverse().flatMap(symbolsOf)]]) {
      keywords.set(keyword.join(), keyword);
    }
  }
  return [...keywords.values()];
}

/** The words with one inner letter dropped or doubled, or with two letters swapped. */
function misspellingsOf(words: string): string[] {
  const letters = words.replaceAll(" ", "");
  const variants: string[] = [];
  for (let at = 1; at < letters.length - 1; at++) {
    const [before, letter, after] = [letters.slice(0, at), letters[at], letters.slice(at + 1)];
    variants.push(before + after, before + letter + letter + after, before + after[0] + letter + after.slice(1));
  }
  // The prefilter must be able to tell a slip from the word, and from its singular.
  const symbolsIn = (text: string) => [...text].flatMap(symbolsOf).join();
  return variants.filter((variant) => !symbolsIn(variant).startsWith(symbolsIn(letters.slice(0, -1))));
}

export function keywordTable(rules: readonly Rule[]): KeywordTable {
  // A keyword that several keys share is listed once, under the set of all their phrases.
  const phrasesOfKeyword = new Map<string, number[]>();
  const spellings = new Map(entriesOf(rules).map(({ phrase }, index) => [index, spellingsOf(treeOf(phrase).key)]));
  spellings.set(SPELLING_CUE, [...CUES.split("|"), ...CUES_WHEN_MISSPELT.split("|").flatMap(misspellingsOf)]);
  for (const [index, ofPhrase] of spellings) {
    for (const keyword of keywordsOf(ofPhrase)) {
      phrasesOfKeyword.set(keyword.join(), [...phrasesOfKeyword.get(keyword.join()) ?? [], index]);
    }
  }
  const keys = [...new Set([...phrasesOfKeyword.values()].map(String))];
  const keywords: number[] = [];
  const grams: [number, number][] = [];
  for (const [keyword, phrases] of phrasesOfKeyword) {
    const [isReversed, ...symbols] = keyword.split(",").map(Number);
    const key = keys.indexOf(String(phrases));
    for (const [gram, place] of gramsFor(symbols)) grams.push([gram, keywords.length << 8 | place]);
    keywords.push(symbols.length, key & 0xff, key >> 8, isReversed, ...symbols);
  }
  grams.sort(([a], [b]) => hashOf(a | EXTRA_SYMBOLS) - hashOf(b | EXTRA_SYMBOLS));
  return {
    phrasesOfKeys: keys.map((key) => key.split(",").map(Number)),
    keywords: Buffer.from(keywords).toString("base64"),
    grams: Buffer.from(Int32Array.from(grams.flat()).buffer).toString("base64"),
  };
}
