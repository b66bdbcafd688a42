// Repairs one file: each run that blocks is removed, written as an escape, or left with advice.

import type { FileKind } from "../detect/hidden/file_kinds.ts";
import type { Finding } from "../detect/finding.ts";
import { type Language, languageOf } from "../input/languages.ts";
import { acts, fromNotation } from "../unicode/hidden.ts";
import { adviceByHand } from "./by_hand.ts";
import { type Context, isKnown, type Region } from "./context.ts";
import { doubtfulStretches } from "./doubts.ts";
import { editableText, encodeLike, NOT_EDITED } from "./editable.ts";
import { applyEdits, type Edit, harmlessEdits } from "./edits.ts";
import { type Plan, planFor, planForSpace, type Site } from "./plan.ts";
import { contextAt, type Reading, readingFor } from "./regions.ts";

/** An edit can change the verdict on its neighbours, so the text is scanned again. */
const MOST_ROUNDS = 8;
/** How much of its line, on each side, a run is planned by. */
const SITE_REACH = 1000;

const CHANGES_TOKENS = "editing it would start or end a comment or a literal; reword that place by hand";

export interface Change {
  /** Its `characters` are those that were edited. */
  finding: Finding;
  action: "remove" | "escape" | "replace";
  count: number;
}

export interface Leftover {
  finding: Finding;
  advice: string;
}

export interface Repair {
  bytes: Uint8Array;
  changes: Change[];
  /** What still blocks, at its place in `bytes`. */
  leftovers: Leftover[];
}

export interface Subject {
  file: string;
  kind: FileKind;
  /** The findings to repair in a version of the file, in order. */
  findBlocking(bytes: Uint8Array): Promise<Finding[]>;
  /** Runs a tokenizer on a text of this length, and throws if that takes too long. */
  inTime(length: number, tokenize: () => Region[]): Region[];
}

interface Planned extends Edit {
  finding: Finding;
  site: Site;
  plan: Plan;
}

function siteAt(text: string, lineStart: number, start: number, end: number): Site {
  const before = text.slice(Math.max(lineStart, start - SITE_REACH), start);
  const [after] = text.slice(end, end + SITE_REACH).split(/\r?\n/, 1);
  return { before, text: text.slice(start, end), after };
}

function planEdit({ rule, severity }: Finding, site: Site, context: Context, language: Language | undefined): Plan {
  if (rule === "odd-space") return planForSpace(site, context, language, severity === "error");
  return planFor(site, context, language);
}

class Round {
  readonly changes: Change[] = [];
  readonly leftovers: Leftover[] = [];
  readonly #text: string;
  readonly #reading: Reading;
  readonly #regions: Region[];
  readonly #planned: Planned[] = [];

  constructor(text: string, reading: Reading) {
    this.#text = text;
    this.#reading = reading;
    this.#regions = reading.regionsOf(text);
  }

  plan(findings: readonly Finding[], language: Language | undefined, kind: FileKind): void {
    const { isTokenized } = this.#reading;
    const doubts = doubtfulStretches(this.#text, language);
    let line = 1;
    let lineStart = 0;
    let regionIndex = 0;
    let doubtIndex = 0;
    for (const finding of findings) {
      for (; line < (finding.line ?? 0); line++) lineStart = this.#text.indexOf("\n", lineStart) + 1;
      const start = lineStart + finding.column - 1;
      const end = lineStart + finding.endColumn - 1;
      const site = siteAt(this.#text, lineStart, start, end);
      while (this.#regions[regionIndex]?.end <= start) regionIndex++;
      const region = this.#regions[regionIndex]?.start <= start ? this.#regions[regionIndex] : undefined;

      // A finding in the name, or in a second reading of the bytes, has no place in this text.
      const isHere = finding.line === line && site.text.codePointAt(0) === fromNotation(finding.characters?.[0] ?? "");
      // A line that is too long to see from its start cannot be guessed at.
      const isGuessBlind = !isTokenized && !region && start - lineStart > SITE_REACH;
      while (doubts[doubtIndex]?.end <= start) doubtIndex++;
      const isDoubtful = doubts[doubtIndex]?.start <= start && region?.kind !== "literal";
      const context = isGuessBlind || isDoubtful
        ? { kind: "unsure" as const }
        : contextAt(region, site.before, isTokenized, kind);
      const advice = adviceByHand(finding) ?? (isHere ? undefined : NOT_EDITED);
      const known = isTokenized && isKnown(language) ? language : undefined;
      const plan: Plan = advice ? { action: "leave", advice } : planEdit(finding, site, context, known);
      const replacement = plan.action === "leave" ? site.text : plan.replacement;
      this.#planned.push({ start, end, replacement, finding, site, plan });
    }
  }

  /** Returns the edited text. */
  apply(): string {
    const wanted = this.#planned.filter(({ plan }) => plan.action === "remove" || plan.action === "escape");
    // A plain space is meant to change how the line is read.
    const spaces = this.#planned.filter(({ plan }) => plan.action === "replace");
    const { isTokenized, regionsOf } = this.#reading;
    const harmless = isTokenized ? harmlessEdits(this.#text, this.#regions, wanted, regionsOf) : wanted;
    const edits = new Set([...harmless, ...spaces].sort((a, b) => a.start - b.start));
    for (const planned of this.#planned) {
      const { finding, site, plan, replacement } = planned;
      if (plan.action === "leave") this.leftovers.push({ finding, advice: plan.advice });
      else if (!edits.has(planned)) this.leftovers.push({ finding, advice: CHANGES_TOKENS });
      else if (plan.action !== "remove") {
        this.changes.push({ finding, action: plan.action, count: [...site.text].length });
      } else {
        const characters = finding.characters!.filter((character) => !acts(fromNotation(character)));
        const count = [...site.text].length - [...replacement].length;
        this.changes.push({ finding: { ...finding, characters }, action: "remove", count });
      }
    }
    return applyEdits(this.#text, [...edits]);
  }
}

/** A repair that changes nothing. */
export function leaveAll(bytes: Uint8Array, findings: readonly Finding[], advice: string): Repair {
  const leftovers = findings.map((finding) => ({ finding, advice: adviceByHand(finding) ?? advice }));
  return { bytes, changes: [], leftovers };
}

export async function repair(original: Uint8Array, { file, kind, findBlocking, inTime }: Subject): Promise<Repair> {
  let findings = await findBlocking(original);
  let text = findings.length > 0 ? editableText(original, file) : undefined;
  if (text === undefined) return leaveAll(original, findings, NOT_EDITED);

  const language = languageOf(file, text.slice(0, SITE_REACH));
  const { isTokenized, regionsOf } = await readingFor(text, language, kind);
  const reading: Reading = { isTokenized, regionsOf: (version) => inTime(version.length, () => regionsOf(version)) };
  let bytes = original;
  let changes: Change[] = [];
  for (let count = 0; count < MOST_ROUNDS && findings.length > 0; count++) {
    const round: Round = new Round(text, reading);
    round.plan(findings, language, kind);
    text = round.apply();
    if (round.changes.length === 0) return { bytes, changes, leftovers: round.leftovers };
    changes = changes.concat(round.changes);
    bytes = encodeLike(original, text);
    findings = await findBlocking(bytes);
  }
  return { ...leaveAll(bytes, findings, "run fix again"), changes };
}
