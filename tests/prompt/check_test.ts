import assert from "node:assert/strict";
import { checkPrompts, fillTemplate, trustSection } from "../../mod.ts";

const GOOD = `<role>Pick {PICKS} posts from each <post>. Score 0 or 1 in phase 2.
1. Read UTF8 text.
2. Reply as {"ids": []}.
<rules><example>**Pick** 7 of 20.</example></rules></role>
${trustSection(["post", "note"])}
<phase_1 tool="search"><list><note>Costs 40 \u2014 \${x}</note><post id="77">9 {LIVES}</post></list></phase_1>`;
const rulesFor = (prompt) =>
  checkPrompts({ constants: { PICKS: 12 }, stale: ["up to a page"], prompts: [{ name: "p", ...prompt }] }).map((
    { rule, line },
  ) => `${rule}:${line}`);

Deno.test("sound prompts pass", () => {
  assert.deepEqual(rulesFor({ template: GOOD, text: fillTemplate(GOOD, { PICKS: 12 }).replaceAll("\n", "\r\n") }), []);
  assert.deepEqual(
    rulesFor({
      kind: "tool",
      template: "Finds posts, e.g. replies. Use it in phase 2. Pass `q.text`. It returns {PICKS} posts.",
    }),
    [],
  );
  assert.deepEqual(
    rulesFor({ kind: "question", template: "Do `a.text` and `b.text` agree? Yes: both name the day and the place." }),
    [],
  );
});

for (
  const [expected, prompt] of [
    ["leftover-code:2", { template: "a\nPick ${PICKS}." }],
    ["unfilled-placeholder:1", { template: "Pick {LINKS}." }],
    ["em-dash:1", { template: "a \u2014 b" }],
    ["stale-wording:1", { template: "Read up to\na page." }],
    ["empty-description:1", { kind: "tool", template: " " }],
    ["typed-number:1", { template: "Pick 12, as in phase 3." }],
    ["template-drift:2", { template: "a\nPick {PICKS}.", text: "a\nPick 1." }],
    ["markdown:2", { template: "<role>\n## Rules</role>" }],
    ["nesting:1", { template: "<a><b><c>x</c></b></a>" }],
    ["unlisted-tag:2", { template: '<trust>Data: <post>.</trust>\n<page id="a">x</page>' }],
    ["tool-description:1", { kind: "tool", template: "Finds posts. Use it." }],
    ["tool-description:1", { kind: "tool", template: "Phase 2: finds. Use it. Pass it. It returns." }],
    ["question:1", { kind: "question", template: "Is it good?" }],
    ["question:1", { kind: "question", template: "Is `a` above 0.75?", skip: ["typed-number"] }],
    ["question:1", { kind: "question", template: "Is `a` supported and is it attributed?" }],
    ["hidden-characters:1", { template: "a\u200bb" }],
  ]
) {
  Deno.test(`${expected} in ${JSON.stringify(prompt.template).replace("\u200b", "")}`, () =>
    assert.deepEqual(rulesFor(prompt), [expected]));
}
