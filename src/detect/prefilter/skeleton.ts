// A phrase reduced to its letters. It matches wherever the phrase does, and is far cheaper to compile and to try.

import { tokensOf } from "../pattern.ts";
import { rotated } from "./keywords.ts";
import { DOUBT, END, type Letters, sameLetter } from "./letters.ts";
import { symbolOf } from "./symbols.ts";

interface Piece {
  source: string;
  /** The most letters that it can match. */
  longest: number;
}

const NOTHING: Piece = { source: "", longest: 0 };
const anyLetters = (longest: number): Piece => ({ source: `.{0,${longest}}`, longest });

function reduce(pattern: string): Piece {
  const tokens = tokensOf(pattern);
  let next = 0;

  function atom(token: string): Piece {
    if (token[0] === "(") {
      const inner = alternatives();
      return token === "(" ? { ...inner, source: `(?:${inner.source})` } : NOTHING;
    }
    if (token[0] === "~") return anyLetters(40 * token.length);
    if (token[0] === "[" || token === "\\w" || token === ".") return anyLetters(1);
    const unit = token.charCodeAt(token.length - 1);
    if (/^\\[a-z]/.test(token) || symbolOf(unit) === 0) return NOTHING;
    return { source: token[0] === "\\" || unit === 0x3c ? token : String.fromCharCode(sameLetter(unit)), longest: 1 };
  }

  function repeated(piece: Piece): Piece {
    const quantifier = /^(?:\?|\{(?:\d+,)?(\d+)\})$/.exec(tokens[next] ?? "");
    if (!quantifier) return piece;
    next += tokens[next + 1] === "?" ? 2 : 1;
    const longest = piece.longest * Number(quantifier[1] ?? 1);
    if (longest === 0) return NOTHING;
    return piece.source[0] === "." ? anyLetters(longest) : { source: piece.source + quantifier[0], longest };
  }

  function alternatives(): Piece {
    let source = "", length = 0, longest = 0;
    for (let token = tokens[next++]; token !== undefined && token !== ")"; token = tokens[next++]) {
      const piece = token === "|" ? { source: "|", longest: -length } : repeated(atom(token));
      source += piece.source;
      longest = Math.max(longest, length += piece.longest);
    }
    return { source, longest };
  }
  return alternatives();
}

/** What a phrase needs on one side of its key. */
export class Skeleton {
  readonly #pattern: RegExp;
  readonly longest: number;
  readonly #step: number;

  /** `step` is -1 for the part before the key, and 1 for the part after it. */
  constructor(part: string, step: number) {
    const { source, longest } = reduce(part);
    this.#pattern = new RegExp(step < 0 ? `(?<=${source})` : source, "y");
    this.longest = longest;
    this.#step = step;
  }

  mayMatch(side: Side): boolean {
    const letters = side.letters(this.longest);
    if (letters === undefined) return true;
    this.#pattern.lastIndex = this.#step < 0 ? letters.length : 0;
    return this.#pattern.test(letters);
  }
}

/** The letters on one side of a keyword, read as far as its phrases ask. */
export class Side {
  #text: string | undefined = "";
  #hasEnded = false;

  constructor(
    private readonly reader: Letters,
    private at: number,
    private readonly step: number,
    private readonly isRotated: boolean,
  ) {}

  /** At least `count` letters, if there are so many; `undefined` when in doubt. */
  letters(count: number): string | undefined {
    if (this.#text === undefined || this.#hasEnded || this.#text.length >= count) return this.#text;
    const units: number[] = [];
    this.reader.at = this.at;
    for (
      let unit;
      this.#text.length + units.length < count && !(this.#hasEnded = (unit = this.reader.next(this.step)) === END);
    ) {
      if (unit === DOUBT) return this.#text = undefined;
      units.push(this.isRotated && this.reader.wasAscii ? rotated(unit) : unit);
    }
    this.at = this.reader.at;
    const more = String.fromCharCode.apply(null, this.step < 0 ? units.reverse() : units);
    return this.#text = this.step < 0 ? more + this.#text : this.#text + more;
  }
}
