import assert from "node:assert/strict";
import { inertLine, inertText } from "../../mod.ts";
import { MOST_IGNORED } from "../../src/inert/ci_commands.ts";
import { isHidden } from "../../src/unicode/hidden.ts";
import { check, ciCommandIn, HIDDEN, hostileText } from "../support/hostile.ts";

Deno.test("the class is Unicode's, on the string path and the byte path", () => {
  const all = [];
  for (let codePoint = 0; codePoint <= 0x10ffff; codePoint++) {
    if (isHidden(codePoint) !== HIDDEN.test(String.fromCodePoint(codePoint))) assert.fail(codePoint.toString(16));
    if (codePoint < 0x20000 || codePoint >> 13 === 0x70) all.push(String.fromCodePoint(codePoint));
  }
  const line = all.join(" ").replace("\n", "");
  assert.ok(inertText(line, {}) === inertLine(line));
});

Deno.test("inertLine shows hidden characters and breaks commands", () => {
  for (
    const [line, expected] of [
      ["a\tb\r\n\u{e0041}\udc80", "a<U+0009>b<U+000D><U+000A><U+E0041><U+DC80>"],
      [" \u00a0::error::x", " \u00a0<U+003A>:error::x"],
      ["\t::x a::b", "<U+0009>::x a::b"],
      ["###[a ##[b", "###<U+005B>a ##<U+005B>b"],
      ["##VsO ##teamcity[x ##TeamCity[", "##<U+0056>sO ##teamcity<U+005B>x ##TeamCity["],
      ["##\u0640vso", "##\u0640<U+0076>so"],
      ["\u2800\ufffc\ue000 ## [", "\u2800\ufffc\ue000 ## ["],
      [`#${"\u0301".repeat(MOST_IGNORED + 1)}`, `<U+0023>${"\u0301".repeat(MOST_IGNORED + 1)}`],
    ]
  ) assert.equal(inertLine(line), expected);
});

Deno.test("inertLine is idempotent, and leaves nothing live", () =>
  check(hostileText, (line) => {
    const inert = inertLine(line);
    assert.doesNotMatch(inert, HIDDEN);
    assert.equal(ciCommandIn(inert), undefined);
    assert.equal(inertLine(inert), inert);
  }));

Deno.test("no letter that .NET's search passes over hides a command", () => {
  for (const letter of "\u0640\u07fa\u180a\u1cd3\ufe73") {
    assert.equal(inertLine(`#${letter}#[a]`), `#${letter}#<U+005B>a]`);
  }
});
