// Sequences in which a hidden character belongs: emoji, and a character with its variation selector.

import { RGI_EMOJI, UNQUALIFIED_EMOJI, VARIATION_PAIRS } from "./generated/sequences.ts";

interface Node {
  next?: Map<number, Node>;
  /** Set where a sequence ends. */
  set?: "rgi" | "other";
}

/** The most code points that one sequence has. */
export const LONGEST_SEQUENCE = 10;

let root: Node | undefined;

function unpack(): Node {
  const trie: Node = {};
  for (const [packed, set] of [[VARIATION_PAIRS, "other"], [UNQUALIFIED_EMOJI, "other"], [RGI_EMOJI, "rgi"]] as const) {
    const path = [trie];
    for (const row of packed.split(" ")) {
      const [shared, ...rest] = row.split(".").map((number) => parseInt(number, 36));
      path.length = shared + 1;
      for (const codePoint of rest) {
        const next = path[path.length - 1].next ??= new Map();
        if (!next.has(codePoint)) next.set(codePoint, {});
        path.push(next.get(codePoint));
      }
      path[path.length - 1].set = set;
    }
  }
  return trie;
}

/** Whether the hidden character at `index` is part of a sequence. With `rgiOnly`, of an RGI emoji. */
export function isInSequence(codePoints: readonly number[], index: number, rgiOnly: boolean): boolean {
  root ??= unpack();
  for (let start = index - 1; start >= 0 && start > index - LONGEST_SEQUENCE; start--) {
    let node: Node | undefined = root;
    for (let at = start; at < codePoints.length && (node = node.next?.get(codePoints[at])); at++) {
      if (at >= index && (node.set === "rgi" || (node.set && !rgiOnly))) return true;
    }
  }
  return false;
}
