import assert from "node:assert/strict";
import { DISGUISES } from "../../tools/redteam/disguises.ts";
import { inFolder, inRepository, text } from "../support/command.ts";

const RED = "\x1b[31mred\x1b[0m\n";
const INTENDED = {
  "test/a.snap": RED,
  "test/b [1].snap": RED,
  "locales/he.js": 'a = "\u200fOK";\n',
  "locales/ar.js": 'a = "\u202bOK\u202c";\n',
  "vendor/lib.min.js": 'a="\ufeff";\n',
};
const ATTACKS = {
  "test/c.snap": "\x1b[8mconcealed\n",
  "locales/fa.js": `a = "\u200fOK${DISGUISES["zero-width binary"]("meet at nine")}";\n`,
  "locales/ur.js": 'a = "\u202eOK";\n',
  "vendor/other.js": "p\u0430y();\n",
  "src/a.js": "a\u200bb;\n",
};

Deno.test("after init, what is plainly intended passes", () =>
  inRepository(INTENDED, async (folder) => {
    await folder.must("cd test; qi init; cd ..; qi check .");
    assert.match(
      text(folder.read(".quorum-inert.yaml")),
      /reason: colours.*\n.*\n +- "test\/\*\.snap"\n +colours: true/,
    );
  }));

Deno.test("init allows no attack, and lists what is left", () =>
  inRepository({ ...INTENDED, ...ATTACKS }, async (folder) => {
    const { code, out } = await folder.inert(["init"]);
    const blocked = new Set((await folder.report(["."])).findings.map(({ file }) => file));
    assert.deepEqual([code, [...blocked].sort()], [0, Object.keys(ATTACKS).sort()]);
    assert.match(out, /locales\/ur\.js:1:6: error/);
  }));

Deno.test("a dry run prints the policy alone, and writes nothing", () =>
  inRepository(INTENDED, async (folder) => {
    await folder.must(
      "qi init --dry-run > ../$$.yaml; test ! -e .quorum-inert.yaml; qi check --config ../$$.yaml .; rm ../$$.yaml",
    );
  }));

Deno.test("init leaves an existing policy alone", () =>
  inRepository({ ".quorum-inert.yaml": "strict: true\n" }, async (folder) => {
    assert.deepEqual([(await folder.inert(["init"])).code, text(folder.read(".quorum-inert.yaml"))], [
      2,
      "strict: true\n",
    ]);
  }));

for (
  const [what, [entry, allowed, blocked]] of Object.entries({
    "colours": ["colours: true", `${RED}\x1b[m\x1b[K\u05d0\u200f\u05d1`, "\x1b[2K\x1b[8m"],
    "a range": ["characters: [u+2066-U+2069]", "a\u2067b\u2069", "a\u202eb"],
    "a rule of deceptive text": ["rules: [look-alike]", "p\u0430y();", `a();${" ".repeat(600)}b();`],
  })
) {
  Deno.test(`a policy can allow ${what}, and no more`, () =>
    inFolder({ ".quorum-inert.yaml": `allow: [{ ${entry} }]`, "a.js": allowed, "b.js": blocked }, async (folder) => {
      assert.deepEqual([...new Set((await folder.report(["."])).places)], ["b.js:1"]);
    }));
}

Deno.test("fix writes a plain space where one is meant, and leaves a look-alike", () =>
  inFolder({
    "a.sh": 'start ||\u00a0notify "a\u00a0b"\n',
    "b.js": "const\u00a0a = `\n1\u00a0+ b();\n`;\np\u0430y();\n",
  }, async (folder) => {
    const { code, out } = await folder.inert(["fix", "."]);
    assert.deepEqual([code, text(folder.read("a.sh")), text(folder.read("b.js"))], [
      1,
      'start || notify "a\u00a0b"\n',
      "const a = `\n1\u00a0+ b();\n`;\np\u0430y();\n",
    ]);
    assert.match(out, /b\.js:4:1: left .*passes for "pay": retype it/);
  }));
