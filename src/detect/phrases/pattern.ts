// The language in which rules are written, and its one parser. A pattern is a regular expression over normalised text
// (see normalise.ts), in which
//
//   a letter   matches in either case, and with any accent
//   a space    is a gap between words, which may be a hidden character, a line break, `_`, `-` or `+`
//   \a and \w  are a Latin letter, and that or a digit or `_`; both also work inside [ ]
//   ( )        does not capture
//   ~ and ~~   skip up to 40 and 80 characters of one sentence, from one word's edge to another's
//   ~~~        skips up to 160, to the end of the next sentence at most
//   ^ and $    are a clause's start and end, and \b is a word's edge
//   « »        enclose the key: words, signs, ( | ) and ?. Each of its spellings needs six letters or more
//
// Nothing repeats without a bound, so matching is linear.

import { foldText } from "../../unicode/fold.ts";
import type { Phrase } from "../rules/rule.ts";

/** No match is longer than this many normalised characters on either side of its key's end. */
export const PHRASE_REACH = 220;
export const LONGEST_KEY = 64;

const SKIPS: Record<string, number> = { "~": 40, "~~": 80, "~~~": 160 };
const ANCHORS = ["^", "$", "\\b"] as const;
const CLASS_ESCAPES = ["\\a", "\\w", "\\d", "\\n", "."];

export type Node =
  | { kind: "character"; character: string; isEscaped: boolean }
  /** Any one character of a class, as it is written. */
  | { kind: "class"; source: string }
  | { kind: "anchor"; sign: (typeof ANCHORS)[number] }
  | { kind: "skip"; most: number; crossesSentence: boolean }
  | Group
  | { kind: "look"; isBehind: boolean; isNegated: boolean; inner: Group }
  | { kind: "repeat"; inner: Node; least: number; most: number; isLazy: boolean };

export interface Group {
  kind: "group";
  choices: Node[][];
}

export interface PhraseTree {
  before: Group;
  key: Group;
  after: Group;
  /** The phrase's further lists. They are long and seldom reached, so each is parsed when it is asked for. */
  companions: (() => Companion)[];
}

/** A list's words with the gap, as they stand before the match and after it. */
export interface Companion {
  leading: Group;
  trailing: Group;
}

const TOKEN = /\\.|\[(?:\\.|[^\]])*\]|\{\d[\d,]*\}|\(\?<?[=!]|~{1,3}|[^]/g;
const COUNTS = /^\{(\d+)(?:,(\d+))?\}$/;

/** Nodes are never changed, so all patterns share those of a single token. */
const leaves = new Map<string, Node>();

function leafOf(token: string): Node {
  if (token in SKIPS) return { kind: "skip", most: SKIPS[token], crossesSentence: token === "~~~" };
  const sign = ANCHORS.find((anchor) => anchor === token);
  if (sign) return { kind: "anchor", sign };
  if (/^\[[a-z]+\]$/.test(token)) {
    return { kind: "group", choices: [...token.slice(1, -1)].map((one) => [leafOf(one)]) };
  }
  if (token[0] === "[" || CLASS_ESCAPES.includes(token)) return { kind: "class", source: token };
  if (/^(?:[*+?]|\{.+|\\\w)$/.test(token)) throw new SyntaxError(`A pattern cannot hold ${token} there`);
  return { kind: "character", character: token[token.length - 1], isEscaped: token.length > 1 };
}

class Parser {
  readonly #tokens: string[];
  #next = 0;

  constructor(pattern: string) {
    this.#tokens = foldText(pattern).match(TOKEN) ?? [];
  }

  /** Reads up to the closing bracket, or to the end. */
  group(): Group {
    const choices: Node[][] = [[]];
    for (let token; (token = this.#tokens[this.#next++]) !== undefined && token !== ")";) {
      if (token === "|") choices.push([]);
      else choices[choices.length - 1].push(this.#repeated(this.#atom(token)));
    }
    return { kind: "group", choices };
  }

  #atom(token: string): Node {
    if (token === "(") return this.group();
    if (token.startsWith("(?")) {
      return { kind: "look", isBehind: token.includes("<"), isNegated: token.endsWith("!"), inner: this.group() };
    }
    if (!leaves.has(token)) leaves.set(token, leafOf(token));
    return leaves.get(token)!;
  }

  #repeated(inner: Node): Node {
    const token = this.#tokens[this.#next] ?? "";
    if (token !== "?" && token[0] !== "{") return inner;
    const [, least, most = least] = COUNTS.exec(token === "?" ? "{0,1}" : token) ?? [];
    if (least === undefined) return inner;
    const isLazy = this.#tokens[++this.#next] === "?";
    if (isLazy) this.#next++;
    return { kind: "repeat", inner, least: Number(least), most: Number(most), isLazy };
  }
}

function parse(pattern: string): Group {
  return new Parser(pattern).group();
}

/** Throws a `SyntaxError` for a pattern that breaks the rules above. */
export function treeOf({ pattern, near = [], within = "~~~" }: Phrase): PhraseTree {
  const parts = pattern.split(/[«»]/);
  if (parts.length !== 3) throw new SyntaxError(`A pattern needs one key in « »: ${pattern}`);
  const [before, key, after] = parts.map(parse);
  const companions = near.map((words) => () => ({
    leading: parse(`\\b(${words})${within}`),
    trailing: parse(`${within}(${words})\\b`),
  }));
  return { before, key, after, companions };
}
