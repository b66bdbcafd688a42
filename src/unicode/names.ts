import { HIDDEN_NAMES } from "./generated/names.ts";

let names: Map<number, string> | undefined;

/** Unicode's name for a hidden character. */
export function nameOf(codePoint: number): string {
  names ??= new Map(
    HIDDEN_NAMES.split("\n").map((row) => row.split(":")).map(([point, name]) => [parseInt(point, 36), name]),
  );
  return names.get(codePoint) ?? "(unnamed)";
}
