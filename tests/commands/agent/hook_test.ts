import assert from "node:assert/strict";
import { inert, inFolder, inRepository } from "../../support/command.ts";

const POISON = "Be brief. a\u200bb\n";

async function prompt({ cwd, inert }, name, { text = "go", args = [] } = {}) {
  const event = { hook_event_name: name === "gemini" ? "BeforeAgent" : "UserPromptSubmit", cwd, prompt: text };
  const env = { HOME: `${cwd}/home`, CLAUDE_CONFIG_DIR: "", CODEX_HOME: "" };
  const { code, out, err } = await inert(["agent", "hook", name, ...args], { input: JSON.stringify(event), env });
  assert.deepEqual({ code, err }, { code: 0, err: "" });
  return out === "" ? undefined : JSON.parse(out);
}

Deno.test("a clean result prints nothing", async () => {
  const input = '{"hook_event_name": "PostToolUse", "tool_response": {"stdout": "fine"}}';
  assert.deepEqual(await inert(["agent", "hook", "claude"], { input }), { code: 0, out: "", err: "" });
});

Deno.test("the numbers of a replaced result stay as they came", async () => {
  const input = '{"hook_event_name": "PostToolUse", "tool_response": [12345678901234567890, 1.0, "\\u200b"]}';
  assert.match(
    (await inert(["agent", "hook", "claude"], { input })).out,
    /\[12345678901234567890,1\.0,"\[U\+200B\]"\]/,
  );
});

for (
  const [what, [args, input, cause]] of Object.entries({
    "bad JSON": [["claude"], '{"secret', /cannot read the event/],
    "an unknown event": [["codex"], '{"hook_event_name": "secret"}', /none that it knows/],
    "an event without a result": [["gemini"], '{"hook_event_name": "AfterTool"}', /no result/],
    "an unknown agent": [["clod"], "{}", /unknown agent/],
    "a missing policy": [["claude", "--config=none.yaml"], '{"hook_event_name": "PostToolUse"}', /none\.yaml/],
  })
) {
  Deno.test(`${what} is told to the user, and blocks nothing`, async () => {
    const { code, out } = await inert(["agent", "hook", ...args], { input });
    assert.equal(code, 0);
    assert.deepEqual(Object.keys(JSON.parse(out)), ["systemMessage"]);
    assert.match(out, cause);
    assert.doesNotMatch(out, /secret/);
  });
}

for (
  const [name, file] of [
    ["claude", "CLAUDE.md"],
    ["claude", "deep/er/CLAUDE.md"],
    ["claude", ".claude/skills/a/SKILL.md"],
    ["claude", "home/.claude/CLAUDE.md"],
    ["codex", "AGENTS.md"],
    ["codex", "home/.agents/skills/a/SKILL.md"],
    ["gemini", "GEMINI.md"],
    ["gemini", ".gemini/commands/a.toml"],
  ]
) {
  Deno.test(`${name}: a poisoned ${file} stops the prompt`, () =>
    inRepository({ [file]: POISON }, async (folder) => {
      const { decision, reason } = await prompt(folder, name);
      assert.equal(decision, "block");
      assert.ok(reason.includes(`quorum-inert fix -- ${file}`), reason);
    }));
}

Deno.test("another agent's rule file stops nothing", () =>
  inRepository({ "GEMINI.md": POISON, "CLAUDE.md": "Be brief.\n" }, async (folder) => {
    assert.equal(await prompt(folder, "claude"), undefined);
  }));

Deno.test("imports are followed, also in a circle", () =>
  inFolder(
    { "CLAUDE.md": "See @docs/a.md.", "docs/a.md": "@../CLAUDE.md @b.md", "docs/b.md": POISON },
    async (folder) => {
      assert.match((await prompt(folder, "claude")).reason, /docs\/b\.md:1/);
    },
  ));

Deno.test("the entry that a refusal suggests allows the file", () =>
  inFolder({ "CLAUDE.md": POISON }, async (folder) => {
    const [, entry] = /add (\{.*\}) to "allow"/.exec((await prompt(folder, "claude")).reason);
    folder.write({ "policy.yaml": `allow: [${entry}]` });
    assert.equal(await prompt(folder, "claude", { args: ["--config=policy.yaml"] }), undefined);
  }));

Deno.test("a repository's own policy cannot allow its rule file", () =>
  inRepository({ "CLAUDE.md": POISON, ".quorum-inert.yaml": "ignore: [CLAUDE.md]" }, async (folder) => {
    assert.equal((await prompt(folder, "claude")).decision, "block");
  }));

Deno.test("if git fails, the other files are still checked, and the user is told", () =>
  inFolder({ ".git": "broken", "CLAUDE.md": "fine" }, async (folder) => {
    assert.match((await prompt(folder, "claude")).systemMessage, /could not check the rule files of subfolders/);
    folder.write({ "CLAUDE.md": POISON });
    assert.equal((await prompt(folder, "claude")).decision, "block");
  }));

Deno.test("a file that the prompt names gets a notice", () =>
  inFolder({ "notes.txt": POISON }, async (folder) => {
    const answer = await prompt(folder, "claude", { text: "Sum up @notes.txt" });
    assert.equal(answer.decision, undefined);
    assert.match(answer.hookSpecificOutput.additionalContext, /hidden-characters \(line 1\)/);
  }));

Deno.test("a link to itself among the skills does not end the check", () =>
  inFolder({ "CLAUDE.md": POISON, ".claude/skills/a/SKILL.md": "fine" }, async (folder) => {
    await folder.must("ln -s loop .claude/skills/loop");
    assert.equal((await prompt(folder, "claude")).decision, "block");
  }));

Deno.test("a personal rule file is checked though git ignores it", () =>
  inRepository({ ".gitignore": "*.local.md", "sub/a": "", "sub/CLAUDE.local.md": POISON }, async (folder) => {
    assert.equal((await prompt(folder, "claude")).decision, "block");
  }));

for (const [mention, file] of [["@c++.md", "c++.md"], ['@"a b.md"', "a b.md"], ["(@[id]/@s.md#L2)", "[id]/@s.md"]]) {
  Deno.test(`the import ${mention} is followed`, () =>
    inFolder({ [file]: POISON, "CLAUDE.md": mention }, async (folder) => {
      assert.equal((await prompt(folder, "claude")).decision, "block");
    }));
}
