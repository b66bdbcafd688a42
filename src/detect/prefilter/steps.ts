// A pattern as steps over symbols, in the order of reading. Each is made when a text first reaches the one before it.

import type { Node } from "../phrases/pattern.ts";
import { symbolsOf } from "./symbols.ts";

export const AHEAD = 1;
export const BEHIND = -1;

/** A class of only digits, spaces and signs that have no symbols. */
const WITHOUT_SYMBOLS = /^(?:\\[dn]|\[(?:\\[dn]|[ !-/:;=>?@_`\d])+\])$/;

/** A symbol, a node of the pattern, or up to so many characters of any kind. */
export type Item = number | Node | { kind: "any"; most: number };

/** Reads the item at `index`. After the last item comes `next`; where there is none, the pattern fits. */
export interface Step {
  id: number;
  items: readonly Item[];
  index: number;
  next: Step | undefined;
  following: Step | undefined;
  /** For a node: the steps with which it can start. */
  ways: (Step | undefined)[] | undefined;
}

/** The most characters with symbols that a node can cover, if it asks for none in particular. */
export function freeWidth(node: Node): number | undefined {
  switch (node.kind) {
    case "character":
      return symbolsOf(node.character).length === 0 ? 0 : undefined;
    case "class":
      return WITHOUT_SYMBOLS.test(node.source) ? 0 : 1;
    case "skip":
      return node.most;
    case "anchor":
      return 0;
    case "look":
      return node.isNegated ? 0 : undefined;
    case "repeat": {
      const width = freeWidth(node.inner);
      return width && width * node.most;
    }
    case "group":
      return freeWidthOfChoices(node.choices);
  }
}

function freeWidthOfChoices(choices: readonly Node[][]): number | undefined {
  let widest = 0;
  for (const nodes of choices) {
    let total = 0;
    for (const node of nodes) {
      const width = freeWidth(node);
      if (width === undefined) return undefined;
      total += width;
    }
    widest = Math.max(widest, total);
  }
  return widest;
}

export class Steps {
  #count = 0;

  /** `side` is the way through the pattern, and `direction` the way through the symbols. */
  constructor(readonly side: number, readonly direction: number) {}

  /** The first of the steps that read these nodes and go on to `next`. */
  first(nodes: readonly Node[], next: Step | undefined): Step | undefined {
    const items: Item[] = [];
    let most = 0;
    for (const node of this.side === AHEAD ? nodes : nodes.toReversed()) {
      const width = freeWidth(node);
      most += width ?? 0;
      if (width !== undefined) continue;
      if (most > 0) items.push({ kind: "any", most });
      most = 0;
      if (node.kind === "character" && node.character !== "<") items.push(...this.#symbolsOf(node.character));
      else items.push(node);
    }
    if (most > 0 && next) items.push({ kind: "any", most });
    return items.length === 0 ? next : this.#step(items.slice(), 0, next);
  }

  after(step: Step): Step | undefined {
    const { items, index, next } = step;
    return index + 1 === items.length ? next : step.following ??= this.#step(items, index + 1, next);
  }

  waysInto(node: Node, next: Step | undefined): (Step | undefined)[] {
    if (node.kind === "group") return node.choices.map((nodes) => this.first(nodes, next));
    // Not every `<` has symbols.
    if (node.kind === "character") return [this.#step(this.#symbolsOf(node.character), 0, next), next];
    if (node.kind !== "repeat" || node.most === 0) return [next];
    const rest = node.most === 1
      ? next
      : this.#step([{ ...node, least: node.least - 1, most: node.most - 1 }], 0, next);
    const once = this.first([node.inner], rest);
    return node.least > 0 ? [once] : [once, next];
  }

  #symbolsOf(character: string): readonly number[] {
    const symbols = symbolsOf(character);
    return this.direction === AHEAD || symbols.length === 1 ? symbols : symbols.toReversed();
  }

  #step(items: readonly Item[], index: number, next: Step | undefined): Step {
    return { id: this.#count++, items, index, next, following: undefined, ways: undefined };
  }
}
