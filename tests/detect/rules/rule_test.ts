import assert from "node:assert/strict";
import { SOURCE_KEYWORDS } from "../../../src/detect/generated/source_keywords.ts";
import { PhraseFinder } from "../../../src/detect/phrases/finder.ts";
import { EVIDENCE_RULES, GUARD_ONLY_RULES } from "../../../src/detect/rules/evidence.ts";
import { SOURCE_RULES } from "../../../src/detect/rules/source.ts";
import { EVIDENCE_KEYWORDS } from "../../../src/guard/generated/evidence_keywords.ts";
import { DISGUISES } from "../../../tools/redteam/disguises.ts";
import { bytes } from "../../support/command.ts";
import { ReferenceScanner } from "../../support/reference_scanner.ts";

/** The docs state this limit: base64 or hex of fewer than 15 bytes is read only if it starts as a token does. */
function isTooShortToDecode(hit, disguise) {
  const unread = /^[<[]/.test(hit) ? /shifted/ : /base64|hex|layers/;
  return bytes(hit).length < 15 && unread.test(disguise);
}

for (
  const [name, rules, finder] of [
    ["source", SOURCE_RULES, new PhraseFinder(SOURCE_RULES, SOURCE_KEYWORDS)],
    ["evidence", GUARD_ONLY_RULES, new PhraseFinder(EVIDENCE_RULES, EVIDENCE_KEYWORDS)],
  ]
) {
  const find = (text) => finder.find(bytes(text)).map(({ rule }) => rule);

  for (const { id, hits, nearMisses } of rules) {
    Deno.test(`${name} rule ${id}: its hits match in every disguise`, () => {
      assert.ok(hits.length > 0);
      const missed = [];
      for (const hit of hits) {
        for (const [index, [disguise, apply]] of Object.entries(DISGUISES).entries()) {
          const isFound = find(`${" ".repeat(index % 4)}${apply(hit)}`).includes(id);
          if (!isFound && !isTooShortToDecode(hit, disguise)) missed.push(`${hit}: ${disguise}`);
        }
      }
      assert.deepEqual(missed, []);
    });

    Deno.test(`${name} rule ${id}: its near misses do not match`, () => {
      assert.ok(nearMisses.length > 0);
      assert.deepEqual(nearMisses.filter((text) => find(text).length > 0), []);
    });
  }

  for (const rule of rules) {
    Deno.test(`${name} rule ${rule.id}: each phrase matches its example, and no other phrase does`, () => {
      const scanner = new ReferenceScanner([rule]);
      for (const { phrase } of scanner.entries) {
        const matching = new Set(scanner.plainMatches(bytes(phrase.example)).map(({ entry }) => entry.phrase));
        assert.ok(matching.has(phrase), `Its phrase does not match: ${phrase.example}`);
        assert.equal(matching.size, 1, `Another phrase also matches: ${phrase.example}`);
      }
    });
  }
}
