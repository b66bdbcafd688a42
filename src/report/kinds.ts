// Sorts findings into kinds, so that a long report can lead with what looks like an attack and sum up the rest.

import type { Finding } from "../detect/finding.ts";
import { isDirectional, isOverride, isPaired } from "../unicode/direction.ts";
import { ESC } from "../unicode/bytes/utf8.ts";
import { fromNotation, isControl, isTag } from "../unicode/hidden.ts";

/** The likeliest attacks come first. */
export const KINDS = [
  "hidden messages",
  "direction overrides",
  "deceptive text",
  "disguised text for an AI",
  "direction embeddings",
  "invisible characters",
  "text for an AI",
  "direction marks",
  "control characters",
  "terminal sequences",
] as const;

export type Kind = (typeof KINDS)[number];

export function kindOfFinding({ code, characters = [], decoded, via }: Finding): Kind {
  if (code === "deceptive-text") return "deceptive text";
  if (code === "ai-addressed-text") return via ? "disguised text for an AI" : "text for an AI";
  const codePoints = characters.map(fromNotation);
  if (decoded !== undefined || codePoints.some(isTag)) return "hidden messages";
  if (codePoints.some(isOverride)) return "direction overrides";
  if (codePoints.some(isPaired)) return "direction embeddings";
  if (codePoints.every(isDirectional)) return "direction marks";
  if (!codePoints.every(isControl)) return "invisible characters";
  return codePoints.includes(ESC) ? "terminal sequences" : "control characters";
}

/** Nothing honest needs these. */
export function looksLikeAttack(kind: Kind): boolean {
  return KINDS.indexOf(kind) <= KINDS.indexOf("disguised text for an AI");
}
