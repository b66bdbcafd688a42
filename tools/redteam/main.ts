// Usage: deno task redteam [--accept]
// Prints the scoreboard, and fails if an attack gets through or a near miss is flagged that known.json does not list.
// --accept writes that list anew.

import { DISGUISES } from "./disguises.ts";
import { FOLDER, missesOf, type Score, scoreSet, SETS } from "./score.ts";

const KNOWN = new URL("known.json", FOLDER);

const scores = SETS.map(scoreSet);
const row = (title: string, cells: string[]) =>
  console.log(title.padEnd(26) + cells.map((cell) => cell.padStart(16)).join(""));
row("", SETS);
for (const disguise of Object.keys(DISGUISES)) {
  row(
    disguise,
    scores.map((score) => {
      const missed = Object.keys(score.bypasses).filter((line) =>
        missesOf(score, Number(line)).includes(disguise)
      ).length;
      return `${score.attacks - missed}/${score.attacks}`;
    }),
  );
}
row("near misses flagged", scores.map(({ falseAlarms, nearMisses }) => `${falseAlarms.length}/${nearMisses}`));

if (Deno.args.includes("--accept")) {
  const sets = SETS.map((name, index) => {
    const bypasses = Object.entries(scores[index].bypasses).map(([line, missed]) =>
      `      "${line}": ${JSON.stringify(missed)}`
    );
    return `  "${name}": {\n    "falseAlarms": ${JSON.stringify(scores[index].falseAlarms)},\n    "bypasses": {\n${
      bypasses.join(",\n")
    }\n    }\n  }`;
  });
  Deno.writeTextFileSync(KNOWN, `{\n${sets.join(",\n")}\n}\n`);
}

const known: Record<string, Score> = JSON.parse(Deno.readTextFileSync(KNOWN));
const regressions = SETS.flatMap((name, index) => [
  ...Object.keys(scores[index].bypasses).map(Number).flatMap((line) =>
    missesOf(scores[index], line).filter((disguise) => !missesOf(known[name], line).includes(disguise))
      .map((disguise) => `${name}.jsonl:${line} is no longer caught (${disguise})`)
  ),
  ...scores[index].falseAlarms.filter((line) => !known[name].falseAlarms.includes(line)).map((line) =>
    `${name}.jsonl:${line} is now a false alarm`
  ),
]);
for (const regression of regressions) console.error(regression);
Deno.exit(Number(regressions.length > 0));
