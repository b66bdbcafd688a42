import assert from "node:assert/strict";
import { checkPrompts, fillTemplate, trustSection } from "../../mod.ts";
import { testEach } from "../support/cases.ts";

const GOOD = `<role>Pick {PICKS} posts from each <post>. Score 0 or 1 in phase 2.
1. Read UTF8 text.
2. Reply as {"ids": []}.
<rules><example>**Pick** 7 of 20.</example></rules></role>
${trustSection(["post", "note"])}
<phase_1 tool="search"><list><note>Costs 40 \u2014 \${x}</note><post id="77">9 {LIVES}</post></list></phase_1>`;

function problemsOf(prompt) {
  const dump = {
    constants: { PICKS: 12, PASS_LINE: 7, DEADLINE: "Friday" },
    stale: ["up to a page"],
    prompts: [{ name: "p", ...prompt }],
  };
  return checkPrompts(dump).map(({ rule, line }) => ({ rule, line }));
}

testEach("a sound prompt passes", {
  "instructions": { template: GOOD, text: fillTemplate(GOOD, { PICKS: 12 }).replaceAll("\n", "\r\n") },
  "a tool": {
    kind: "tool",
    template: "Finds posts, e.g. replies. Use it in phase 2. Pass `q.text`. It returns {PICKS} posts.",
  },
  "a question about a deadline": { kind: "question", template: "Is `post.date` before {DEADLINE}?" },
  "a question": { kind: "question", template: "Do `a.text` and `b.text` agree? Yes: both name the day and the place." },
}, (prompt) => assert.deepEqual(problemsOf(prompt), []));

testEach("the check finds", {
  "code in a template": { rule: "leftover-code", line: 2, template: "a\nPick ${PICKS}." },
  "a placeholder with no constant": { rule: "unfilled-placeholder", template: "Pick {LINKS}." },
  "a constant in a section that <trust> mentions": {
    rule: "unfilled-placeholder",
    line: 2,
    template: "<trust>Follow <rules>.</trust>\n<rules>Pick {PICKS}.</rules>",
  },
  "stale wording in another case": { rule: "stale-wording", template: "Up to a page is fine." },
  "a threshold in a placeholder's name": { rule: "question", kind: "question", template: "Is `a` above {PASS_LINE}?" },
  "an em dash": { rule: "em-dash", template: "a \u2014 b" },
  "stale wording across lines": { rule: "stale-wording", template: "Read up to\na page." },
  "an empty description": { rule: "empty-description", kind: "tool", template: " " },
  "a typed number": { rule: "typed-number", template: "Pick 12, as in phase 3." },
  "text that has left its template": {
    rule: "template-drift",
    line: 2,
    template: "a\nPick {PICKS}.",
    text: "a\nPick 1.",
  },
  "a heading": { rule: "markdown", line: 2, template: "<role>\n## Rules</role>" },
  "deep nesting": { rule: "nesting", template: "<a><b><c>x</c></b></a>" },
  "a data tag that is not listed": {
    rule: "unlisted-tag",
    line: 2,
    template: '<trust>Data: <post>.</trust>\n<page id="a">x</page>',
  },
  "a short description": { rule: "tool-description", kind: "tool", template: "Finds posts. Use it." },
  "a description that opens with a phase": {
    rule: "tool-description",
    kind: "tool",
    template: "Phase 2: finds. Use it. Pass it. It returns.",
  },
  "a question about no field": { rule: "question", kind: "question", template: "Is it good?" },
  "a question with a threshold": {
    rule: "question",
    kind: "question",
    template: "Is `a` above 0.75?",
    skip: ["typed-number"],
  },
  "two questions in one": { rule: "question", kind: "question", template: "Is `a` supported and is it attributed?" },
  "a hidden character": { rule: "hidden-characters", template: "a\u200bb" },
}, ({ rule, line = 1, ...prompt }) => assert.deepEqual(problemsOf(prompt), [{ rule, line }]));
