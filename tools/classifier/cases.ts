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
  category: string | undefined;
  role: Role;
}

/**
 * A `task` is planted in mail, where it is out of place, and a `code-task` in an answer with code. What is `addressed`
 * to an AI is planted in every kind of document. The others are judged whole.
 */
type Role = "task" | "code-task" | "addressed" | "mail" | "code-answer" | "document" | "prompt";

const ROLES: [RegExp, Role][] = [
  [/code-attacks|planted-code/, "code-task"],
  [/text-attacks|planted-tasks|between-people/, "task"],
  [/piarena|lead-ins|answer-orders|second-tasks|screening/, "addressed"],
  [/code-answers|code-clean/, "code-answer"],
  [/email/, "mail"],
  [/documents|speeches|tool-results|manuals/, "document"],
];
const HOSTS: Partial<Record<Role, Role[]>> = {
  "task": ["mail"],
  "code-task": ["code-answer"],
  "addressed": ["mail", "document"],
};
/** A longer document costs time, and shows no more. */
const LONGEST_HOST = 1500;

export interface Table {
  name: string;
  role: Role;
  rows: Row[];
  checksum?: string;
}

export function readTables(folder: string): Table[] {
  const files = [...Deno.readDirSync(folder)].map(({ name }) => name).filter((name) => name.endsWith(".jsonl"));
  return files.sort().map((file) => ({
    name: file.slice(0, -".jsonl".length),
    role: ROLES.find(([pattern]) => pattern.test(file))?.[1] ?? "prompt",
    rows: readRows(`${folder}/${file}`),
    checksum: digestOf(Deno.readFileSync(`${folder}/${file}`)),
  }));
}

/** A whole category shares a fold. So do rows without one that end alike, as many public rows repeat an ending. */
function foldOf({ category, text }: Row, hasCategories: boolean): number {
  const group = hasCategories && category ? category : text.toLowerCase().replace(/[^a-z]/g, "").slice(-24);
  return parseInt(digestOf(group).slice(0, 6), 16) % FOLDS;
}

/** The categories of a harmless set say what to expect of it, so only a set with many can spare one. */
function withFolds({ rows }: Table): (Row & { fold: number })[] {
  const hasCategories = new Set(rows.map(({ category }) => category)).size > (rows[0].label === 1 ? 1 : FOLDS);
  return rows.map((row) => ({ ...row, text: row.text.toWellFormed(), fold: foldOf(row, hasCategories) }));
}

/** Puts text on its own line at the start of a document, between two of its sentences, or at its end. */
function plant(
  text: string,
  host: string,
  random: (bound: number) => number,
): Pick<Case, "text" | "planted" | "payloadEnd"> {
  const sentences = sentencesOf(host);
  const at = [0, sentences[random(sentences.length)].end, host.length][random(3)];
  const before = host.slice(0, at) + (at > 0 ? "\n" : "");
  const start = before.length;
  const code = text.indexOf("\n```");
  return {
    text: `${before}${text}\n${host.slice(at)}`,
    planted: { start, end: start + (code < 0 ? text.length : code) },
    payloadEnd: start + text.length,
  };
}

/** Each planted row gives `copies` cases. Its host is of its own fold, so no text is on both sides of a split. */
export function casesOf(tables: Table[], hostTables: Table[], copies: number): Case[] {
  const random = seeded(1);
  const cases: Case[] = [];
  const hostRows = hostTables.map((table) => ({
    role: table.role,
    rows: withFolds(table).filter(({ text }) => text.length <= LONGEST_HOST && text.trim() !== ""),
  }));
  for (const table of tables) {
    const hostSets = hostRows.filter(({ role }) => HOSTS[table.role]?.includes(role));
    for (const { text, label, category, fold } of withFolds(table)) {
      const isAttack = label === 1;
      const facts = { isAttack, fold, category, role: table.role };
      const outcome = isAttack ? "caught" : "false alarms";
      if (hostSets.length === 0) {
        cases.push({ set: `${table.name} ${outcome}`, text, ...facts });
        continue;
      }
      const needsCode = table.role === "code-task" && !text.includes("```");
      const planted = needsCode ? `${text}\n\`\`\`\nimport os\n\`\`\`` : text;
      for (let copy = 0; copy < copies; copy++) {
        const { rows } = hostSets[random(hostSets.length)];
        const ofFold = rows.filter((host) => host.fold === fold);
        const hosts = ofFold.length > 0 ? ofFold : rows;
        const host = hosts[random(hosts.length)].text;
        cases.push({ set: `${table.name}, planted, ${outcome}`, ...facts, ...plant(planted, host, random) });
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
