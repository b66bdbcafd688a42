const PIECES_IN_A_BATCH = 4096;

/** Joins pieces in batches. Kept apart to the end, millions of small pieces would cost many times their text. */
export class TextBuilder {
  #text = "";
  readonly #pieces: string[] = [];

  add(piece: string): void {
    if (this.#pieces.push(piece) === PIECES_IN_A_BATCH) this.#text += this.#pieces.splice(0).join("");
  }

  toString(): string {
    return this.#text + this.#pieces.join("");
  }
}
