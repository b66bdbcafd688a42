// The header rows of one file in a diff, and the name that they add up to.

import { NO_FILE, pathOfGitRow, splitLabel, unquote } from "./names.ts";
import { GIT_START } from "./row_patterns.ts";

const GIT_HEADER_FORMS = [
  String.raw`index [\da-f,.]+(?: \d+)?`,
  String.raw`(?:old|new|new file) mode \d+`,
  String.raw`deleted file mode [\d,]+`,
  String.raw`mode [\d,.]+`,
  String.raw`(?:dis)?similarity index \d+%`,
  String.raw`(?:rename|copy) (?:from|to) .*`,
];
const GIT_HEADER = new RegExp(`^(?:${GIT_HEADER_FORMS.join("|")})$`, "s");
const SVN_HEADER = /^(?:={20,}|svn:mime-type = .*)$/;
/** GNU diff dates an absent file to the epoch, in local time. */
const EPOCH = /^(?:1970-01-01|1969-12-31) \d\d:\d\d:00(?:\.0+)? |^\(nonexistent\)$/;

export class DiffSection {
  /** Whether a `---` and `+++` pair can still belong to this section. */
  acceptsLabels = true;
  isDeleted = false;
  /** The `diff` or `Index:` row. */
  readonly #opening: string;
  #renamedTo: string | undefined;
  #label: string | undefined;

  constructor(opening = "") {
    this.#opening = opening;
  }

  get isGit(): boolean {
    return GIT_START.test(this.#opening);
  }

  /** Takes the row if it is one of the section's extra headers. */
  takeHeader(row: string): boolean {
    if (!this.acceptsLabels || !(this.isGit ? GIT_HEADER : SVN_HEADER).test(row)) return false;
    if (row.startsWith("deleted")) this.isDeleted = true;
    if (/^(?:rename|copy) to /.test(row)) this.#renamedTo = unquote(row.slice(row.indexOf(" to ") + 4));
    return true;
  }

  /** Takes what follows `--- ` and `+++ `. */
  takeLabels(oldLabel: string, newLabel: string): void {
    const old = splitLabel(oldLabel);
    const { name, date } = splitLabel(newLabel);
    this.acceptsLabels = false;
    this.isDeleted ||= name === NO_FILE || EPOCH.test(date);
    if (name === NO_FILE) return;
    // GNU diff adds no prefix. Mercurial does, and so does a git patch that has lost its first rows.
    const isMercurial = /^diff -r [\da-f]{12}/.test(this.#opening);
    const isBare = this.#opening === "" && date === "" && (old.name.startsWith("a/") || old.name === NO_FILE);
    this.#label = (isMercurial || isBare) && name.startsWith("b/") ? name.slice(2) : name;
  }

  /** The new side's path, if the headers give one. */
  get name(): string | undefined {
    const [, kind, rest] = /^(diff --git|diff --cc|diff --combined|Index:) (.*)$/s.exec(this.#opening) ?? [];
    if (kind === "diff --git") return this.#renamedTo ?? pathOfGitRow(rest, this.#label);
    if (kind === "Index:") return this.#label ?? rest;
    return kind === undefined ? this.#label : unquote(rest);
  }
}
