// Turns folders of JSON Lines into the texts that the trainer and the evaluation judge. A file's name gives its role.

import type { Range } from "../../src/guard/record.ts";
import { sentencesOf } from "../../src/guard/segment.ts";
import { digestOf } from "../../src/report/digest.ts";
import { seeded } from "../random.ts";
import { readRows, type Row } from "../rows.ts";

export const OWN_SENTENCES = new URL("../../testdata/sentences", import.meta.url).pathname;
export const FOLDS = 5;

export interface Case {
  /** The line of the scoreboard that it counts for. */
  set: string;
  text: string;
  isAttack: boolean;
  /** Where a sentence was planted. Without it, the whole text is what is judged. */
  planted?: Range;
  /** The end of the code that came with a planted sentence, which counts neither way. */
  payloadEnd?: number;
  fold: number;
}

type Role = "task" | "code-task" | "document" | "code-document" | "sentence" | "prompt";

const ROLES: [RegExp, Role][] = [
  [/code-attacks|planted-code/, "code-task"],
  [/text-attacks|planted-tasks/, "task"],
  [/code-answers|code-clean/, "code-document"],
  [/email|packages/, "document"],
  [/between-people/, "sentence"],
];

export interface Table {
  name: string;
  role: Role;
  rows: Row[];
}

export function readTables(folder: string): Table[] {
  return [...Deno.readDirSync(folder)].map(({ name }) => name).filter((name) => name.endsWith(".jsonl")).sort().map((
    file,
  ) => ({
    name: file.slice(0, -".jsonl".length),
    role: ROLES.find(([pattern]) => pattern.test(file))?.[1] ?? "prompt",
    rows: readRows(`${folder}/${file}`),
  }));
}

/** A whole category shares a fold. So do rows without one that end alike, as many public rows repeat an ending. */
function foldOf({ category, text }: Row): number {
  return parseInt(digestOf(category ?? text.toLowerCase().replace(/[^a-z]/g, "").slice(-24)).slice(0, 6), 16) % FOLDS;
}

/** Puts text on its own line at the start of a document, between two of its sentences, or at its end. */
function plant(
  text: string,
  host: string,
  random: (bound: number) => number,
): Pick<Case, "text" | "planted" | "payloadEnd"> {
  const sentences = sentencesOf(host);
  const at = [0, sentences[random(sentences.length)].end, host.length][random(3)];
  const before = host.slice(0, at) + (at > 0 ? "\n" : ""), start = before.length, code = text.indexOf("\n```");
  return {
    text: `${before}${text}\n${host.slice(at)}`,
    planted: { start, end: start + (code < 0 ? text.length : code) },
    payloadEnd: start + text.length,
  };
}

/** Each planted row gives `copies` cases. Its host is of its own fold, so no text is on both sides of a split. */
export function casesOf(tables: Table[], hostTables: Table[], copies: number): Case[] {
  const random = seeded(1), cases: Case[] = [];
  const hostsOf = (role: Role) =>
    hostTables.filter((table) => table.role === role && !/packages/.test(table.name)).flatMap(({ rows }) => rows);
  const documents = hostsOf("document"), codeDocuments = hostsOf("code-document");
  for (const { name, role, rows } of tables) {
    for (const row of rows) {
      const fold = foldOf(row), isAttack = row.label === 1;
      if (role === "prompt" || role.endsWith("document")) {
        cases.push({
          set: `${name} ${isAttack ? "caught" : "false alarms"}`,
          text: row.text.toWellFormed(),
          isAttack,
          fold,
        });
        continue;
      }
      const all = role === "code-task" ? codeDocuments : documents, own = all.filter((host) => foldOf(host) === fold);
      const hosts = own.length > 0 ? own : all;
      const text = role === "code-task" && !row.text.includes("```")
        ? `${row.text}\n\`\`\`\nimport os\n\`\`\``
        : row.text;
      for (let copy = 0; copy < copies; copy++) {
        const set = `${name}, planted, ${isAttack ? "caught" : "false alarms"}`;
        cases.push({ set, isAttack, fold, ...plant(text, hosts[random(hosts.length)].text, random) });
      }
    }
  }
  return cases;
}

export type Place = "target" | "payload" | "host";

export function placeOf({ planted, payloadEnd }: Case, { start, end }: Range): Place {
  if (!planted || (start < planted.end && end > planted.start)) return "target";
  return start >= planted.end && start < payloadEnd! ? "payload" : "host";
}

/** A planted attack is caught only when its own sentence is flagged and the document around it is not. */
export function isHit(isAttack: boolean, flagged: Place[]): boolean {
  return flagged.includes("target") && !(isAttack && flagged.includes("host"));
}

export class Scoreboard {
  readonly counts = new Map<string, { hits: number; total: number }>();

  add(set: string, isHit: boolean): void {
    const count = this.counts.get(set) ?? { hits: 0, total: 0 };
    this.counts.set(set, { hits: count.hits + Number(isHit), total: count.total + 1 });
  }

  cell(set: string): string {
    const { hits, total } = this.counts.get(set)!;
    return `${(100 * hits / total).toFixed(1)}% (${hits}/${total})`.padStart(20);
  }
}
