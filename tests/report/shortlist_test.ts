import assert from "node:assert/strict";
import { Shortlist } from "../../src/report/shortlist.ts";

Deno.test("the summary does not count a file whose findings are all shown", () => {
  const shortlist = new Shortlist();
  for (let index = 0; index < 40; index++) {
    const finding = { code: "hidden-characters", file: `src/${index}.js`, characters: ["U+200B"] };
    shortlist.add(finding, "error", true, () => index);
  }
  const { shown, summary } = shortlist.fit(10, () => 1);
  assert.deepEqual(shown, [0, 1]);
  assert.equal(summary[1], "  38  src/ (38 files): error: invisible characters");
});
