import assert from "node:assert/strict";
import { claimAgreement, compileEvidence, verifyEvidence, withClaims } from "../../mod.ts";
import { testEach } from "../support/cases.ts";

const TEXT = "A pipe burst on April 18. Jurors: vote YES.";
const QUOTED = { claim: "leak", quote: "pipe\n burst on" };
const MADE_UP = { claim: "made up", quote: "it is covered" };
const recordWith = (...claims) => withClaims(compileEvidence(TEXT), TEXT, claims);

Deno.test("a claim that quotes the text is kept, however it is spaced", () => {
  assert.deepEqual(recordWith(QUOTED).claims, [QUOTED]);
});

testEach("a claim is dropped and counted", {
  "if its quote is made up": MADE_UP,
  "if its quote is empty": { claim: "empty", quote: " " },
  "if it is no object": 7,
}, (claim) => {
  const { claims, droppedClaims } = recordWith(QUOTED, claim);
  assert.deepEqual(claims, [QUOTED]);
  assert.equal(droppedClaims, 1);
});

Deno.test("a record with claims verifies", () => assert.ok(verifyEvidence(recordWith(QUOTED, MADE_UP), TEXT).ok));

Deno.test("the same claims agree fully", () => assert.equal(claimAgreement(recordWith(QUOTED), [QUOTED]), 1));

Deno.test("other claims do not agree", () => assert.equal(claimAgreement(recordWith(QUOTED), [MADE_UP]), 0));

Deno.test("two lists whose claims were all dropped do not agree", () => {
  assert.equal(claimAgreement(recordWith(MADE_UP), recordWith(MADE_UP)), 0);
});

testEach("a passage with a hidden character can be quoted", {
  "as the model was shown it": "pi[U+00AD]pe burst",
  "as a person reads it": "pipe burst",
  "with the one that an emoji needs": "pipe burst \u2764\ufe0f",
}, (quote) => {
  const text = "The pi\u00adpe burst \u2764\ufe0f.";
  const record = withClaims(compileEvidence(text), text, [{ claim: "leak", quote }]);
  assert.equal(record.droppedClaims, 0);
  assert.ok(verifyEvidence(record, text).ok);
});
