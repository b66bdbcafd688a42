import { NAMES } from "./generated/names.ts";
import { BLANK } from "./trait_bits.ts";
import { traitsOf } from "./traits.ts";

let names: Map<number, string> | undefined;

/** Unicode's name for a character that a finding can hold. */
export function nameOf(codePoint: number): string {
  names ??= new Map(
    NAMES.split("\n").map((row) => row.split(":")).map(([point, name]) => [parseInt(point, 36), name]),
  );
  return names.get(codePoint) ?? (traitsOf(codePoint) & BLANK ? "(private use)" : "(unnamed)");
}
