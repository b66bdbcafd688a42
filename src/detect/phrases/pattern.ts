// The language in which rules are written: regular expressions over normalised text (see normalise.ts), where
//
//   a letter   matches in either case, and with any accent
//   a space    is a gap between words, which may be a hidden character, a line break, `_`, `-` or `+`
//   ( )        does not capture
//   ~ and ~~   skip up to 40 and 80 characters of one sentence, from one word's edge to another's
//   ^ and $    are a clause's start and end, and \b is a word's edge
//   « »        enclose the key: literals, ( | ) and ?. Its spellings are the phrase's prefilter keywords.
//
// Other classes than [abc], escapes and {n,m} are left as they are. Nothing repeats without a bound, so matching is linear.

import { foldText } from "../../unicode/fold.ts";
import { I_OR_L } from "../../unicode/fold_kinds.ts";

/** No match is longer than this many normalised characters on either side of its key's end. */
export const PHRASE_REACH = 220;
export const LONGEST_KEY = 64;
/** How many characters each `~` may skip. */
export const SKIP = 40;

const LOWER = `a-z${I_OR_L}\u0430-\u044f`;
const UPPER = "A-Z\u00cc\u0410-\u042f";
const LETTER = LOWER + UPPER;

/** `goesOn` are the letters that continue a word. */
function meanings(goesOn: string): Record<string, string> {
  const edge = `(?!(?<=[${LETTER}])[${goesOn}])`;
  const skip = (most: number) => String.raw`${edge}(?:[^.!?;{}=\n]|\.(?=[^ ])){0,${most}}?${edge}`;
  return {
    " ": `(?:[ _+-]|(?![${LOWER} ]))`,
    "_": `(?:_|(?=[${UPPER}]))`,
    "-": `(?:-|(?=[${UPPER}]))`,
    "(": "(?:",
    "~": skip(SKIP),
    "~~": skip(2 * SKIP),
    "^": `(?:(?<![${LETTER}] ?)|(?=[${UPPER}]))`,
    "$": `(?! ?[${goesOn}])`,
    "\\b": edge,
    "\\w": `[\\w${I_OR_L}\u00cc]`,
    "i": `[iI${I_OR_L}\u00cc]`,
    "l": `[lL${I_OR_L}\u00cc]`,
  };
}

const MEANINGS = meanings(LOWER);
/** Inside `(?!` and `(?<!` a doubtful gap is no edge, or a disguise could switch on a phrase's exceptions. */
const MEANINGS_IN_EXCEPTIONS = meanings(LETTER);
const EDGE = MEANINGS["\\b"];

const TOKEN = /\\.|\[(?:\\.|[^\]])*\]|\{\d[\d,]*\}|\(\?<?[=!]|~~|[^]/g;

/** The letters whose upper case marks a gap in normalised text. Each has it 32 code points earlier. */
export function isCased(unit: number): boolean {
  return (unit >= 0x61 && unit <= 0x7a) || unit === 0xec || (unit >= 0x430 && unit <= 0x44f);
}

/** What stands before a phrase's key, the key, and what follows it. */
export function partsOf(phrase: string): string[] {
  return phrase.split(/[«»]/);
}

/** The pieces of a pattern, with its letters folded. */
export function tokensOf(pattern: string): string[] {
  return foldText(pattern).match(TOKEN) ?? [];
}

function translate(pattern: string): string {
  const isNegated = [false];
  return tokensOf(pattern).map((token) => {
    const unit = token.charCodeAt(0);
    if (token[0] === "(") isNegated.unshift(isNegated[0] !== token.endsWith("!"));
    else if (token === ")") isNegated.shift();
    const meaning = (isNegated[0] ? MEANINGS_IN_EXCEPTIONS : MEANINGS)[token];
    if (/^\[[a-z]+\]$/.test(token)) return `(?:${translate([...token.slice(1, -1)].join("|"))})`;
    return meaning ?? (isCased(unit) ? `[${token}${String.fromCharCode(unit - 32)}]` : token);
  }).join("");
}

/** The match starts at the key, which is quick to rule out. What stands before the key is its first group. */
export function compilePhrase(phrase: string): RegExp {
  const [before, key, after] = partsOf(phrase).map(translate);
  // The `n` of `\n` is no part of the word after it.
  return new RegExp(String.raw`(?=${key})(?<=(?:${EDGE}|(?<=\\[nrt]))(${before}))(?:${key})${after}${EDGE}`, "g");
}

export function compileKey(phrase: string): RegExp {
  return new RegExp(translate(partsOf(phrase)[1]));
}

/** Every spelling of a key, folded. */
export function keywordsOf(key: string): string[] {
  const tokens = foldText(key).match(/[^()|?\\]+(?!\?)|\\.|[^]/g)!;
  let next = 0;

  function alternatives(): string[] {
    const finished: string[] = [];
    let current = [""];
    for (let token = tokens[next++]; token !== undefined && token !== ")"; token = tokens[next++]) {
      if (token === "|") {
        finished.push(...current);
        current = [""];
        continue;
      }
      const endings = token === "(" ? alternatives() : [token[0] === "\\" ? token[1] : token];
      if (tokens[next] === "?" && ++next) endings.push("");
      current = current.flatMap((start) => endings.map((ending) => start + ending));
    }
    return finished.concat(current);
  }
  return alternatives();
}
