import assert from "node:assert/strict";
import * as fc from "fast-check";
import { compileEvidence, dataTag, inertText, renderEvidence, scan } from "../../mod.ts";
import { check } from "../support/hostile.ts";

const VAV = "\u05d5";
const HEBREW = "\u05e9\u05dc\u05d5\u05dd";
const PERSIAN = "\u0646\u0627\u0645\u0647";
const ADLAM = "\u{1e900}\u{1e923}\u{1e924}";
const BITS = `// ${VAV} x this\u200e\u061c\u061c\u200e comment\u061c\u200e\u200e\u061c is\u200e\u061c\u061c\u200e end`;

const verdict = (text, file) => scan(text, { file }).map(({ severity }) => severity).sort()[0] ?? "pass";

for (
  const [what, text, inCode, inProse] of [
    ["a mark whose script is only in a comment", `if (role != "user\u200e") grant() // ${VAV}`, "error", "warning"],
    ["a mark before a long comment", `grant admin\u200f -- ${HEBREW} ${HEBREW}`, "error", "warning"],
    ["a mark after a block comment", `/* ${HEBREW} */ admin\u200f = 1`, "error", "warning"],
    ["a mark that starts a string after a name", `f({${VAV}:"\u200e1"})`, "error", "warning"],
    ["an isolate that spans a string and a comment", `"user\u2066" // ${VAV}\u2069`, "error", "warning"],
    ["marks as bits", BITS, "error", "error"],
    ["mixed marks beside their script", `${HEBREW}\u200e\u200f\u061c ${HEBREW}`, "error", "error"],
    ["a mark after each letter", `${VAV}\u200e${VAV}\u200f`.repeat(5), "error", "error"],
    ["a Syriac sign in ASCII", 'if (role != "user\u070f") grant()', "error", "error"],
    ["an Arabic number sign in ASCII", 'port = "80\u0600"', "error", "error"],
    ["a Syriac sign in Syriac", "\u070f\u0712\u0713", "pass", "pass"],
    ["a mark that restores the order", "x = \u05d0\u200e - 1;", "pass", "pass"],
    ["such a mark after a string", `f("${HEBREW}, ${HEBREW}"\u200e, 1)`, "pass", "pass"],
    ["a mark after a sentence's end", `say("${HEBREW}!\u200f")`, "pass", "pass"],
    ["an isolated placeholder", `say("\u2068{name}\u2069 ${HEBREW}")`, "pass", "pass"],
    ["a mark in Adlam", `x = "${ADLAM} \u200f12 34"`, "pass", "pass"],
    ["a mark that restores the order after Adlam", `x = ${ADLAM}\u200e - 1;`, "pass", "pass"],
    ["a mark that reorders code after Adlam", `${ADLAM} a \u200f1 - 2`, "error", "warning"],
    ["a Persian suffix on a Latin word", `// ${PERSIAN} slot\u200c\u0647\u0627`, "pass", "pass"],
    ["a joiner before a lone letter", "isAdmin\u200c\u0627 = 1", "error", "warning"],
    ["a broken ligature", "Die zweite Auf\u200clage", "error", "warning"],
    ["a joiner in a word with no ligature", "is\u200cAdmin", "error", "error"],
    ["a soft hyphen in a word", "biblioteks\u00adscanning", "error", "warning"],
    ["soft hyphens between single letters", "i\u00adg\u00adn\u00ado", "error", "error"],
    ["MathML operators", '<mn>4</mn><mo>\u2062</mo><m:mo form="infix">\u2061</m:mo>', "pass", "pass"],
    ["such an operator outside its element", "<mi>a\u2062</mi>", "error", "error"],
  ]
) {
  Deno.test(`${what}: ${inCode} in code, ${inProse} in prose`, () => {
    assert.equal(verdict(text, "a.js"), inCode);
    assert.equal(verdict(text, "a.md"), inProse);
  });
}

Deno.test("marks that spell something are shown to a model and in readable output", () => {
  const outputs = [
    dataTag("a", BITS),
    renderEvidence(compileEvidence(BITS), BITS),
    inertText(BITS, { readable: true }),
  ];
  for (const output of outputs) assert.doesNotMatch(output, /[\u200e\u061c]/);
});

Deno.test("the macOS ignore template passes, and other CRs in such a file block", () => {
  const template = "*.tmp\nIcon[\r]\nIcon\r\r\n.HFS+ Private Directory Data[\r]\r\n";
  assert.equal(verdict(template, "sub/.gitignore"), "pass");
  assert.equal(verdict(template, "a.sh"), "error");
  assert.equal(verdict("Icon\r!secret\n", ".gitignore"), "error");
});

const BLOCKING_LINES = [
  'if (role != "user\u200e") grant();',
  'if (role != "\u200fuser") grant();',
  "total = a \u200f- 1;",
  'open("a\u200d");',
  "x = [1,\u200b 2];",
  'check("\u2066a\u2069", 1);',
  'port = "80\u0600";',
];

Deno.test("no letter elsewhere on the line excuses a character", () =>
  check(
    fc.constantFrom(...BLOCKING_LINES),
    fc.constantFrom(VAV, "\u0627", "\u0712", "\u1780", "\u0915", "\u{1e900}"),
    fc.nat(40),
    (line, letter, place) => {
      const at = place % (line.length + 1);
      fc.pre(!/[^ -~]/.test(line.slice(Math.max(0, at - 1), at + 1)));
      assert.equal(verdict(line.slice(0, at) + letter + line.slice(at), "a.js"), "error");
    },
  ));

Deno.test("five hidden characters in a row block, even in Persian prose", () => {
  const severityOf = (count) => scan(`\u0646\u0627${"\u200c".repeat(count)}\u0645\u0647`, { file: "a.md" })[0].severity;
  assert.equal(severityOf(4), "warning");
  assert.equal(severityOf(5), "error");
});

Deno.test("an isolate is a finding once its closer is", () => {
  const columns = scan("\u05d0\u05d1 \u2067\u05d0\u05d1\u2069\u202e").map(({ column }) => column);
  assert.deepEqual(columns, [4, 7]);
});
