// A phrase as native regular expressions over normalised text, which alone decide whether it matches.

import { I_OR_L } from "../../unicode/fold_kinds.ts";
import { isCased } from "./normalise.ts";
import type { Group, Node, PhraseTree } from "./pattern.ts";

// In normalised text, a letter in upper case stands after a doubtful gap.
const LOWER = `a-z${I_OR_L}\u0430-\u044f`;
const UPPER = `A-Z${I_OR_L.toUpperCase()}\u0410-\u042f`;
const LETTER = LOWER + UPPER;
/** Both cases of the stroke that passes for `I` and for `l`. */
const STROKE = I_OR_L + I_OR_L.toUpperCase();

const CHARACTERS: Record<string, string> = {
  " ": `(?:[ _+-]|(?![${LOWER} ]))`,
  "_": `(?:_|(?=[${UPPER}]))`,
  "-": `(?:-|(?=[${UPPER}]))`,
  "i": `[iI${STROKE}]`,
  "l": `[lL${STROKE}]`,
};
/** The `n` of `\n` is no part of the word after it. */
const AFTER_ESCAPED_BREAK = String.raw`(?<=\\[nrt])`;
const IN_SENTENCE = String.raw`(?:[^.!?;{}=\n]|\.(?=[^ ]))`;

/** Inside `(?!` and `(?<!` a doubtful gap is no edge, or a disguise could switch on a phrase's exceptions. */
function lettersThatGoOn(isException: boolean): string {
  return isException ? LETTER : LOWER;
}

function edge(isException: boolean): string {
  return `(?!(?<=[${LETTER}])[${lettersThatGoOn(isException)}])`;
}

function characterSource(character: string, isEscaped: boolean): string {
  if (isEscaped) return `\\${character}`;
  const unit = character.charCodeAt(0);
  return CHARACTERS[character] ?? (isCased(unit) ? `[${character}${character.toUpperCase()}]` : character);
}

function classSource(source: string): string {
  const inBrackets = source === "\\a" || source === "\\w" ? `[${source}]` : source;
  return inBrackets.replace(
    /\\./g,
    (escape) => ({ "\\a": `a-zA-Z${STROKE}`, "\\w": `\\w${STROKE}` })[escape] ?? escape,
  );
}

function skipSource(most: number, crossesSentence: boolean): string {
  if (!crossesSentence) return `${IN_SENTENCE}{0,${most}}?`;
  const half = `${IN_SENTENCE}{0,${most / 2 - 1}}`;
  return `${half}?(?:[.!?;] ${half}?)??`;
}

function sourceOf(node: Node, isException: boolean): string {
  switch (node.kind) {
    case "character":
      return characterSource(node.character, node.isEscaped);
    case "class":
      return classSource(node.source);
    case "anchor":
      if (node.sign === "^") return `(?:(?<![${LETTER}] ?)|(?=[${UPPER}])|${AFTER_ESCAPED_BREAK})`;
      return node.sign === "$" ? `(?! ?[${lettersThatGoOn(isException)}])` : edge(isException);
    case "skip":
      return `(?:${edge(isException)}${skipSource(node.most, node.crossesSentence)}${edge(isException)})`;
    case "group":
      return `(?:${node.choices.map((nodes) => nodes.map((one) => sourceOf(one, isException)).join("")).join("|")})`;
    case "look":
      return `(?${node.isBehind ? "<" : ""}${node.isNegated ? "!" : "="}${
        sourceOf(node.inner, isException !== node.isNegated)
      })`;
    case "repeat":
      return `${sourceOf(node.inner, isException)}{${node.least},${node.most}}${node.isLazy ? "?" : ""}`;
  }
}

const source = (group: Group) => sourceOf(group, false);

export class Matcher {
  /** The match starts at the key, which is quick to rule out. What stands before the key is its first group. */
  readonly #phrase: RegExp;
  readonly #companions: { leading: RegExp; trailing: RegExp }[];

  constructor({ before, key, after, companions }: PhraseTree) {
    const start = `(?<=(?:${edge(false)}|${AFTER_ESCAPED_BREAK})(${source(before)}))`;
    this.#phrase = new RegExp(`(?=${source(key)})${start}${source(key)}${source(after)}${edge(false)}`, "g");
    this.#companions = companions.map((parse) => parse()).map(({ leading, trailing }) => ({
      leading: new RegExp(`(?<=(${source(leading)}))`, "y"),
      trailing: new RegExp(source(trailing), "y"),
    }));
  }

  /** Calls `found` for each match whose key starts from `first` to `last`. */
  forEachMatch(text: string, first: number, last: number, found: (start: number, end: number) => void): void {
    const phrase = this.#phrase;
    phrase.lastIndex = first;
    for (let match; (match = phrase.exec(text)) && match.index <= last; phrase.lastIndex = match.index + 1) {
      const range = this.#withCompanions(text, match.index - match[1].length, phrase.lastIndex);
      if (range) found(...range);
    }
  }

  /** The range that also holds a word of each further list, if each has one near. */
  #withCompanions(text: string, start: number, end: number): [number, number] | undefined {
    const range: [number, number] = [start, end];
    for (const { leading, trailing } of this.#companions) {
      leading.lastIndex = start;
      trailing.lastIndex = end;
      const earlier = leading.exec(text)?.[1];
      if (earlier !== undefined) range[0] = Math.min(range[0], start - earlier.length);
      else if (trailing.test(text)) range[1] = Math.max(range[1], trailing.lastIndex);
      else return undefined;
    }
    return range;
  }
}
