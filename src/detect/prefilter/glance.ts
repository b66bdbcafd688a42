// A coarser sweep for one short line, which needs none of the rules and no table built.

import { startsLikeDiff } from "../../input/diff_rows.ts";
import { SOURCE_GRAMS } from "../generated/source_grams.ts";
import { holdsGram } from "./packed_grams.ts";
import { ASCII_SYMBOLS, extend, GRAM_MASK } from "./symbols.ts";

export const LONGEST_GLANCE = 200;

/** Whatever is no printable ASCII, or may be an escape, a comment or encoded text. */
const UNUSUAL = /[^ -~]|[%&\\]\w|&#|<!|[\w+/-]{19}|[\da-fA-Fx ,:]{17}|(?<![\w+/-])(?:[PW][A-Zy\d]|3[cC]|5[bB])/;

/** False only if the bytes can hold no finding, and are no diff. */
export function needsScan(bytes: Uint8Array): boolean {
  const line = String.fromCharCode(...bytes).replace(/\r?\n$/, "");
  if (UNUSUAL.test(line) || startsLikeDiff(line, "")) return true;
  let gram = 0;
  return bytes.some((byte) =>
    ASCII_SYMBOLS[byte] !== 0 && holdsGram(SOURCE_GRAMS, gram = extend(gram, ASCII_SYMBOLS[byte]) & GRAM_MASK)
  );
}
