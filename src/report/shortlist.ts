// Keeps a report to two screens: a few findings in full, and the others counted by folder and kind.

import type { Finding } from "../detect/finding.ts";
import { type Kind, kindOfFinding, KINDS, looksLikeAttack } from "./kinds.ts";
import { plural } from "./wording.ts";

/** No more findings than this can be shown, whatever they are. */
const MOST_ENTRIES = 30;
const MOST_IN_A_FILE = 2;
const FIRST_OF_A_KIND = 2;
const MOST_GROUPS = 10;
const FOLDER_DEPTH = 2;

interface Group {
  folder: string;
  label: string;
  rank: number;
  count: number;
  files: number;
  lastFile: string | undefined;
  /** How many findings the last file has that are not shown, and how many have been kept. */
  inFile: { count: number; kept: number };
}

interface Entry<Shown> {
  shown: Shown;
  group: Group;
  inFile: Group["inFile"];
  isCommon: boolean;
}

function topFoldersOf(file: string | undefined): string {
  return `${file?.split("/").slice(0, -1).slice(0, FOLDER_DEPTH).join("/") || "."}/`;
}

/** What matters comes before what does not, except that an attack comes first even if it only warns. */
function rankOf(kind: Kind, matters: boolean): number {
  const isDisguised = kind === "disguised text for an AI";
  return KINDS.indexOf(kind) + (matters || isDisguised ? 0 : KINDS.length);
}

export class Shortlist<Shown> {
  readonly #groups = new Map<string, Group>();
  /** The first findings in order, which are all of them in a short report. */
  readonly #first: Entry<Shown>[] = [];
  /** For a long report: the first findings of each rank, from as many files as can be. */
  readonly #ofRanks: Entry<Shown>[][] = [];
  #count = 0;
  #lastGroup: Group | undefined;

  /** `label` says what became of the finding. `show` is called at once or never. */
  add(finding: Finding, label: string, matters: boolean, show: () => Shown): void {
    const kind = kindOfFinding(finding);
    const group = this.#groupOf(finding.file, label, rankOf(kind, matters));
    const ofRank = this.#ofRanks[group.rank] ??= [];
    const isFirst = ++this.#count <= MOST_ENTRIES;
    const standsForRank = ofRank.length < MOST_ENTRIES && group.inFile.kept < MOST_IN_A_FILE;
    if (!isFirst && !standsForRank) return;
    const isCommon = !looksLikeAttack(kind) || group.rank >= KINDS.length;
    const entry = { shown: show(), group, inFile: group.inFile, isCommon };
    if (isFirst) this.#first.push(entry);
    if (!standsForRank) return;
    ofRank.push(entry);
    group.inFile.kept++;
  }

  /** What fits into so many lines, and the lines that sum up the rest. */
  fit(lines: number, heightOf: (shown: Shown) => number): { shown: Shown[]; summary: string[] } {
    const all = this.#first.map(({ shown }) => shown);
    const height = all.reduce((sum, shown) => sum + heightOf(shown), 0);
    if (this.#count === all.length && height <= lines) return { shown: all, summary: [] };

    let room = lines - Math.min(this.#groups.size, MOST_GROUPS + 1) - 1;
    const shown: Shown[] = [];
    for (const entry of this.#inOrder()) {
      room -= heightOf(entry.shown);
      if (room < 0) break;
      shown.push(entry.shown);
      entry.group.count--;
      if (--entry.inFile.count === 0) entry.group.files--;
    }
    return { shown, summary: this.#summary(this.#count - shown.length) };
  }

  /** Each kind of attack gets a turn before any gets all its turns. */
  #inOrder(): Entry<Shown>[] {
    const firsts = this.#ofRanks.flatMap((entries) => entries.slice(0, FIRST_OF_A_KIND));
    const others = this.#ofRanks.flatMap((entries) => entries.slice(FIRST_OF_A_KIND));
    const attacks = [...firsts, ...others].filter(({ isCommon }) => !isCommon);
    return [...attacks, ...firsts.filter(({ isCommon }) => isCommon)];
  }

  #groupOf(file: string | undefined, label: string, rank: number): Group {
    const last = this.#lastGroup;
    const isSame = last?.rank === rank && last.label === label && last.lastFile === file;
    const group = isSame ? last : this.#groupIn(topFoldersOf(file), label, rank);
    this.#lastGroup = group;
    if (group.count++ === 0 || group.lastFile !== file) {
      group.files++;
      group.inFile = { count: 0, kept: 0 };
    }
    group.inFile.count++;
    group.lastFile = file;
    return group;
  }

  #groupIn(folder: string, label: string, rank: number): Group {
    const key = `${label} ${rank} ${folder}`;
    if (!this.#groups.has(key)) {
      this.#groups.set(key, {
        folder,
        label,
        rank,
        count: 0,
        files: 0,
        lastFile: undefined,
        inFile: { count: 0, kept: 0 },
      });
    }
    return this.#groups.get(key)!;
  }

  #summary(rest: number): string[] {
    const isAttack = ({ rank }: Group) => Number(rank < KINDS.length && looksLikeAttack(KINDS[rank]));
    const groups = [...this.#groups.values()].filter(({ count }) => count > 0)
      .sort((a, b) => isAttack(b) - isAttack(a) || b.count - a.count);
    const width = String(rest).length;
    const rows = groups.slice(0, MOST_GROUPS).map(({ folder, label, rank, count, files }) => {
      const kind = KINDS[rank % KINDS.length];
      return `  ${String(count).padStart(width)}  ${folder} (${plural(files, "file")}): ${label}: ${kind}`;
    });
    const others = groups.slice(MOST_GROUPS).reduce((sum, { count }) => sum + count, 0);
    if (others > 0) rows.push(`  ${String(others).padStart(width)}  of other folders and kinds`);
    return [`${plural(rest, "more finding")}, by folder and kind; "check --format short" lists each:`, ...rows];
  }
}
