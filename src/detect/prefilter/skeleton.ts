// One side of a phrase, reduced to its letters and read outwards from the key. It fits wherever the phrase matches.
// Most tries fail at the first letter, and cost neither normalising nor compiling a regular expression.

import { SKIP, tokensOf } from "../phrases/pattern.ts";
import { DOUBT, END, isUnit, type Letters, MAY_BE_UNROTATED, sameLetter } from "./letters.ts";
import { symbolOf } from "./symbols.ts";

/** A letter, up to so many of any letters, or a choice between sequences. */
type Piece = number | { skips: number } | { choices: Piece[][] };

/** With `isBackwards`, each sequence is turned round. */
function parse(pattern: string, isBackwards: boolean): Piece {
  const tokens = tokensOf(pattern);
  let next = 0;

  function atom(token: string): Piece | undefined {
    if (token[0] === "(") {
      const inner = alternatives();
      return token === "(" ? inner : undefined;
    }
    if (token[0] === "~") return { skips: SKIP * token.length };
    if (token[0] === "[" || token === "\\w" || token === ".") return { skips: 1 };
    const unit = token.charCodeAt(token.length - 1);
    return (token[0] === "\\" && unit >= 0x61 && unit <= 0x7a) || symbolOf(unit) === 0 ? undefined : sameLetter(unit);
  }

  function repeated(piece: Piece | undefined): Piece[] {
    const quantifier = tokens[next] ?? "";
    if (quantifier !== "?" && !(quantifier[0] === "{" && quantifier.length > 1)) return piece ? [piece] : [];
    next += tokens[next + 1] === "?" ? 2 : 1;
    const [least, most = least] = quantifier === "?" ? [0, 1] : quantifier.slice(1, -1).split(",").map(Number);
    if (!piece) return [];
    if (typeof piece === "object" && "skips" in piece) return [{ skips: piece.skips * most }];
    return Array.from({ length: most }, (_, count) => count < least ? piece : { choices: [[piece], []] });
  }

  function alternatives(): Piece {
    const choices: Piece[][] = [[]];
    for (let token = tokens[next++]; token !== undefined && token !== ")"; token = tokens[next++]) {
      if (token === "|") choices.push([]);
      else choices[choices.length - 1].push(...repeated(atom(token)));
    }
    return { choices: isBackwards ? choices.map((pieces) => pieces.reverse()) : choices };
  }
  return alternatives();
}

const NO_PLACES: Skeleton[] = [];
let attempt = 0;

/** A place in a skeleton, before one piece of a sequence. Most are never reached, so each is made when it first is. */
export class Skeleton {
  readonly #pieces: Piece[];
  readonly #index: number;
  /** What follows the sequence. */
  readonly #rest: Skeleton | undefined;
  readonly #unit: number;
  readonly #skips: number;
  #next: Skeleton | undefined;
  #options: (Skeleton | undefined)[] | undefined;
  /** The places that nested choices lead to: those that want a letter, by its low five bits, and those that skip. */
  #byLetter: Skeleton[][] | undefined;
  #skippers: Skeleton[] = NO_PLACES;
  #mayEnd = false;
  /** Which letters a skip has already failed on in this attempt, so that skips in a row do not multiply. */
  #failedAttempt = -1;
  #failedFrom = 0;
  #failedTo = 0;

  private constructor(pieces: Piece[], index: number, rest: Skeleton | undefined) {
    const piece = pieces[index];
    this.#pieces = pieces, this.#index = index, this.#rest = rest;
    this.#unit = typeof piece === "number" ? piece : 0;
    this.#skips = typeof piece === "object" && "skips" in piece ? piece.skips : 0;
  }

  static of(part: string, isBeforeKey: boolean): Skeleton {
    return new Skeleton([parse(part, isBeforeKey)], 0, undefined);
  }

  /** `undefined` at the skeleton's end. */
  #after(): Skeleton | undefined {
    return this.#next ??= this.#index + 1 < this.#pieces.length
      ? new Skeleton(this.#pieces, this.#index + 1, this.#rest)
      : this.#rest;
  }

  #choices(): (Skeleton | undefined)[] {
    const piece = this.#pieces[this.#index], after = this.#after();
    return this.#options ??= typeof piece === "object" && "choices" in piece
      ? piece.choices.map((pieces) => pieces.length > 0 ? new Skeleton(pieces, 0, after) : after)
      : [after];
  }

  /** Whether it may have to read far before it fails. */
  get isCostly(): boolean {
    if (!this.#byLetter) this.#sortChoices();
    return this.#skippers.length > 0;
  }

  #sortChoices(): Skeleton[][] {
    const byLetter = new Array<Skeleton[]>(32).fill(NO_PLACES), places = new Set(this.#choices());
    for (const place of places) {
      if (!place) this.#mayEnd = true;
      else if (place.#unit !== 0) byLetter[place.#unit & 31] = [...byLetter[place.#unit & 31], place];
      else if (place.#skips > 0) this.#skippers = [...this.#skippers, place];
      else for (const choice of place.#choices()) places.add(choice);
    }
    return this.#byLetter = byLetter;
  }

  /** Whether the skeleton may fit the letters from `index` on. */
  fits(letters: Letters, index: number, isRotated: boolean): boolean {
    attempt++;
    return Skeleton.#follow(this, letters, index, isRotated);
  }

  static #follow(place: Skeleton | undefined, letters: Letters, index: number, isRotated: boolean): boolean {
    for (; place && place.#unit !== 0; place = place.#after()) {
      const letter = letters.get(index++);
      if (letter < 0 || !isUnit(letter, place.#unit, isRotated)) return letter === DOUBT;
    }
    return !place || place.#branch(letters, index, isRotated);
  }

  #branch(letters: Letters, start: number, isRotated: boolean): boolean {
    const byLetter = this.#byLetter ?? this.#sortChoices(), skippers = this.#skippers, last = start + this.#skips;
    if (this.#mayEnd) return true;
    const isKnown = this.#failedAttempt === attempt && start >= this.#failedFrom && start <= this.#failedTo + 1;
    for (let index = isKnown ? this.#failedTo + 1 : start; index <= last; index++) {
      const letter = letters.get(index);
      if (letter === DOUBT) return true;
      // A letter that may or may not be rotated has two readings.
      for (let shift = isRotated ? 16 : 0; shift >= 0 && letter !== END; shift -= 16) {
        const places = byLetter[letter >> shift & 31];
        for (let choice = 0; choice < places.length; choice++) {
          if (Skeleton.#follow(places[choice], letters, index, isRotated)) return true;
        }
        if (!(letter & MAY_BE_UNROTATED)) break;
      }
      for (let choice = 0; choice < skippers.length; choice++) {
        if (skippers[choice].#branch(letters, index, isRotated)) return true;
      }
      if (letter === END) break;
    }
    this.#failedTo = isKnown ? Math.max(this.#failedTo, last) : last;
    if (!isKnown) this.#failedAttempt = attempt, this.#failedFrom = start;
    return false;
  }
}
