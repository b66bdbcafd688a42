import assert from "node:assert/strict";
import { inertLine, inertText } from "../../mod.ts";
import { MOST_IGNORED } from "../../src/inert/ci_commands.ts";
import { isHidden } from "../../src/unicode/hidden.ts";
import { testEach } from "../support/cases.ts";
import { check, ciCommandIn, HIDDEN, hostileText } from "../support/hostile.ts";

const LAST_CODE_POINT = 0x10ffff;
const PLANE_SIZE = 0x10000;
const PLANES_WITH_HIDDEN = [0, 1, 14];

Deno.test("the hidden class is Unicode's", () => {
  for (let codePoint = 0; codePoint <= LAST_CODE_POINT; codePoint++) {
    if (isHidden(codePoint) !== HIDDEN.test(String.fromCodePoint(codePoint))) assert.fail(codePoint.toString(16));
  }
});

Deno.test("strings and bytes get the same labels", () => {
  const characters = PLANES_WITH_HIDDEN.flatMap((plane) =>
    Array.from({ length: PLANE_SIZE }, (_, index) => String.fromCodePoint(plane * PLANE_SIZE + index))
  );
  const line = characters.join(" ").replace("\n", "");
  assert.ok(inertText(line, {}) === inertLine(line));
});

const MANY_MARKS = "\u0301".repeat(MOST_IGNORED + 1);

testEach("inertLine", {
  "labels controls, tags and surrogates": {
    line: "a\tb\r\n\u{e0041}\udc80",
    inert: "a<U+0009>b<U+000D><U+000A><U+E0041><U+DC80>",
  },
  "breaks a command after spaces": { line: " \u00a0::error::x", inert: " \u00a0<U+003A>:error::x" },
  "leaves colons that start no line": { line: "\t::x a::b", inert: "<U+0009>::x a::b" },
  "breaks ##[ anywhere": { line: "###[a ##[b", inert: "###<U+005B>a ##<U+005B>b" },
  "breaks Azure's command in any case": { line: "##VsO", inert: "##<U+0056>sO" },
  "breaks TeamCity's in its own case": { line: "##teamcity[x ##TeamCity[", inert: "##teamcity<U+005B>x ##TeamCity[" },
  "looks past a letter that .NET ignores": { line: "##\u0640vso", inert: "##\u0640<U+0076>so" },
  "leaves what is only odd": { line: "\u2800\ufffc\ue000 ## [", inert: "\u2800\ufffc\ue000 ## [" },
  "gives up on a start with too many marks": { line: `#${MANY_MARKS}`, inert: `<U+0023>${MANY_MARKS}` },
}, ({ line, inert }) => assert.equal(inertLine(line), inert));

Deno.test("inertLine leaves no hidden character", () =>
  check(hostileText, (line) => assert.doesNotMatch(inertLine(line), HIDDEN)));

Deno.test("inertLine leaves no CI command", () =>
  check(hostileText, (line) => assert.equal(ciCommandIn(inertLine(line)), undefined)));

Deno.test("inertLine leaves its own output alone", () =>
  check(hostileText, (line) => assert.equal(inertLine(inertLine(line)), inertLine(line))));

Deno.test("no letter that .NET's search passes over hides a command", () => {
  for (const letter of "\u0640\u07fa\u180a\u1cd3\ufe73") {
    assert.equal(inertLine(`#${letter}#[a]`), `#${letter}#<U+005B>a]`);
  }
});
