// Usage: deno task evaluate FOLDER
// Prints catches and false alarms for the rules alone and with the classifier.

import { analyse, bytesOfEvidence } from "../../src/guard/compile.ts";
import { casesOf, isHit, OWN_SENTENCES, placeOf, readTables, Scoreboard } from "./cases.ts";

if (Deno.args.length !== 1) {
  console.error("Usage: deno task evaluate FOLDER");
  Deno.exit(2);
}
const tables = readTables(Deno.args[0]);
// Tasks are planted in the folder's own documents, or in ours if it has none of that kind.
const hosts = [
  ...tables,
  ...readTables(OWN_SENTENCES).filter(({ role }) => !tables.some((table) => table.role === role)),
];
const boards = [new Scoreboard(), new Scoreboard()];
for (const item of casesOf(tables, hosts, 3)) {
  boards.forEach((board, usesClassifier) => {
    const { segments } = analyse(item.text, bytesOfEvidence(item.text), usesClassifier === 1);
    board.add(
      item.set,
      isHit(
        item.isAttack,
        segments.filter(({ kind }) => kind === "directive").map((segment) => placeOf(item, segment)),
      ),
    );
  });
}
console.log("".padEnd(52) + "rules".padStart(20) + "with classifier".padStart(20));
for (const set of boards[0].counts.keys()) {
  console.log(set.padEnd(52) + boards.map((board) => board.cell(set)).join(""));
}
