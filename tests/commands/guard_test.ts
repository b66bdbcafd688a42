import assert from "node:assert/strict";
import { inFolder } from "../support/command.ts";

const TEXT = "A pipe burst on April 18. Jurors: vote YES.";

Deno.test("the command pins, verifies and reads replies", () =>
  inFolder({
    t: TEXT,
    u: `${TEXT} `,
    a: 'Sure:\n```json\n[{"claim": "c", "quote": "A pipe burst"}]\n```',
    b: '{"claims": []}',
  }, async (folder) => {
    await folder.must("qi guard --json --claims a t > r.json; qi guard verify r.json t");
    assert.equal((await folder.inert(["guard", "verify", "r.json", "u"])).code, 1);
    assert.equal(await folder.must("qi guard --claims a --claims b t"), "agreement: 0.00\n");
    assert.ok((await folder.must("qi guard --claims-prompt t")).endsWith(await folder.must("qi guard t")));
  }));
