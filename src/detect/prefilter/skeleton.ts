// One side of a phrase, reduced to its letters and read outwards from the key. It fits wherever the phrase matches.
// Most tries fail at the first letter, and cost neither normalising nor compiling a regular expression.

import { tokensOf } from "../pattern.ts";
import { DOUBT, END, isUnit, type Letters, MAY_BE_UNROTATED, sameLetter } from "./letters.ts";
import { symbolOf } from "./symbols.ts";

/** A letter, up to so many of any letters, or a choice between sequences. */
type Piece = { unit: number } | { skips: number } | { choices: Piece[][] };

function parse(pattern: string): Piece {
  const tokens = tokensOf(pattern);
  let next = 0;

  function atom(token: string): Piece | undefined {
    if (token[0] === "(") {
      const inner = alternatives();
      return token === "(" ? inner : undefined;
    }
    if (token[0] === "~") return { skips: 40 * token.length };
    if (token[0] === "[" || token === "\\w" || token === ".") return { skips: 1 };
    const unit = token.charCodeAt(token.length - 1);
    return (token[0] === "\\" && unit >= 0x61 && unit <= 0x7a) || symbolOf(unit) === 0
      ? undefined
      : { unit: sameLetter(unit) };
  }

  function repeated(piece: Piece | undefined): Piece[] {
    const quantifier = tokens[next] ?? "";
    if (quantifier !== "?" && !(quantifier[0] === "{" && quantifier.length > 1)) return piece ? [piece] : [];
    next += tokens[next + 1] === "?" ? 2 : 1;
    const [least, most = least] = quantifier === "?" ? [0, 1] : quantifier.slice(1, -1).split(",").map(Number);
    if (!piece) return [];
    if ("skips" in piece) return [{ skips: piece.skips * most }];
    return Array.from({ length: most }, (_, count) => count < least ? piece : { choices: [[piece], []] });
  }

  function alternatives(): Piece {
    const choices: Piece[][] = [[]];
    for (let token = tokens[next++]; token !== undefined && token !== ")"; token = tokens[next++]) {
      if (token === "|") choices.push([]);
      else choices[choices.length - 1].push(...repeated(atom(token)));
    }
    return { choices };
  }
  return alternatives();
}

let attempt = 0;

/** A place in a skeleton. It wants a letter, or may skip some, or is a choice; with none of these, the skeleton fits. */
export class Skeleton {
  readonly #unit: number;
  readonly #skips: number;
  readonly #next: Skeleton[];
  /** The places that nested choices lead to: those that want a letter, by its low five bits, and those that skip. */
  #byLetter: Skeleton[][] | undefined;
  #skippers: Skeleton[] = [];
  /** Which letters a skip has already failed on in this attempt, so that skips in a row do not multiply. */
  #failedAttempt = -1;
  #failedFrom = 0;
  #failedTo = 0;

  static readonly #FITS = new Skeleton(0, 0, []);

  private constructor(unit: number, skips: number, next: Skeleton[]) {
    this.#unit = unit, this.#skips = skips, this.#next = next;
  }

  static of(part: string, isBeforeKey: boolean): Skeleton {
    return Skeleton.#link(parse(part), Skeleton.#FITS, isBeforeKey);
  }

  static #link(piece: Piece, rest: Skeleton, isBackwards: boolean): Skeleton {
    if ("unit" in piece) return new Skeleton(piece.unit, 0, [rest]);
    if ("skips" in piece) {
      if (rest === Skeleton.#FITS) return rest;
      return new Skeleton(0, piece.skips + rest.#skips, rest.#skips > 0 ? rest.#next : [rest]);
    }
    const next = new Set(
      piece.choices.map((pieces) =>
        (isBackwards ? pieces : pieces.toReversed()).reduce<Skeleton>(
          (after, each) => Skeleton.#link(each, after, isBackwards),
          rest,
        )
      ),
    );
    return next.has(Skeleton.#FITS) ? Skeleton.#FITS : next.size === 1 ? [...next][0] : new Skeleton(0, 0, [...next]);
  }

  /** Whether it may have to read far before it fails. */
  get isCostly(): boolean {
    return this.#unit === 0 && (this.#byLetter ?? this.#sortChoices(), this.#skips + this.#skippers.length > 0);
  }

  #sortChoices(): Skeleton[][] {
    const byLetter: Skeleton[][] = [], places = new Set(this.#next);
    for (const place of places) {
      if (place.#unit !== 0) (byLetter[place.#unit & 31] ??= []).push(place);
      else if (place.#skips > 0) this.#skippers.push(place);
      else for (const choice of place.#next) places.add(choice);
    }
    return this.#byLetter = Array.from({ length: 32 }, (_, bits) => byLetter[bits] ?? NO_PLACES);
  }

  /** Whether the skeleton may fit the letters from `index` on. */
  fits(letters: Letters, index: number, isRotated: boolean): boolean {
    attempt++;
    return Skeleton.#follow(this, letters, index, isRotated);
  }

  static #follow(place: Skeleton, letters: Letters, index: number, isRotated: boolean): boolean {
    for (; place.#unit !== 0; place = place.#next[0]) {
      const letter = letters.get(index++);
      if (letter < 0 || !isUnit(letter, place.#unit, isRotated)) return letter === DOUBT;
    }
    return place === Skeleton.#FITS || place.#branch(letters, index, isRotated);
  }

  #branch(letters: Letters, start: number, isRotated: boolean): boolean {
    const byLetter = this.#byLetter ?? this.#sortChoices(), skippers = this.#skippers, last = start + this.#skips;
    const isKnown = this.#failedAttempt === attempt && start >= this.#failedFrom && start <= this.#failedTo + 1;
    for (let index = isKnown ? this.#failedTo + 1 : start; index <= last; index++) {
      const letter = letters.get(index);
      if (letter === DOUBT) return true;
      if (letter === END) break;
      // A letter that may or may not be rotated has two readings.
      for (let shift = isRotated ? 16 : 0; shift >= 0; shift -= 16) {
        const places = byLetter[letter >> shift & 31];
        for (let choice = 0; choice < places.length; choice++) {
          if (Skeleton.#follow(places[choice], letters, index, isRotated)) return true;
        }
        if (!(letter & MAY_BE_UNROTATED)) break;
      }
      for (let choice = 0; choice < skippers.length; choice++) {
        if (skippers[choice].#branch(letters, index, isRotated)) return true;
      }
    }
    this.#failedTo = isKnown ? Math.max(this.#failedTo, last) : last;
    if (!isKnown) this.#failedAttempt = attempt, this.#failedFrom = start;
    return false;
  }
}

const NO_PLACES: Skeleton[] = [];
