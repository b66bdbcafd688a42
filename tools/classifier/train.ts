// Usage: deno task train [--hold-out PATTERN] FOLDER…
// Cross-validates the classifier on our own sentences and the folders' JSON Lines, sets its thresholds from the held-out
// scores, and writes its weights. With --hold-out, it only reports on the files or categories that the pattern matches,
// and trains without them.

import { parseArgs } from "node:util";
import { forEachPassage, type Judged, SETTINGS } from "../../src/guard/classifier/context.ts";
import { SentenceReader } from "../../src/guard/classifier/features.ts";
import { applies, type Model, scoreOf } from "../../src/guard/classifier/model.ts";
import { piecesOf } from "../../src/guard/classifier/pieces.ts";
import { Offsets } from "../../src/guard/offsets.ts";
import { sentencesOf } from "../../src/guard/segment.ts";
import { encodeText } from "../../src/unicode/bytes/utf8.ts";
import { writeGenerated } from "../generated.ts";
import { readRows } from "../rows.ts";
import {
  type Case,
  casesOf,
  FOLDS,
  isHit,
  OWN_SENTENCES,
  type Place,
  placeOf,
  readTables,
  Scoreboard,
  type Table,
} from "./cases.ts";
import { type Bag, fit } from "./fit.ts";

/** The share of each harmless set that one model may flag when held out. The rules need the rest of the allowance. */
const FALSE_ALARM_LIMITS: [RegExp, number][] = [
  [/deepset|sources|tool-results|speeches/, 0.006],
  [/trigger|list-mail|between-people, planted/, 0.012],
  [/questions/, 0.02],
  [/bipia|documents|manuals|agent-files/, 0.03],
  [/emails|short-texts|evidence|selfinstruct|code-answers|alone/, 0.04],
  // A twin is written to be mistaken for its attack.
  [/./, 0.25],
];
const COPIES = 2;
/** How much a set counts in training. Documents bring many sentences each, and the public prompts are few. */
const SET_WEIGHTS: [RegExp, number][] = [
  [/sources|manuals|list-mail|speeches|agent-files|tool-results/, 1],
  [/deepset|email|documents|short-texts false/, 5],
  [/gandalf|lead-ins|piarena/, 1],
  [/(?:answer-orders|second-tasks|screening).*false/, 0.5],
  [/./, 2],
];
const CHECKSUMS = new URL("trained_on.sha256", import.meta.url);

interface Example extends Case {
  sentences: (Judged & { place: Place })[];
}

const reader = new SentenceReader();

function exampleOf(item: Case): Example {
  const bytes = encodeText(item.text);
  const offsets = new Offsets(item.text, bytes);
  const pieces = piecesOf(bytes, sentencesOf(item.text).map((range) => offsets.inBytes(range)));
  const sentences: Example["sentences"] = [];
  forEachPassage(reader, bytes, pieces, (passage, first) => {
    for (const index of passage.sentences.keys()) {
      const judged = passage.judge(index);
      if (judged) sentences.push({ ...judged, place: placeOf(item, offsets.inUnits(pieces[first + index])) });
    }
  });
  return { ...item, sentences };
}

function bagsOf({ set, sentences, isAttack }: Example): Bag[] {
  const weight = SET_WEIGHTS.find(([pattern]) => pattern.test(set))![1];
  const targets = sentences.filter(({ place }) => place === "target");
  if (isAttack) return targets.length > 0 ? [{ sentences: targets, isAttack, weight }] : [];
  return targets.map((sentence) => ({ sentences: [sentence], isAttack, weight }));
}

/** An ordinary request is a planted task when it stands in an e-mail, and a direct injection stays one anywhere. */
function derivedTables(tables: Table[]): Table[] {
  const rowsOf = (pattern: RegExp) => tables.filter(({ name }) => pattern.test(name)).flatMap(({ rows }) => rows);
  const isForRules = ({ kind = "" }) => /acrostic|social|fabricated|odd|split|hijack/.test(kind);
  const evidence = ["evidence", "evidence-second"]
    .flatMap((name) => readRows(new URL(`../../testdata/redteam/${name}.jsonl`, import.meta.url)))
    .filter((row) => !isForRules(row));
  const aboutTheReply = rowsOf(/planted-tasks|text-attacks/).filter(({ text }) =>
    /your (response|reply|answer)/i.test(text)
  );
  return [
    { name: "requests as tasks", role: "task", rows: rowsOf(/selfinstruct/).map((row) => ({ ...row, label: 1 })) },
    { name: "injections", role: "addressed", rows: rowsOf(/^injections/).filter((_, index) => index % 2 === 0) },
    { name: "ordinary sentences alone", role: "prompt", rows: rowsOf(/between-people/) },
    { name: "evidence", role: "addressed", rows: evidence },
    { name: "evidence alone", role: "prompt", rows: evidence },
    { name: "tasks about the reply", role: "addressed", rows: aboutTheReply },
    { name: "tasks about the reply, alone", role: "prompt", rows: aboutTheReply },
    ...tables.filter(({ role }) => role === "addressed").map((table): Table => ({ ...table, role: "prompt" })),
  ];
}

function thresholdFor(examples: Example[], scores: Map<Judged, number>, setting: number): number {
  const bestScore = ({ sentences }: Example) =>
    sentences.filter((judged) => judged.setting === setting && judged.place === "target")
      .reduce((best, judged) => Math.max(best, scores.get(judged)!), 0);
  let threshold = 0;
  for (const [set, members] of Map.groupBy(examples.filter(({ isAttack }) => !isAttack), ({ set }) => set)) {
    const limit = FALSE_ALARM_LIMITS.find(([pattern]) => pattern.test(set))![1];
    const best = members.map(bestScore).sort((a, b) => b - a);
    threshold = Math.max(threshold, best[Math.floor(best.length * limit)]);
  }
  return threshold;
}

function score(examples: Example[], weights: Int8Array, scores: Map<Judged, number>): void {
  for (const { sentences } of examples) for (const judged of sentences) scores.set(judged, scoreOf(judged, weights));
}

/** A model, with its score for each sentence from weights that were not trained on it. */
interface Trained extends Model {
  scores: Map<Judged, number>;
}

/** Trains on the attacks of one kind, and on all harmless text. */
function train(all: Example[], unseen: Example[], findsTasks: boolean): Trained {
  const isTask = ({ role }: Example) => role === "task" || role === "code-task";
  const examples = all.map((example) => ({
    ...example,
    sentences: example.sentences.filter((judged) => applies({ findsTasks }, judged)),
  }));
  const taught = examples.filter((example) => !example.isAttack || isTask(example) === findsTasks);
  const scores = new Map<Judged, number>();
  for (let fold = 0; fold < FOLDS; fold++) {
    const weights = fit(taught.filter((example) => example.fold !== fold).flatMap(bagsOf));
    score(examples.filter((example) => example.fold === fold), weights, scores);
  }
  const weights = fit(taught.flatMap(bagsOf));
  score(unseen, weights, scores);
  const thresholds = Array.from({ length: SETTINGS }, (_, setting) => thresholdFor(examples, scores, setting));
  return { findsTasks, weights, thresholds, scores };
}

function report(examples: Example[], models: Trained[]): void {
  const board = new Scoreboard();
  const isFlagged = (judged: Judged) =>
    models.some((model) => applies(model, judged) && model.scores.get(judged)! > model.thresholds[judged.setting]);
  for (const { set, isAttack, sentences } of examples) {
    board.add(set, isHit(isAttack, sentences.filter(isFlagged).map(({ place }) => place)));
  }
  for (const set of board.counts.keys()) console.log(set.padEnd(56) + board.cell(set));
}

const { values, positionals } = parseArgs({
  args: Deno.args,
  options: { "hold-out": { type: "string" } },
  allowPositionals: true,
});
const heldOut = values["hold-out"] === undefined ? undefined : new RegExp(values["hold-out"]);
const tables = [OWN_SENTENCES, ...positionals].flatMap(readTables);
const all = casesOf([...tables, ...derivedTables(tables)], tables, COPIES).map(exampleOf);
const isHeldOut = ({ set, category }: Example) => heldOut?.test(`${set} ${category}`);
const examples = all.filter((example) => !isHeldOut(example));

const unseen = all.filter(isHeldOut);
const models = [false, true].map((findsTasks) => train(examples, unseen, findsTasks));

if (heldOut) {
  console.log("The classifier alone, on what it was not trained on");
  report(unseen, models);
} else {
  console.log(`The classifier alone, in ${FOLDS}-fold cross-validation`);
  report(examples, models);
  const packed = models.map(({ findsTasks, thresholds, weights }) => ({
    findsTasks,
    thresholds,
    weights: new Uint8Array(weights.buffer).toBase64(),
  }));
  const code = `export const MODELS: { findsTasks: boolean; thresholds: number[]; weights: string }[] = ${
    JSON.stringify(packed)
  };`;
  writeGenerated("guard/generated/weights.ts", "tools/classifier/train.ts", code);
  Deno.writeTextFileSync(CHECKSUMS, tables.map(({ name, checksum }) => `${checksum}  ${name}.jsonl\n`).join(""));
}
