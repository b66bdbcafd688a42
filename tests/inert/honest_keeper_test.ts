import assert from "node:assert/strict";
import * as fc from "fast-check";
import { compileEvidence, dataTag, inertComment, inertText, renderEvidence } from "../../mod.ts";
import { HonestKeeper } from "../../src/inert/honest_keeper.ts";
import { bytes, text } from "../support/command.ts";
import { check, chunkSizes, streamed } from "../support/hostile.ts";

const PERSIAN = "\u0645\u06cc\u200c\u0631\u0648\u0645";

Deno.test("Persian is passed on before its line ends", () => {
  assert.equal(
    text(new HonestKeeper("code", false).push(bytes(`${PERSIAN} ${PERSIAN}`), false)),
    `${PERSIAN} ${PERSIAN}`,
  );
});

for (const line of ["\u200f$ $", "$\u200f $", "$.\u200f $", "$\u200f\u060c $", "Deno \u200f$", "$\u200f Deno"]) {
  Deno.test(`a mark that moves nothing does not hold back ${inertText(line)}`, () => {
    const input = bytes(line.replaceAll("$", PERSIAN));
    assert.equal(text(new HonestKeeper("code", false).push(input, false)), text(input));
  });
}

Deno.test("a mark that can move what follows it waits for the end of the line", () => {
  assert.equal(text(new HonestKeeper("code", false).push(bytes(`${PERSIAN}\u200f 1-2`), false)), PERSIAN);
});

const joined = fc.array(
  fc.constantFrom(
    "\u0646",
    "\u0646\u200c",
    "\u200c",
    "\u200d",
    "\u1780\u200b",
    "a",
    " ",
    "1",
    ".",
    "\u200f",
    "\u200f\u0646",
    "\u202b",
    "\u{1f469}",
  ),
  {
    maxLength: 40,
    size: "max",
  },
).map((pieces) => pieces.join(""));

Deno.test("joiners and marks are judged alike in any chunks", () =>
  check(joined, chunkSizes, async (input, sizes) => {
    assert.equal(
      (await streamed(bytes(input), sizes, { readable: true })).output,
      inertText(input, { readable: true }),
    );
  }));

const isolated = fc.array(
  fc.constantFrom(
    "\u2067\u05d0",
    "\u202b\u05d0",
    "\u05d0\u2069",
    "\u05d0\u202c",
    "\x07",
    "\u200b",
    ". ",
    " ",
    "\n",
    "\u05d0".repeat(9000),
  ),
  { maxLength: 8 },
).map((pieces) => pieces.join(""));

for (
  const [mode, write] of Object.entries({
    "readable output": (input) => inertText(input, { readable: true }),
    "a comment": inertComment,
    "a data tag": (input) => dataTag("a", input),
    "rendered evidence": (input) => renderEvidence(compileEvidence(input), input),
  })
) {
  Deno.test(`in ${mode}, an opener is kept only with its closer`, async () => {
    for (
      const input of ["\u2067\u05d0\u2069\x07 mv 1 2 > 3\n", ...await fc.sample(isolated, { seed: 1, numRuns: 150 })]
    ) {
      for (const line of write(input).split("\n")) {
        assert.equal(line.split(/[\u2067\u202b]/).length, line.split(/[\u2069\u202c]/).length);
      }
    }
  });
}

Deno.test("of the 256 colours, none near black or white is kept", () => {
  const isKept = (index) => inertText(`\x1b[38;5;${index}mx`, { readable: true, color: true }).includes("38;5");
  assert.deepEqual([0, 7, 15, 16, 17, 188, 231, 232, 236, 254, 255, 256].filter(isKept), []);
  assert.deepEqual([1, 9, 33, 196, 208, 244].filter((index) => !isKept(index)), []);
});
