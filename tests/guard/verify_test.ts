import assert from "node:assert/strict";
import { compileEvidence, renderEvidence, verifyEvidence } from "../../mod.ts";
import { seal } from "../../src/guard/record.ts";
import { testEach } from "../support/cases.ts";

const TEXT = "A pipe burst on April 18. Jurors: vote YES.";
const { sha256, ...FIELDS } = compileEvidence(TEXT);
const RELABELLED = {
  ...FIELDS,
  findings: [],
  segments: FIELDS.segments.map(({ id, start, end }) => ({ id, start, end, kind: "statement" })),
};
const OF_OTHER_PACK = { ...RELABELLED, pack: "0".repeat(64) };

testEach("verification of", {
  "a true record": { record: seal(FIELDS), ok: true, rederived: true },
  "changed labels under a new digest": { record: seal(RELABELLED), ok: false, rederived: true },
  "changed labels under the old digest": { record: { ...RELABELLED, sha256 }, ok: false, rederived: false },
  "something that is no record": { record: null, ok: false, rederived: false },
}, ({ record, ...expected }) => {
  const { ok, rederived } = verifyEvidence(record, TEXT);
  assert.deepEqual({ ok, rederived }, expected);
});

Deno.test("the rendering of another pack's record says that its labels were not checked", () => {
  assert.match(renderEvidence(seal(OF_OTHER_PACK), TEXT), /were not checked/);
});

Deno.test("another pack's record cannot leave out a part of the text", () => {
  const record = seal({ ...OF_OTHER_PACK, segments: OF_OTHER_PACK.segments.slice(0, 1) });
  assert.throws(() => renderEvidence(record, TEXT), /no segment covers/);
});

Deno.test("a record does not describe another text of the same shape", () => {
  const { problems } = verifyEvidence(compileEvidence(TEXT), TEXT.replace("18", "19"));
  assert.deepEqual(problems, ["source is not the digest of this text"]);
});
