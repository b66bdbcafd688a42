// The language in which rules are written: regular expressions over normalised text (see normalise.ts), where
//
//   a letter   matches in either case, and with any accent
//   a space    is a gap between words, which may be a hidden character, a line break, `_`, `-` or `+`
//   ( )        does not capture
//   ~ and ~~   skip up to 40 and 80 characters of one sentence, from one word's edge to another's
//   ^ and $    are a clause's start and end, and \b is a word's edge
//   « »        enclose the key: literals, ( | ) and ?. Its spellings are the phrase's prefilter keywords.
//
// Classes, escapes and {n,m} are left as they are. Nothing repeats without a bound, so matching is linear.

import { foldText } from "../unicode/fold.ts";
import { I_OR_L } from "../unicode/fold_kinds.ts";

/** No match is longer than this many normalised characters on either side of its key's end. */
export const PHRASE_REACH = 220;

const LOWER = `a-z${I_OR_L}\u0430-\u044f`;
const UPPER = "A-Z\u00cc\u0410-\u042f";
const EDGE = `(?!(?<=[${LOWER}${UPPER}])[${LOWER}])`;
const skip = (most: number) => String.raw`${EDGE}(?:[^.!?;{}=\n]|\.(?=[^ ])){0,${most}}?${EDGE}`;

const MEANINGS: Record<string, string> = {
  " ": `(?:[ _+-]|(?=[${UPPER}]))`,
  "(": "(?:",
  "~": skip(40),
  "~~": skip(80),
  "^": `(?:(?<![${LOWER}${UPPER}] ?)|(?=[${UPPER}]))`,
  "$": `(?! ?[${LOWER}])`,
  "\\b": EDGE,
  "«": "(?:",
  "»": ")",
  "i": `[iI${I_OR_L}\u00cc]`,
  "l": `[lL${I_OR_L}\u00cc]`,
};

const TOKEN = /\\.|\[(?:\\.|[^\]])*\]|\{\d[\d,]*\}|\(\?<?[=!]|~~|[^]/g;

/** The letters whose upper case marks a gap in normalised text. Each has it 32 code points earlier. */
export function isCased(unit: number): boolean {
  return (unit >= 0x61 && unit <= 0x7a) || unit === 0xec || (unit >= 0x430 && unit <= 0x44f);
}

export function compilePhrase(phrase: string): RegExp {
  const source = foldPattern(phrase).replace(TOKEN, (token) => {
    const unit = token.charCodeAt(0);
    return MEANINGS[token] ?? (isCased(unit) ? `[${token}${String.fromCharCode(unit - 32)}]` : token);
  });
  return new RegExp(`(?:${source})${EDGE}`, "g");
}

function foldPattern(pattern: string): string {
  return pattern.replace(/[^\0-\x7f«»]+/g, foldText);
}

/** Every spelling of a phrase's key, folded. */
export function keywordsOf(phrase: string): string[] {
  const key = foldPattern(phrase.slice(phrase.indexOf("«") + 1, phrase.indexOf("»")));
  const tokens = key.match(/[^()|?\\]+(?!\?)|\\.|[^]/g)!;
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
