import assert from "node:assert/strict";
import { globMatcher, policyFrom } from "../../src/policy/policy.ts";
import { testEach } from "../support/cases.ts";
import { inFolder, inRepository, latin1, utf16 } from "../support/command.ts";

const BAD = "let a\u200bb = 1\n";

Deno.test("the policy's prose key makes a slip a warning", () =>
  inFolder({ ".quorum-inert.yaml": "prose: [strings]\n", "strings/de.js": "x = 'Do\u00adnau'\n" }, async (folder) => {
    const { code, findings } = await folder.report(["."]);
    assert.equal(code, 0);
    assert.equal(findings[0].severity, "warning");
  }));

const POLICY = `fail-on: [ai-addressed-text]
ignore: ["vendor/**"]
allow:
  - paths: ["**/*.snap"]
    characters: [U+200B]
  - paths: [prompts]
    rules: [chat-template-token]
`;

const FILES = { "vendor/a": BAD, "x/.a.snap": `${BAD}\u202e`, "prompts/p": "<|end|>", "p": "<|end|>" };

testEach("a policy reads the same", {
  "plain": POLICY,
  "with a BOM, CRLF and lower case": `\ufeff${POLICY.replaceAll("\n", "\r\n").replace("U+200B", "u+200b")}`,
  "as UTF-16": utf16(POLICY),
  "after a formatter": POLICY.replace("[U+200B]", "[\n      U+200B,\n    ]"),
  "with CR alone": `# note\n${POLICY}`.replaceAll("\n", "\r"),
}, (policy) =>
  inFolder({ ...FILES, ".quorum-inert.yaml": policy }, async (folder) => {
    assert.deepEqual((await folder.report(["p", "prompts", "vendor", "x"])).places, ["p:1", "x/.a.snap:2"]);
    assert.equal((await folder.report(["p"])).code, 1);
  }));

const NEVER_FAILING = { ".quorum-inert.yaml": "fail-on: [none]\n" };

Deno.test("the folder's policy does not apply to standard input", () =>
  inFolder(
    NEVER_FAILING,
    async (folder) => assert.equal((await folder.inert(["check", "-"], { input: BAD })).code, 1),
  ));

Deno.test("a printed policy can be given to --config", () =>
  inFolder(NEVER_FAILING, async (folder) => {
    await folder.must("qi check --print-config > p.yaml");
    assert.equal((await folder.inert(["check", "--config", "p.yaml", "-"], { input: BAD })).code, 0);
  }));

Deno.test("every problem of a policy is reported", () =>
  inFolder(
    { "p.yaml": "stict: true\nignroe: []\nallow:\n  - characters: [200B]\n    rules: [overide]\n" },
    async (folder) => {
      assert.deepEqual((await folder.inert(["check", "--config", "p.yaml", "."])).err.split("\n"), [
        'Error: p.yaml: allow[0].characters[0]: "200B" must be written like U+200B, or like U+2066-U+2069',
        'Error: p.yaml: allow[0].rules[0]: "overide" is not known; did you mean "override"?',
        'Error: p.yaml: stict: unknown key; did you mean "strict"?',
        'Error: p.yaml: ignroe: unknown key; did you mean "ignore"?',
        "",
      ]);
    },
  ));

Deno.test("a path cannot borrow a folder's exemption by climbing out of it", () => {
  const { allowanceFor } = policyFrom({ ignore: ["vendor/**", "vendor/../src/**"] }, undefined);
  assert.equal(allowanceFor("vendor/a.js"), undefined);
  assert.notEqual(allowanceFor("vendor/../src/a.js"), undefined);
});

Deno.test("a printed policy keeps a path that holds a hidden character", () =>
  inFolder({ "p.yaml": 'ignore: ["a\\u200db"]', "a\u200db": "" }, async (folder) => {
    const { out } = await folder.inert(["check", "--config", "p.yaml", "--print-config"]);
    folder.write({ "p.yaml": out });
    assert.equal((await folder.inert(["check", "--config", "p.yaml", "."])).code, 0);
  }));

for (
  const [cause, policy] of Object.entries({
    "Markdown fence": "```yaml\n```\n",
    "glob that starts with *": "ignore:\n  - *.js\n",
    "no-break space": "a: 1\nstrict:\u00a0true\nb: 1",
  })
) {
  Deno.test(`a pasted policy's ${cause} is named`, () =>
    inFolder({ "p.yaml": policy }, async (folder) => {
      assert.ok((await folder.inert(["check", "--config", "p.yaml", "."])).err.includes(cause));
    }));
}

testEach(
  "a policy allows this, and no more",
  {
    "colours": {
      entry: "colours: true",
      allowed: "\x1b[31mred\x1b[0m\n\x1b[m\x1b[K\u05d0\u200f\u05d1",
      blocked: "\x1b[2K\x1b[8m",
    },
    "a range": { entry: "characters: [u+2066-U+2069]", allowed: "a\u2067b\u2069", blocked: "a\u202eb" },
    "a rule of deceptive text": {
      entry: "rules: [look-alike]",
      allowed: "p\u0430y();",
      blocked: `a();${" ".repeat(600)}b();`,
    },
  },
  ({ entry, allowed, blocked }) =>
    inFolder({ ".quorum-inert.yaml": `allow: [{ ${entry} }]`, "a.js": allowed, "b.js": blocked }, async (folder) => {
      assert.deepEqual(new Set((await folder.report(["."])).places), new Set(["b.js:1"]));
    }),
);

testEach("a glob", {
  "with parentheses names that folder": { glob: "app/(auth)", matches: "app/(auth)/a.js", misses: "app/auth/a.js" },
  "may have its parentheses escaped": { glob: "app/\\(auth\\)", matches: "app/(auth)/a.js", misses: "app/auth/a.js" },
  "may hold a choice": { glob: "app/(a|b)", matches: "app/b/a.js", misses: "app/c/a.js" },
  "may hold an extended pattern": { glob: "app/+(a)", matches: "app/aa/a.js", misses: "app/b/a.js" },
}, ({ glob, matches, misses }) => {
  assert.ok(globMatcher([glob])(matches));
  assert.ok(!globMatcher([glob])(misses));
});

Deno.test("./ is the root", () => assert.ok(globMatcher(["./"])("a/b.js")));

testEach(
  "a policy that ends in .yml is pointed out",
  { "on disk": ".", "in the index": "--staged" },
  (target) =>
    inRepository({ ".quorum-inert.yml": "strict: true\n" }, async (folder) => {
      assert.match((await folder.inert(["check", target])).err, /rename it to \.quorum-inert\.yaml/);
    }),
);

Deno.test("a policy in another encoding is not sent to --encoding", () =>
  inFolder({ "p.yaml": latin1("# caf\xe9\n") }, async (folder) => {
    assert.match((await folder.inert(["check", "--config", "p.yaml", "."])).err, /save it as UTF-8\n$/);
  }));
