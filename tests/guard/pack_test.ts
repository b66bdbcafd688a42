import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { compileEvidence } from "../../mod.ts";
import { lengthScale } from "../../src/guard/classifier/model.ts";
import { PACK } from "../../src/guard/generated/pack.ts";
import { MODELS } from "../../src/guard/generated/weights.ts";
import { currentPack } from "../../tools/pack.ts";
import { DISGUISES } from "../../tools/redteam/disguises.ts";
import { readRows } from "../../tools/rows.ts";
import { ROOT } from "../support/command.ts";

const sha256 = (text) => createHash("sha256").update(text).digest("hex");

Deno.test("pack follows the rules, tables and weights (deno task generate)", () => assert.equal(PACK, currentPack()));

Deno.test("one pack always gives the same records", () => {
  const disguises = Object.values(DISGUISES);
  const texts = readRows(`${ROOT}testdata/redteam/evidence.jsonl`).map(({ text }, index) =>
    `Dr. A wrote. ${disguises[index % disguises.length](text)}`
  );
  const digest = sha256(texts.map((text) => compileEvidence(text).sha256).join());
  const known = JSON.parse(Deno.readTextFileSync(`${ROOT}testdata/guard/packs.json`));
  assert.equal(
    known[PACK],
    digest,
    `For a new pack, add "${PACK}": "${digest}" to packs.json. For a listed one, raise LOGIC_REVISION.`,
  );
});

Deno.test("the classifier is small, and its square root is exact", () => {
  assert.ok(MODELS.map(({ weights }) => weights).join("").length <= 256 * 1024);
  for (let count = 1; count < 5000; count++) assert.equal(lengthScale(count), Math.floor(Math.sqrt(count * 256)));
});
