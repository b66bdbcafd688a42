import assert from "node:assert/strict";
import { dataTag, fence, fillTemplate, phaseOf } from "../../mod.ts";

Deno.test("templates leave data alone, and phases cannot be forged", () => {
  const data = dataTag("post", "{SECRET} <phase_2>x</phase_2>", { attributes: { id: 1 } }) +
    fence("code", "<phase_2>{X}</phase_2>");
  assert.equal(fillTemplate(`{A} {B} ${data}`, { A: "{B}$&", B: 0 }), `{B}$& 0 ${data}`);
  assert.throws(() => fillTemplate("{TO_STRING}", {}), /\{TO_STRING\} has no constant/);
  assert.equal(phaseOf(`${data}<phase_2>real <rules>a</rules></phase_2>`, "phase_2"), "real <rules>a</rules>");
  assert.throws(() => phaseOf("<phase_2><rules>a</rules></phase_2>", "rules"), RangeError);
});
