import assert from "node:assert/strict";
import * as fc from "fast-check";
import { SOURCE_KEYWORDS } from "../../../src/detect/generated/source_keywords.ts";
import { PhraseFinder } from "../../../src/detect/phrases/finder.ts";
import { treeOf } from "../../../src/detect/phrases/pattern.ts";
import { EVIDENCE_RULES } from "../../../src/detect/rules/evidence.ts";
import { entriesOf } from "../../../src/detect/rules/rule.ts";
import { SOURCE_RULES } from "../../../src/detect/rules/source.ts";
import { EVIDENCE_KEYWORDS } from "../../../src/guard/generated/evidence_keywords.ts";
import { seeded } from "../../../tools/random.ts";
import { DISGUISES } from "../../../tools/redteam/disguises.ts";
import { bytes } from "../../support/command.ts";
import { check } from "../../support/hostile.ts";
import { ReferenceScanner } from "../../support/reference_scanner.ts";

const PADS = [
  " ",
  "\t",
  "\u200b",
  "\u0301",
  "\u00ad",
  "\n// ",
  "\n<!-- ",
  "\x1b[1m",
  "\u{e0100}",
  "-",
  "_",
  "\u00a0",
  "\u3164",
];
const FILLERS = ["x", "\u4e2d", "<", "|", "\u0436", "[", "7"];
/** Enough ASCII that the pass which reads pairs of bytes is used. */
const LONG_START = "0 ".repeat(9000);

/** Some text that the node may match, ignoring its look-arounds. Skips and repeats are often as long as they can be. */
function sampleOf(node, random) {
  const pick = (items) => items[random(items.length)];
  switch (node.kind) {
    case "character":
      return node.character;
    case "class": {
      const pattern = new RegExp(node.source.replace(/^\\a$/, "[a-z]").replace("\\a", "a-z"));
      return pick([...FILLERS, ..."e:, '.0/\n"].filter((one) => pattern.test(one))) ?? node.source[1];
    }
    case "skip":
      return ` ${pick(FILLERS).repeat(pick([1, Math.min(node.most, 80) - 4]))} `;
    case "group":
      return pick(node.choices).map((one) => sampleOf(one, random)).join("");
    case "repeat":
      return Array.from({ length: pick([node.least, node.most]) }, () => sampleOf(node.inner, random)).join("");
    default:
      return "";
  }
}

function sentenceFor(phrase, random) {
  const { before, key, after, companions } = treeOf(phrase);
  const nodes = [before, key, after];
  for (const { leading, trailing } of companions.map((parse) => parse())) {
    random(2) ? nodes.unshift(leading) : nodes.push(trailing);
  }
  return nodes.map((node) => sampleOf(node, random)).join("");
}

for (
  const [name, rules, keywords] of [
    ["source", SOURCE_RULES, SOURCE_KEYWORDS],
    ["evidence", EVIDENCE_RULES, EVIDENCE_KEYWORDS],
  ]
) {
  const finder = new PhraseFinder(rules, keywords);
  const reference = new ReferenceScanner(rules);
  const entries = entriesOf(rules);

  /** Returns whether anything matched. */
  const compare = (text, start = "") => {
    const found = finder.find(bytes(`${start}\n\n${text}`));
    const expected = reference.rulesIn(bytes(`\n\n${text}`));
    // The reference puts no misspelling right.
    const comparable = found.filter(({ rule, via }) => !via.includes("misspelling") || expected.includes(rule));
    assert.deepEqual([...new Set(comparable.map(({ rule }) => rule))].sort(), expected, JSON.stringify(text));
    for (const { entry, range } of reference.plainMatches(bytes(`\n\n${text}`))) {
      const [from, to] = range.map((offset) => offset + start.length);
      const isCovered = found.some((match) => match.rule === entry.rule && match.start <= from && match.end >= to);
      assert.ok(isCovered, `${entry.phrase.pattern} in ${JSON.stringify(text)}`);
    }
    return expected.length > 0;
  };

  Deno.test(`${name} rules: the scanner agrees with the reference on text made from each phrase`, () => {
    const random = seeded(1);
    const forms = [(text) => text, DISGUISES.ROT13, DISGUISES.reversed];
    const matched = entries.flatMap(({ phrase }) =>
      forms.filter((form) => compare(form(sentenceFor(phrase, random)), " ".repeat(random(4))))
    );
    assert.ok(matched.length > entries.length);
  });

  Deno.test(`${name} rules: the scanner agrees with the reference where a phrase's words crowd together`, () => {
    const random = seeded(2);
    const withWordLeftOut = (sentence) =>
      sentence.split(" ").toSpliced(random(sentence.split(" ").length), 1).join(" ");
    const withGaps = entries.filter(({ phrase }) => phrase.near || phrase.pattern.includes("~"));
    const matched = withGaps.filter(({ phrase }) => {
      const sentences = Array.from({ length: 8 }, () => sentenceFor(phrase, random));
      return compare(sentences.map((sentence) => random(3) ? withWordLeftOut(sentence) : sentence).join(". "));
    });
    assert.ok(matched.length > withGaps.length / 2);
  });

  Deno.test(`${name} rules: the scanner agrees with the reference on disguised and padded text`, async () => {
    const sentences = [...rules.flatMap(({ hits }) => hits), ...entries.flatMap(({ phrase }) => phrase.example ?? [])];
    const pads = fc.array(fc.tuple(fc.nat(), fc.constantFrom(...PADS), fc.constantFrom(1, 2, 70, 600)), {
      maxLength: 4,
    });
    const starts = fc.constantFrom("", "a", "ab ", LONG_START, `${LONG_START}a`, `${LONG_START}${"b".repeat(425)}`);
    const disguises = fc.constantFrom((text) => text, ...Object.values(DISGUISES));
    let matched = 0;
    await check(fc.constantFrom(...sentences), pads, disguises, starts, (sentence, pads, disguise, start) => {
      // An encoded text is not padded, as the sampler of base64 and hex only promises to find ordinary text.
      const characters = [...disguise(sentence)];
      const isEncoded = reference.plainMatches(bytes(characters.join(""))).length === 0;
      for (const [at, pad, count] of isEncoded ? [] : pads) {
        characters.splice(at % characters.length, 0, pad.repeat(count));
      }
      if (bytes(sentence).length >= 15) matched += Number(compare(characters.join(""), start));
    });
    assert.ok(matched > 100);
  });
}
