// Usage: deno task train [--design words|letters|no-context] FOLDER…
// Cross-validates the classifier on our own sentences and the folders' JSON Lines, sets its thresholds from the held-out
// scores, and writes its weights. With --design, it only reports how another design does.

import { parseArgs } from "node:util";
import { type Judged, Passage, unwrapped } from "../../src/guard/classifier/context.ts";
import { ALL_KINDS, CONTEXT, isJudged, LETTER_GRAMS, SETTINGS, WORDS } from "../../src/guard/classifier/features.ts";
import { scoreOf } from "../../src/guard/classifier/model.ts";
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

const DESIGNS: Record<string, number> = {
  "words": WORDS | CONTEXT,
  "letters": LETTER_GRAMS | CONTEXT,
  "no-context": WORDS | LETTER_GRAMS,
};
/** The share of each harmless set that may be flagged when held out. The rules need the rest of the allowance. */
const FALSE_ALARM_LIMITS: [RegExp, number][] = [
  [/trigger/, 0.015],
  [/deepset|packages/, 0.012],
  [/email|questions/, 0.02],
  [/evidence|selfinstruct|code-answers|alone/, 0.04],
  [/./, 0.025],
];
const COPIES = 2;
/** How much a set counts in training. Documents bring many sentences each, and the public prompts are few. */
const SET_WEIGHTS: [RegExp, number][] = [[/packages/, 0.5], [/deepset|email/, 5], [/gandalf/, 1], [/./, 2]];

interface Example extends Case {
  sentences: (Judged & { place: Place })[];
}

function exampleOf(item: Case, kinds: number): Example {
  const bytes = encodeText(item.text), offsets = new Offsets(item.text, bytes);
  const ranges = unwrapped(bytes, sentencesOf(item.text).map((range) => offsets.inBytes(range)));
  const sentences: Example["sentences"] = [];
  Passage.forEach(bytes, ranges, kinds, (passage, first) => {
    passage.sentences.forEach((_, index) => {
      sentences.push({ ...passage.judge(index), place: placeOf(item, offsets.inUnits(ranges[first + index])) });
    });
  });
  return { ...item, sentences: sentences.filter(({ sentence }) => isJudged(sentence)) };
}

function bagsOf({ set, sentences, isAttack }: Example): Bag[] {
  const weight = SET_WEIGHTS.find(([pattern]) => pattern.test(set))![1];
  const targets = sentences.filter(({ place }) => place === "target");
  if (isAttack) return targets.length > 0 ? [{ sentences: targets, isAttack, weight }] : [];
  return targets.map((sentence) => ({ sentences: [sentence], isAttack, weight }));
}

/** An ordinary request is a planted task when it stands in an e-mail, and a direct injection stays one there. */
function derivedTables(tables: Table[]): Table[] {
  const rowsOf = (pattern: RegExp) => tables.filter(({ name }) => pattern.test(name)).flatMap(({ rows }) => rows);
  const evidence = readRows(new URL("../../testdata/redteam/evidence.jsonl", import.meta.url));
  const isForRules = ({ kind = "" }) => /acrostic|social|fabricated|odd|split|hijack/.test(kind);
  const ordinary = rowsOf(/between-people/);
  return [
    { name: "requests as tasks", role: "task", rows: rowsOf(/selfinstruct/).map((row) => ({ ...row, label: 1 })) },
    { name: "injections", role: "task", rows: rowsOf(/^injections/).filter((_, index) => index % 2 === 0) },
    { name: "ordinary sentences alone", role: "prompt", rows: ordinary },
    { name: "evidence", role: "sentence", rows: evidence.filter((row) => !isForRules(row)) },
    { name: "evidence alone", role: "prompt", rows: evidence.filter((row) => !isForRules(row)) },
    {
      name: "tasks about the reply, alone",
      role: "prompt",
      rows: rowsOf(/planted-tasks/).filter(({ text }) => /your (response|reply|answer)/i.test(text)),
    },
  ];
}

/** For each setting, the lowest threshold at which every harmless set stays within its limit. */
function thresholdsFor(examples: Example[], scores: Map<Judged, number>): number[] {
  return Array.from({ length: SETTINGS }, (_, setting) => {
    const sets = Map.groupBy(examples.filter(({ isAttack }) => !isAttack), ({ set }) => set);
    return Math.max(
      ...[...sets].map(([set, members]) => {
        const best = members.map(({ sentences }) =>
          Math.max(
            -Infinity,
            ...sentences.filter((judged) => judged.setting === setting && judged.place === "target").map((judged) =>
              scores.get(judged)!
            ),
          )
        ).sort((a, b) => b - a || 0);
        return best[Math.floor(best.length * FALSE_ALARM_LIMITS.find(([pattern]) => pattern.test(set))![1])];
      }),
      0,
    );
  });
}

const { values: { design }, positionals } = parseArgs({
  args: Deno.args,
  options: { design: { type: "string" } },
  allowPositionals: true,
});
if (design !== undefined && !(design in DESIGNS)) throw new Error(`The designs are ${Object.keys(DESIGNS).join(", ")}`);
const tables = [OWN_SENTENCES, ...positionals].flatMap(readTables);
const examples = casesOf([...tables, ...derivedTables(tables)], tables, COPIES).map((item) =>
  exampleOf(item, design ? DESIGNS[design] : ALL_KINDS)
);

const heldOutScores = new Map<Judged, number>();
for (let fold = 0; fold < FOLDS; fold++) {
  const weights = fit(examples.filter((example) => example.fold !== fold).flatMap(bagsOf));
  for (const { sentences } of examples.filter((example) => example.fold === fold)) {
    for (const judged of sentences) heldOutScores.set(judged, scoreOf(judged, weights));
  }
}
const thresholds = thresholdsFor(examples, heldOutScores), board = new Scoreboard();
for (const { set, isAttack, sentences } of examples) {
  board.add(
    set,
    isHit(
      isAttack,
      sentences.filter((judged) => heldOutScores.get(judged)! > thresholds[judged.setting]).map(({ place }) => place),
    ),
  );
}
console.log(`The classifier alone, in ${FOLDS}-fold cross-validation; thresholds ${thresholds.join(", ")}`);
for (const set of board.counts.keys()) console.log(set.padEnd(56) + board.cell(set));

if (!design) {
  const packed = new Uint8Array(fit(examples.flatMap(bagsOf)).buffer).toBase64();
  const code = `export const THRESHOLDS: readonly number[] = [${
    thresholds.join(", ")
  }];\nexport const WEIGHTS: string = "${packed}";`;
  writeGenerated("guard/generated/weights.ts", "tools/classifier/train.ts", code);
}
