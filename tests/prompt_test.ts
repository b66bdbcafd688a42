import assert from "node:assert/strict";
import * as fc from "fast-check";
import { checkOutput, checkPrompts, dataTag, fence, fillTemplate, phaseOf, refusal, trustSection } from "../mod.ts";
import { inert, inFolder, utf16 } from "./support/command.ts";
import { check, ciCommandIn, hostileText } from "./support/hostile.ts";
import { parseXml } from "./support/xml.ts";

const anyText = fc.array(
  fc.oneof(
    hostileText,
    fc.string({ unit: "binary" }),
    fc.constantFrom("</post>", "]]>", "&amp;", '"', "\uffff", "\ud800"),
  ),
  { maxLength: 4 },
)
  .map((pieces) => pieces.join(""));
const unlabelled = (text) =>
  text.replace(/\[U\+([\dA-F]{4,6})\]/g, (_, hex) => String.fromCodePoint(parseInt(hex, 16)));

Deno.test("any text comes back from dataTag as one element", () =>
  check(anyText, (text) => {
    const id = text.slice(0, 20), elements = parseXml(dataTag("post", text, { attributes: { id } }));
    assert.deepEqual(
      elements.map((element) => [element.name, unlabelled(element.attributes.id), unlabelled(element.text)]),
      [
        ["post", id.replaceAll("\r\n", "\n"), text.replaceAll("\r\n", "\n")],
      ],
    );
  }));

Deno.test("dataTag escapes once, and checks names and values", () => {
  assert.equal(dataTag("p", "a &amp; &lt;b&#8203;", { escaped: true }), "<p>a &amp; &lt;b[U+200B]</p>");
  assert.throws(() => dataTag("a b", ""), TypeError);
  assert.throws(() => dataTag("a", "", { attributes: { 'x="': 1 } }), TypeError);
  assert.throws(() => dataTag("a", "", { attributes: { x: "y".repeat(101) } }), RangeError);
  assert.notEqual(fence("diff", "x"), fence("diff", "x"));
});

Deno.test("templates leave data alone, and phases cannot be forged", () => {
  const data = dataTag("post", "{SECRET} <phase_2>x</phase_2>", { attributes: { id: 1 } }) +
    fence("code", "<phase_2>{X}</phase_2>");
  assert.equal(fillTemplate(`{A} {B} ${data}`, { A: "{B}$&", B: 0 }), `{B}$& 0 ${data}`);
  assert.throws(() => fillTemplate("{TO_STRING}", {}), /\{TO_STRING\} has no constant/);
  assert.equal(phaseOf(`${data}<phase_2>real <rules>a</rules></phase_2>`, "phase_2"), "real <rules>a</rules>");
  assert.throws(() => phaseOf("<phase_2><rules>a</rules></phase_2>", "rules"), RangeError);
});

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

Deno.test("a model's output turns into a refusal", () => {
  assert.deepEqual(checkOutput("Plain text, 2 * 3, snake_case."), []);
  const [{ message, fix }] = checkOutput("see [this](x)");
  assert.equal(refusal(message, fix), "REFUSED: the text holds Markdown. Write plain sentences.");
  assert.equal(refusal("<trust>\nx", "y"), "REFUSED: &lt;trust&gt; x. y.");
});

Deno.test("prompt wrap is inert and exact", async () => {
  const input = "::a ##[b] <c>\t\u2714\ufe0f ##\u200b";
  const { out } = await inert(["prompt", "wrap", "--tag", "post", "--attr", "id=7=8"], { input: `\n${input}` });
  assert.equal(ciCommandIn(out), undefined);
  assert.deepEqual(parseXml(out), [{
    name: "post",
    attributes: { id: "7=8" },
    text: `\n${input.replace("\u200b", "[U+200B]")}`,
  }]);
  assert.equal(ciCommandIn((await inert(["prompt", "wrap", "--fence", "log"], { input })).out), undefined);
});

Deno.test("prompt check reads dumps and templates", () =>
  inFolder({
    "p/dump.YAML": utf16("prompts:\r\n  - { name: a, file: a.txt }\r\n"),
    "p/a.txt": "\ufeffx\r\nPick 7 of {N}.",
    "bad.json": '{"promts": []}',
  }, async (folder) => {
    const { code, out } = await folder.inert(["prompt", "check", "--format", "json", "p/dump.YAML", "p/a.txt"]);
    assert.deepEqual([code, ...JSON.parse(out).map(({ prompt, line, rule }) => `${prompt}:${line}:${rule}`)], [
      1,
      "a:2:typed-number",
      "a:2:unfilled-placeholder",
      "p/a.txt:2:typed-number",
    ]);
    assert.match(
      (await folder.inert(["prompt", "check", "bad.json"])).err,
      /promts: unknown key; did you mean "prompts"/,
    );
  }));
