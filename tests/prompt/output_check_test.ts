import assert from "node:assert/strict";
import { checkOutput, refusal } from "../../mod.ts";

Deno.test("a model's output turns into a refusal", () => {
  assert.deepEqual(checkOutput("Plain text, 2 * 3, snake_case."), []);
  const [{ message, fix }] = checkOutput("see [this](x)");
  assert.equal(refusal(message, fix), "REFUSED: the text holds Markdown. Write plain sentences.");
  assert.equal(refusal("<trust>\nx", "y"), "REFUSED: &lt;trust&gt; x. y.");
});
