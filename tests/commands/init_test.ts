import assert from "node:assert/strict";
import { DISGUISES } from "../../tools/redteam/disguises.ts";
import { testEach } from "../support/cases.ts";
import { inRepository, text } from "../support/command.ts";

const RED = "\x1b[31mred\x1b[0m\n";
const INTENDED = {
  "test/a.snap": RED,
  "test/b [1].snap": RED,
  "locales/he.js": 'a = "\u200fOK";\n',
  "locales/ar.js": 'a = "\u202bOK\u202c";\n',
  "locales/yi.js": "a = `\n\u200fOK`;\n",
  "lang/ar/messages.php": "<?php return ['a' => '\u200fOK'];\n",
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
    assert.equal(code, 0);
    assert.deepEqual(blocked, new Set(Object.keys(ATTACKS)));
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
    assert.equal((await folder.inert(["init"])).code, 2);
    assert.equal(text(folder.read(".quorum-inert.yaml")), "strict: true\n");
  }));

testEach("init does not take code in a folder of languages for a translation", {
  "a compiler's source": { "src/lang/parser.js": 'if (role === "admin\u200b") grant();\n' },
  "a name after a pattern with a quote": { "lang/fa.js": 'r = /"/; user\u200bIsAdmin;\n' },
  "a name in a translation's code": { "lang/he.js": "if (user\u200bIsAdmin) grant();\n" },
  "that name beside true translations": {
    "lang/he.js": 'a = "\u200bOK"; user\u200bIsAdmin;\n',
    "lang/ar.js": 'a = "\u200bOK";\n',
    "lang/fa.js": 'a = "\u200bOK";\n',
  },
}, (files) =>
  inRepository(files, async (folder) => {
    await folder.must("qi init");
    assert.deepEqual(new Set((await folder.report(["."])).places), new Set([`${Object.keys(files)[0]}:1`]));
  }));

Deno.test("init writes no glob that would reach other code beside translations", () =>
  inRepository(INTENDED, async (folder) => {
    await folder.must("qi init");
    folder.write({ "locales/index.js": "user\u200fIsAdmin;\n" });
    assert.deepEqual((await folder.report(["."])).places, ["locales/index.js:1"]);
  }));
