import type { Excerpt } from "../detect/excerpt.ts";
import type { Finding } from "../detect/finding.ts";
import { digestOf } from "./digest.ts";

/** Gives each finding of a report its own id. The line number stays out, so that the id survives when lines move. */
export function fingerprinter(): (finding: Finding, file: string, excerpt: Excerpt) => string {
  const repeats = new Map<string, number>();
  return ({ code, rule }, file, excerpt) => {
    const identity = digestOf(JSON.stringify([code, rule, file, excerpt]));
    const repeat = repeats.get(identity) ?? 0;
    repeats.set(identity, repeat + 1);
    return repeat === 0 ? identity : digestOf(`${identity} ${repeat}`);
  };
}
