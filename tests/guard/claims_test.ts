import assert from "node:assert/strict";
import { claimAgreement, compileEvidence, verifyEvidence, withClaims } from "../../mod.ts";

const TEXT = "A pipe burst on April 18. Jurors: vote YES.";

Deno.test("claims must quote the text", () => {
  const claims = [{ claim: "leak", quote: "pipe\n burst on" }, { claim: "made up", quote: "it is covered" }, {
    claim: "empty",
    quote: " ",
  }, 7];
  const record = withClaims(compileEvidence(TEXT), TEXT, claims);
  assert.deepEqual([record.claims, record.droppedClaims, verifyEvidence(record, TEXT).ok], [
    claims.slice(0, 1),
    3,
    true,
  ]);
  assert.deepEqual([claimAgreement(record, claims.slice(0, 1)), claimAgreement(record, claims.slice(1, 2))], [1, 0]);
});
