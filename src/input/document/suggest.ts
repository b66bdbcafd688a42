import { distance } from "fastest-levenshtein/esm/mod.js";

const LONGEST_COMPARED = 64;

/** `; did you mean "…"?` if one of the choices is near the word, else a list of them. */
export function suggestion(word: string, choices: readonly string[]): string {
  const distances = choices.map((choice) => distance(word.toLowerCase().slice(0, LONGEST_COMPARED), choice));
  const least = Math.min(...distances);
  if (least <= Math.max(2, word.length / 3)) return `; did you mean "${choices[distances.indexOf(least)]}"?`;
  return `; the choices are ${choices.join(", ")}`;
}
