import type { EvidenceFinding, Range } from "./record.ts";

/** Past this many findings, one that lies near the last of its rule is joined to it, which bounds a record's size. */
const MOST_SEPARATE_FINDINGS = 10_000;
const NEAR = 128;

function compare(a: EvidenceFinding, b: EvidenceFinding): number {
  if (a.start !== b.start || a.end !== b.end) return a.start - b.start || a.end - b.end;
  return Number(a.rule > b.rule) - Number(a.rule < b.rule);
}

export class FindingList {
  readonly #findings: EvidenceFinding[] = [];
  readonly #lastOfRule = new Map<string, EvidenceFinding>();

  add(rule: string, { start, end }: Range): void {
    const last = this.#findings.length >= MOST_SEPARATE_FINDINGS ? this.#lastOfRule.get(rule) : undefined;
    if (last && start >= last.start && start <= last.end + NEAR) {
      last.end = Math.max(last.end, end);
      return;
    }
    const finding = { rule, start, end };
    this.#findings.push(finding);
    this.#lastOfRule.set(rule, finding);
  }

  /** Each finding once. */
  inOrder(): EvidenceFinding[] {
    const sorted = this.#findings.sort(compare);
    return sorted.filter((finding, index) => index === 0 || compare(sorted[index - 1], finding) !== 0);
  }
}
