import assert from "node:assert/strict";
import { FORWARD, REVERSED, ROT13 } from "../../../src/detect/phrases/normalise.ts";
import { Leads } from "../../../src/detect/prefilter/leads.ts";

function threeLeads() {
  const leads = new Leads();
  leads.add(20, 1, FORWARD);
  leads.add(30, 2, ROT13);
  leads.add(10, 3, REVERSED);
  return leads;
}

Deno.test("a lead that comes late takes its place by offset, with its phrase and reading", () => {
  assert.deepEqual({ ...threeLeads() }, {
    offsets: [10, 20, 30],
    phrases: [3, 1, 2],
    readings: [REVERSED, FORWARD, ROT13],
  });
});

Deno.test("inReading keeps the leads of that reading alone", () => {
  assert.deepEqual({ ...threeLeads().inReading(ROT13) }, { offsets: [30], phrases: [2], readings: [ROT13] });
});
