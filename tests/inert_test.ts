import assert from "node:assert/strict";
import * as fc from "fast-check";
import { inertJson, inertLine, InertStream, inertText, stripHidden } from "../mod.ts";
import { MOST_IGNORED } from "../src/inert/ci_commands.ts";
import { isHidden } from "../src/unicode/hidden.ts";
import { bytes, latin1, text, utf16 } from "./support/command.ts";
import { check, chunkSizes, ciCommandIn, HIDDEN, hostileBytes, hostileText, streamed } from "./support/hostile.ts";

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

Deno.test("the stream is inertLine on each line", () =>
  check(hostileText, chunkSizes, async (input, sizes) => {
    const expected = input.split(/\r?\n/).map(inertLine).join("\n");
    assert.equal((await streamed(bytes(input), sizes)).output, expected);
    assert.equal(inertText(input, {}), expected);
  }));

for (const options of [{}, { ci: "buildkite" }, { readable: true }, { readable: true, color: true, ci: "buildkite" }]) {
  Deno.test(`chunks change nothing, and no command survives: ${JSON.stringify(options)}`, () =>
    check(hostileBytes, chunkSizes, async (input, sizes) => {
      const whole = await streamed(input, [input.length], options);
      assert.deepEqual(await streamed(input, sizes, options), whole);
      assert.equal(ciCommandIn(whole.output), undefined);
      if (options.ci) assert.doesNotMatch(whole.output, /^--- /m);
      if (!options.readable) assert.doesNotMatch(whole.output.replaceAll("\n", ""), HIDDEN);
    }));
}

Deno.test("inertJson keeps the value and leaves nothing live", () =>
  check(
    fc.oneof(fc.dictionary(hostileText, fc.array(hostileText), { noNullPrototype: true, maxKeys: 3 }), fc.jsonValue()),
    (value) => {
      const json = inertJson(value);
      assert.equal(JSON.stringify(JSON.parse(json)), JSON.stringify(value));
      assert.doesNotMatch(json.replaceAll("\n", ""), HIDDEN);
      assert.equal(ciCommandIn(json), undefined);
    },
  ));

Deno.test("inertJson refuses a value with no JSON form", () => assert.throws(() => inertJson(undefined), TypeError));

Deno.test("stripHidden makes spaces of breaks, and splits no character", () => {
  assert.equal(stripHidden("a\u200b\tb\r\nc\u2028d\x1b"), "a b c d");
  assert.equal(stripHidden("a\u{1f600}", { maxLength: 2 }), "a");
});

Deno.test("a mark names the encoding, and invalid bytes are shown", async () => {
  assert.equal((await streamed(utf16("a\u200b\r\n"), [1])).output, "a<U+200B>\n");
  assert.equal((await streamed(bytes("\ufeff\ufeffa"), [1])).output, "<U+FEFF>a");
  assert.equal((await streamed(latin1("caf\xe9"), [1], { encoding: "latin1" })).output, "caf\u00e9");
  assert.deepEqual(await streamed(latin1("\xe9 \xed\xa0\x80 \xc0\x80 \xe2\x80"), [2]), {
    output: "<0xE9> <0xED><0xA0><0x80> <0xC0><0x80> <0xE2><0x80>",
    findings: [],
    flags: [],
  });
});

Deno.test("a partial line is passed on at once", async () => {
  const { readable, writable } = new InertStream();
  const writer = writable.getWriter(), reader = readable.getReader();
  for (const [chunk, expected] of [["Hel", "Hel"], ["lo: ##", "lo: "], ["[x", "##<U+005B>x"]]) {
    writer.write(bytes(chunk));
    assert.equal(text((await reader.read()).value), expected);
  }
});
