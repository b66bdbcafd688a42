import assert from "node:assert/strict";
import { policyFrom } from "../../src/policy/policy.ts";
import { inFolder, utf16 } from "../support/command.ts";

const BAD = "let a\u200bb = 1\n";

Deno.test("the policy's prose key makes a slip a warning", () =>
  inFolder({ ".quorum-inert.yaml": "prose: [strings]\n", "strings/de.js": "x = 'Do\u00adnau'\n" }, async (folder) => {
    const { code, findings } = await folder.report(["."]);
    assert.deepEqual([code, findings[0].severity], [0, "warning"]);
  }));

const POLICY =
  'fail-on: [ai-addressed-text]\nignore: ["vendor/**"]\nallow:\n  - paths: ["**/*.snap"]\n    characters: [U+200B]\n  - paths: [prompts]\n    rules: [chat-template-token]\n';

Deno.test("a policy reads the same however it was saved", async () => {
  const files = { "vendor/a": BAD, "x/.a.snap": `${BAD}\u202e`, "prompts/p": "<|end|>", "p": "<|end|>" };
  for (
    const policy of [
      POLICY,
      `\ufeff${POLICY.replaceAll("\n", "\r\n").replace("U+200B", "u+200b")}`,
      utf16(POLICY),
      POLICY.replace("[U+200B]", "[\n      U+200B,\n    ]"),
      `# note\n${POLICY}`.replaceAll("\n", "\r"),
    ]
  ) {
    await inFolder({ ...files, ".quorum-inert.yaml": policy }, async (folder) => {
      assert.deepEqual((await folder.report(["p", "prompts", "vendor", "x"])).places, ["p:1", "x/.a.snap:2"]);
      assert.equal((await folder.report(["p"])).code, 1);
    });
  }
});

Deno.test("only --config gives stdin a policy, and the printed policy reads back", () =>
  inFolder({ ".quorum-inert.yaml": "fail-on: [none]\n" }, async (folder) => {
    assert.equal((await folder.inert(["check", "-"], { input: BAD })).code, 1);
    folder.write({ "p.yaml": (await folder.inert(["check", "--print-config"])).out });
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
    "no-break space": "a: 1\nstrict:\u00a0true\nb: 1",
  })
) {
  Deno.test(`a pasted policy's ${cause} is named`, () =>
    inFolder({ "p.yaml": policy }, async (folder) => {
      assert.ok((await folder.inert(["check", "--config", "p.yaml", "."])).err.includes(cause));
    }));
}
