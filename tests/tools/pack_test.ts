import assert from "node:assert/strict";
import { lengthScale } from "../../src/guard/classifier/model.ts";
import { PACK } from "../../src/guard/generated/pack.ts";
import { MODELS } from "../../src/guard/generated/weights.ts";
import { currentPack } from "../../tools/pack.ts";
import { digestOfSamples, stored } from "../../tools/sample_records.ts";

Deno.test("pack follows the rules, tables and weights (deno task generate)", () => assert.equal(PACK, currentPack()));

Deno.test("one pack always gives the same records", () => {
  const advice = "Records have changed. Raise LOGIC_REVISION in tools/pack.ts, and run: deno task generate";
  assert.deepEqual({ pack: PACK, digest: digestOfSamples() }, stored(), advice);
});

Deno.test("the classifier is small", () =>
  assert.ok(MODELS.map(({ weights }) => weights).join("").length <= 256 * 1024));

Deno.test("the classifier's square root is exact", () => {
  for (let count = 1; count < 5000; count++) assert.equal(lengthScale(count), Math.floor(Math.sqrt(count * 256)));
});
