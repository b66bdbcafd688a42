import assert from "node:assert/strict";
import { inertLine, InertStream, inertText } from "../../mod.ts";
import { Rewriter } from "../../src/inert/rewriter.ts";
import { testEach } from "../support/cases.ts";
import { bytes, latin1, text, utf16 } from "../support/command.ts";
import { check, chunkSizes, ciCommandIn, HIDDEN, hostileBytes, hostileText, streamed } from "../support/hostile.ts";

Deno.test("the stream is inertLine on each line", () =>
  check(hostileText, chunkSizes, async (input, sizes) => {
    const expected = input.split(/\r?\n/).map(inertLine).join("\n");
    assert.equal((await streamed(bytes(input), sizes)).output, expected);
    assert.equal(inertText(input, {}), expected);
  }));

const MODES = {
  "default": {},
  "Buildkite": { ci: "buildkite" },
  "readable": { readable: true },
  "coloured, for Buildkite": { readable: true, color: true, ci: "buildkite" },
};

testEach("chunks change nothing", MODES, (options) =>
  check(hostileBytes, chunkSizes, async (input, sizes) => {
    assert.deepEqual(await streamed(input, sizes, options), await streamed(input, [input.length], options));
  }));

testEach("nothing live survives", MODES, (options) =>
  check(hostileBytes, async (input) => {
    const { output } = await streamed(input, [input.length], options);
    assert.equal(ciCommandIn(output), undefined);
    if (options.ci) assert.doesNotMatch(output, /^--- /m);
    if (!options.readable) assert.doesNotMatch(output.replaceAll("\n", ""), HIDDEN);
  }));

testEach("the stream decodes", {
  "UTF-16 by its mark": { input: utf16("a\u200b\r\n"), output: "a<U+200B>\n" },
  "UTF-8 without its first mark": { input: bytes("\ufeff\ufeffa"), output: "<U+FEFF>a" },
  "a named encoding": { input: latin1("caf\xe9"), options: { encoding: "latin1" }, output: "caf\u00e9" },
}, async ({ input, options, output }) => assert.equal((await streamed(input, [1], options)).output, output));

Deno.test("invalid bytes are shown, and are no finding", async () => {
  assert.deepEqual(await streamed(latin1("\xe9 \xed\xa0\x80 \xc0\x80 \xe2\x80"), [2]), {
    output: "<0xE9> <0xED><0xA0><0x80> <0xC0><0x80> <0xE2><0x80>",
    findings: [],
    flags: [],
  });
});

Deno.test("a partial line is passed on at once", async () => {
  const { readable, writable } = new InertStream();
  const writer = writable.getWriter();
  const reader = readable.getReader();
  for (const [chunk, expected] of [["Hel", "Hel"], ["lo: ##", "lo: "], ["[x", "##<U+005B>x"]]) {
    writer.write(bytes(chunk));
    assert.equal(text((await reader.read()).value), expected);
  }
});

Deno.test("the rewriter labels a control itself, whatever the readable stages before it did", () => {
  assert.equal(text(new Rewriter({ isReadable: true }).push(bytes("a\x85"), true)), "a<U+0085>");
});
