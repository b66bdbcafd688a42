// Turns a repository's findings into the narrowest policy that covers what is plainly intended.

import type { Excerpt } from "../detect/excerpt.ts";
import type { Finding } from "../detect/finding.ts";
import { isNamedAsTranslation, kindOf } from "../detect/hidden/file_kinds.ts";
import { escapeJson } from "../inert/json.ts";
import { inertLine } from "../inert/line.ts";
import { endingOf } from "../input/languages.ts";
import { globMatcher } from "../policy/policy.ts";
import { type AllowEntry, globFor } from "../policy/settings.ts";
import { BACKSPACE } from "../terminal/progress.ts";
import { CR, ESC } from "../unicode/bytes/utf8.ts";
import { isDirectionMark, isPaired } from "../unicode/direction.ts";
import { fromNotation } from "../unicode/hidden.ts";
import { isColour } from "./allow.ts";
import { kindOfFinding, looksLikeAttack } from "./kinds.ts";

/** Joiners, word breaks and the soft hyphen. */
const OF_WRITING = [0xad, 0x200b, 0x200c, 0x200d, 0x2060];
/** Beyond this many globs, one for their common folder reads better. */
const MOST_GLOBS = 4;

interface Purpose {
  reason: string;
  files: RegExp;
  allowsColours: boolean;
  allows(codePoint: number): boolean;
}

function namesPattern(endings: string, folders: string): RegExp {
  return new RegExp(`(?:${endings})$|(?:^|/)(?:${folders})/`, "i");
}

const RECORDED_OUTPUT: Purpose = {
  reason: "colours in recorded output",
  files: namesPattern(
    String.raw`\.(?:snap|snapshot|golden|ansi?|stdout|stderr|expected|out|output|log|cast|exp)`,
    "_*(?:snapshots?|fixtures?|testdata|golden|expected|baselines?)_*",
  ),
  allowsColours: true,
  allows: () => false,
};

const TRANSLATIONS: Purpose = {
  reason: "direction marks and joiners in translations",
  files: namesPattern(
    String.raw`\.(?:pot?|xlf|xliff|ftl|arb|strings|resx|srt|vtt)`,
    "i18n|l10n|_?locales?|langs?|languages|translations?",
  ),
  allowsColours: false,
  allows: (codePoint) => isDirectionMark(codePoint) || isPaired(codePoint) || OF_WRITING.includes(codePoint),
};

const VENDORED_CODE: Purpose = {
  reason: "characters in vendored or bundled code",
  files: namesPattern(
    String.raw`[.-](?:min|bundle)\.\w+(?:\.map)?`,
    "vendor|vendored|third[_-]party|node_modules|dist",
  ),
  allowsColours: true,
  // An embedding can reorder code, and these controls can draw over it.
  allows: (codePoint) => !isPaired(codePoint) && codePoint !== ESC && codePoint !== CR && codePoint !== BACKSPACE,
};

const PURPOSES = [RECORDED_OUTPUT, TRANSLATIONS, VENDORED_CODE];

/** What one file needs. */
interface Need {
  purpose: Purpose;
  colours: boolean;
  characters: Set<string>;
}

function folderOf(file: string): string {
  return file.slice(0, file.lastIndexOf("/") + 1);
}

function commonFolder(files: readonly string[]): string {
  let folder = folderOf(files[0]);
  while (!files.every((file) => file.startsWith(folder))) folder = folderOf(folder.slice(0, -1));
  return folder;
}

export class Proposal {
  /** Programs that are named as translations. The caller distrusts each that has a finding outside its strings. */
  readonly translatedCode: Map<string, Finding[]> = new Map();
  readonly #needs = new Map<string, Need>();
  /** No entry may cover a file that has one of these findings, as it could allow that too. */
  readonly #suspects = new Set<string>();

  /** No character is to be allowed in this file. */
  distrust(path: string): void {
    this.#suspects.add(path);
  }

  /** Takes a finding that blocks, with its file's path from the policy's root. */
  add(finding: Finding, path: string, excerpt: () => Excerpt): void {
    if (finding.code !== "hidden-characters") return;
    if (looksLikeAttack(kindOfFinding(finding)) || inertLine(path) !== path) return this.distrust(path);
    const purposes = PURPOSES.filter(({ files }) => files.test(path));
    const isOnlyColour = purposes.some(({ allowsColours }) => allowsColours) && isColour(excerpt());
    const purpose = purposes.find(({ allowsColours, allows }) =>
      isOnlyColour ? allowsColours : finding.characters!.map(fromNotation).every(allows)
    );
    if (!purpose) return;
    if (purpose === TRANSLATIONS && kindOf(path) === "code") {
      // A folder called `lang` may hold a compiler.
      if (!isNamedAsTranslation(path)) return this.distrust(path);
      if (!this.translatedCode.has(path)) this.translatedCode.set(path, []);
      this.translatedCode.get(path)!.push(finding);
    }
    if (!this.#needs.has(path)) this.#needs.set(path, { purpose, colours: false, characters: new Set() });
    const need = this.#needs.get(path)!;
    if (isOnlyColour) need.colours = true;
    else for (const character of finding.characters!) need.characters.add(character);
  }

  /** Files that need the same share an entry. All translations do, as any of them may need any mark next. */
  entries(): AllowEntry[] {
    const needs = [...this.#needs].filter(([path, { characters }]) =>
      characters.size === 0 || !this.#suspects.has(path)
    );
    const keyOf = ({ purpose, colours, characters }: Need) =>
      purpose === TRANSLATIONS ? purpose.reason : `${purpose.reason} ${colours} ${[...characters].sort()}`;
    return [...Map.groupBy(needs, ([, need]) => keyOf(need)).values()].map((members) => {
      const characters = [...new Set(members.flatMap(([, need]) => [...need.characters]))].sort();
      const [[, { purpose }]] = members;
      const files = members.map(([path]) => path);
      const colours = members.some(([, need]) => need.colours);
      return {
        paths: this.#globsFor(files, purpose, characters.length > 0),
        colours,
        characters,
        reason: purpose.reason,
      };
    });
  }

  #globsFor(files: string[], purpose: Purpose, allowsCharacters: boolean): string[] {
    const coversSuspect = (glob: string) => allowsCharacters && [...this.#suspects].some(globMatcher([glob]));
    const widened = (members: string[], middle: string) => {
      const ending = endingOf(members[0].slice(folderOf(members[0]).length));
      const folder = commonFolder(members);
      const glob = `${globFor(folder)}${middle}*.${globFor(ending)}`;
      // The glob must not reach files that have no such purpose.
      const isSafe = ending !== "" && purpose.files.test(`${folder}a.${ending}`) && !coversSuspect(glob);
      const reachesCode = purpose === TRANSLATIONS && members.some((file) => this.translatedCode.has(file));
      return members.length > 1 && isSafe && !reachesCode ? [glob] : undefined;
    };
    return [...Map.groupBy(files, endingOf).values()].flatMap((ofEnding) => {
      const globs = [...Map.groupBy(ofEnding, folderOf).values()]
        .flatMap((members) => widened(members, "") ?? members.map(globFor));
      return globs.length > MOST_GLOBS && widened(ofEnding, "**/") || globs;
    });
  }
}

/** Three characters or more in a row become a range. */
function inRanges(characters: readonly string[]): string[] {
  const rows: string[][] = [];
  for (const character of characters) {
    const row = rows.at(-1);
    if (row && fromNotation(row.at(-1)!) + 1 === fromNotation(character)) row.push(character);
    else rows.push([character]);
  }
  return rows.flatMap((row) => row.length > 2 ? `${row[0]}-${row.at(-1)}` : row);
}

export function policyText(entries: readonly AllowEntry[]): string {
  const lines = ['# Written by "quorum-inert init". Read each entry before you commit it.'];
  lines.push(entries.length === 0 ? "allow: []" : "allow:");
  for (const { paths = [], colours, characters = [], reason } of entries) {
    lines.push(`  - reason: ${reason}`, "    paths:");
    for (const glob of paths) lines.push(`      - ${escapeJson(JSON.stringify(glob))}`);
    if (colours) lines.push("    colours: true");
    if (characters.length > 0) lines.push(`    characters: [${inRanges(characters).join(", ")}]`);
  }
  return `${lines.join("\n")}\n`;
}
