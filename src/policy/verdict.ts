// The one place that decides what blocks, and what the exit status is.

import type { Code, Finding } from "../detect/finding.ts";

/** All that the verdict needs to know of a finding. */
export type Judged = Pick<Finding, "code" | "severity">;

/** What blocks `check` and is repaired by `fix`, unless the policy or an option says otherwise. */
export const BLOCKING_BY_DEFAULT: readonly Code[] = ["hidden-characters", "deceptive-text"];

export const CLEAN = 0;
export const BLOCKED = 1;
export const FAILED = 2;

const GUESS_HIDES_FINDINGS =
  "the input looks like a diff, and the rows or messages that a diff leaves out would fail the check; " +
  "pass --input diff or --input text";

/** Text addressed to an AI is always a warning, so asking to fail on it makes its warnings block. */
export function blocks({ code, severity }: Judged, failOn: readonly Code[]): boolean {
  return failOn.includes(code) && (severity === "error" || code === "ai-addressed-text");
}

/** Each list adds to those before it, unless it holds `none`, which clears them. */
export function resolveFailOn(...lists: (readonly (Code | "none")[])[]): Code[] {
  const start = lists.findLastIndex((list) => list.includes("none"));
  return [...new Set(lists.slice(Math.max(0, start)).flat())].filter((code) => code !== "none");
}

/** The verdict on one run of a command. */
export class Verdict {
  readonly #failOn: readonly Code[];
  #isBlocked = false;
  #hasFailed = false;
  #guessHidesBlock = false;

  constructor(failOn: readonly Code[]) {
    this.#failOn = failOn;
  }

  /** Whether any finding can change the exit status. */
  get isGate(): boolean {
    return this.#failOn.length > 0;
  }

  get isBlocked(): boolean {
    return this.#isBlocked;
  }

  blocks(finding: Judged): boolean {
    return blocks(finding, this.#failOn);
  }

  add(finding: Judged): void {
    this.#isBlocked ||= this.blocks(finding);
  }

  /** For a finding in a row that does not count only because the input was guessed to be a diff. */
  addOmitted(finding: Judged): void {
    this.#guessHidesBlock ||= this.blocks(finding);
  }

  /** Some input could not be read, so the run is not clean whatever else happens. */
  fail(): void {
    this.#hasFailed = true;
  }

  /** The error to print at the end, if the run would pass only because of a guess. */
  get doubt(): string | undefined {
    return this.#guessHidesBlock && !this.#isBlocked ? GUESS_HIDES_FINDINGS : undefined;
  }

  get status(): number {
    if (this.#hasFailed || this.doubt !== undefined) return FAILED;
    return this.#isBlocked ? BLOCKED : CLEAN;
  }
}
