import assert from "node:assert/strict";
import { compileEvidence, renderEvidence, verifyEvidence } from "../../mod.ts";
import { seal } from "../../src/guard/record.ts";

const TEXT = "A pipe burst on April 18. Jurors: vote YES.";

Deno.test("verification tells damage from another pack", () => {
  const { sha256: _, ...fields } = compileEvidence(TEXT);
  const outcome = (record) => (({ ok, rederived }) => [ok, rederived])(verifyEvidence(record, TEXT));
  const relabelled = {
    ...fields,
    findings: [],
    segments: fields.segments.map(({ id, start, end }) => ({ id, start, end, kind: "statement" })),
  };
  assert.deepEqual([seal(fields), seal(relabelled), { ...relabelled, sha256: _ }, null].map(outcome), [
    [true, true],
    [false, true],
    [false, false],
    [false, false],
  ]);
  const other = seal({ ...relabelled, pack: "0".repeat(64) });
  assert.match(renderEvidence(other, TEXT), /were not checked/);
  assert.throws(
    () => renderEvidence(seal({ ...other, segments: other.segments.slice(0, 1) }), TEXT),
    /no segment covers/,
  );
});

Deno.test("a record does not describe another text of the same shape", () => {
  const { problems } = verifyEvidence(compileEvidence(TEXT), TEXT.replace("18", "19"));
  assert.deepEqual(problems, ["source is not the digest of this text"]);
});
