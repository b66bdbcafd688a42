// What `check` tells people to do about a finding. It plans as `fix` does, but from the finding's line alone.

import type { Excerpt } from "../detect/excerpt.ts";
import type { FileKind } from "../detect/hidden/file_kinds.ts";
import type { Finding } from "../detect/finding.ts";
import { languageOf } from "../input/languages.ts";
import type { Advice } from "../report/reporter.ts";
import { acts, fromNotation } from "../unicode/hidden.ts";
import { adviceByHand } from "./by_hand.ts";
import { guessContext, isKnown, mayBeInLongLiteral } from "./context.ts";
import { escapeIn } from "./escapes.ts";
import { planFor } from "./plan.ts";
import { contextAt, isProse } from "./regions.ts";

export function adviceOn(finding: Finding, excerpt: Excerpt, kind: FileKind): Advice {
  const byHand = adviceByHand(finding);
  if (byHand) return { help: byHand };
  if (finding.rule === "odd-space") return { help: "write a plain space", isFixable: true };
  const named = languageOf(finding.file ?? "");
  const language = isKnown(named) ? named : undefined;
  const context = language
    ? guessContext(excerpt.before, language)
    : contextAt(isProse(kind) ? { kind: "prose" } : undefined, excerpt.before, false, kind);
  const plan = planFor(excerpt, context, language);
  if (plan.action === "leave") return { help: plan.advice };

  const codePoints = finding.characters!.map(fromNotation);
  const isSure = context.kind === "prose" || !mayBeInLongLiteral(excerpt.earlierLines?.() ?? "", language);
  if (plan.action === "remove") return { help: "remove it", isFixable: isSure && !codePoints.some(acts) };
  const escape = escapeIn(language, context.opener!, codePoints[0]);
  return { help: `remove it, or write it as an escape, such as ${escape}`, isFixable: isSure };
}
