import assert from "node:assert/strict";
import { inertLine, InertStream, inertText } from "../../mod.ts";
import { Rewriter } from "../../src/inert/rewriter.ts";
import { bytes, latin1, text, utf16 } from "../support/command.ts";
import { check, chunkSizes, ciCommandIn, HIDDEN, hostileBytes, hostileText, streamed } from "../support/hostile.ts";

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
