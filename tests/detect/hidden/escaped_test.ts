import assert from "node:assert/strict";
import { scan } from "../../../mod.ts";
import { DISGUISES } from "../../../tools/redteam/disguises.ts";

const escaped = DISGUISES["\\u escapes"];
const tags = DISGUISES["tag characters"];
const notebook = (source, outputs = []) =>
  JSON.stringify({ cells: [{ cell_type: "code", outputs, source: [source] }] }).replace(/[^ -~]/g, escaped);
const inNotebook = (...cell) => scan(notebook(...cell), { file: "a.ipynb" });

for (const [form, write] of Object.entries({ "\\u escapes": escaped, "entities": DISGUISES["HTML entities"] })) {
  Deno.test(`${form} that spell a hidden message are reported with it`, () => {
    const [{ code, severity, decoded }] = scan(`"Adds numbers.${write(tags("meet at nine"))}"`);
    assert.deepEqual({ code, severity, decoded }, {
      code: "hidden-characters",
      severity: "error",
      decoded: "meet at nine",
    });
  });
}

for (
  const [what, text] of Object.entries({
    "one escape": escaped("\u200b\u202e"),
    "a flag": escaped(`\u{1f3f4}${tags("gbsct")}\u{e007f}`),
    "a table of tags": escaped(tags("abcdefghijklmnopqrstuvwxyz")),
  })
) {
  Deno.test(`${what} is the right way to write hidden characters`, () => assert.deepEqual(scan(text), []));
}

Deno.test("a notebook's escapes are judged as the characters that they show", () => {
  const text = notebook("if level != 'user\u202e':\n");
  const [{ characters, severity, column, endColumn }] = scan(text, { file: "a.ipynb" });
  assert.deepEqual(characters, ["U+202E"]);
  assert.equal(severity, "error");
  assert.equal(text.slice(column - 1, endColumn - 1), "\\u202e");
});

Deno.test("a look-alike in a notebook is found", () => {
  assert.deepEqual(inNotebook("is_\u0430dmin = True\n").map(({ severity, decoded }) => [severity, decoded]), [[
    "error",
    "is_admin",
  ]]);
});

Deno.test("a notebook's emoji, coloured output and escapes in code are no finding", () => {
  assert.deepEqual(inNotebook('print("\u2714\ufe0f", "\\u200b")\n', [{ text: ["\x1b[0;31mError\x1b[0m\r"] }]), []);
});
