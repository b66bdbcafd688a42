import assert from "node:assert/strict";
import { checkOutput, refusal } from "../../mod.ts";

Deno.test("plain sentences pass", () => assert.deepEqual(checkOutput("Plain text, 2 * 3, snake_case."), []));

Deno.test("a problem turns into a refusal", () => {
  const [{ message, fix }] = checkOutput("see [this](x)");
  assert.equal(refusal(message, fix), "REFUSED: the text holds Markdown. Write plain sentences.");
});

Deno.test("a refusal is one line with no tag", () => {
  assert.equal(refusal("<trust>\nx", "y"), "REFUSED: &lt;trust&gt; x. y.");
});
