import assert from "node:assert/strict";
import { exec, inFolder, text, utf16 } from "../../support/command.ts";

const FILE = ".claude/settings.json";
const OTHERS = `{
\t"limit": 12345678901234567890,
\t"hooks": {
\t\t"PostToolUse": [
\t\t\t{
\t\t\t\t"matcher": "Edit",
\t\t\t\t"hooks": []
\t\t\t}
\t\t]
\t}
}
`.replaceAll("\n", "\r\n");
const EVENT = '{"hook_event_name": "PostToolUse", "tool_response": "a\\u200bb"}';

const commandIn = (folder) => JSON.parse(text(folder.read(FILE))).hooks.PostToolUse.at(-1).hooks[0].command;

Deno.test("installing and uninstalling leaves the file as it was", () =>
  inFolder({ [FILE]: OTHERS }, async (folder) => {
    await folder.must("qi agent install claude");
    assert.match(commandIn(folder), /agent hook claude/);
    await folder.must("qi agent uninstall claude; qi agent uninstall claude");
    assert.equal(text(folder.read(FILE)), OTHERS);
  }));

Deno.test("installing again changes only the options", () =>
  inFolder({}, async (folder) => {
    await folder.must("qi agent install claude");
    const first = text(folder.read(FILE));
    await folder.must("qi agent install claude --strict");
    assert.equal(text(folder.read(FILE)), first.replaceAll("hook claude", "hook claude --strict"));
  }));

Deno.test("the installed command works with no PATH", () =>
  inFolder({}, async (folder) => {
    await folder.must("qi agent install claude");
    const { out } = await exec(["/bin/sh", "-c", commandIn(folder)], { input: EVENT, env: { PATH: "/nowhere" } });
    assert.equal(JSON.parse(out).hookSpecificOutput.updatedToolOutput, "a[U+200B]b");
  }));

Deno.test("once the program is gone, the installed command says so and blocks nothing", () =>
  inFolder({}, async (folder) => {
    await folder.inert(["agent", "install", "claude"], { env: { QUORUM_INERT_LAUNCHER: '["/gone"]' } });
    const { code, out } = await exec(["/bin/sh", "-c", commandIn(folder)], { input: EVENT });
    assert.equal(code, 0);
    assert.match(JSON.parse(out).systemMessage, /could not start/);
  }));

Deno.test("--user writes in the agent's own folder, and Codex's user is told to trust the hook", () =>
  inFolder({}, async (folder) => {
    const out = await folder.must('CODEX_HOME="$PWD/moved" qi agent install codex --user');
    assert.match(out, /\/hooks, and trust/);
    const events = Object.keys(JSON.parse(text(folder.read("moved/hooks.json"))).hooks);
    assert.deepEqual(events, ["UserPromptSubmit", "PostToolUse"]);
  }));

Deno.test("a linked settings file stays a link, with its mode", () =>
  inFolder({ "real.json": "{}" }, async (folder) => {
    await folder.must(`chmod 600 real.json; mkdir .claude; ln -s ../real.json ${FILE}; qi agent install claude`);
    assert.match(text(folder.read("real.json")), /agent hook/);
    assert.equal(await folder.must("stat -c %a real.json"), "600\n");
  }));

for (const [form, content] of Object.entries({ "a BOM": '\ufeff{"a": 1}', "UTF-16": utf16('{"a": 1}') })) {
  Deno.test(`settings saved with ${form} are kept`, () =>
    inFolder({ [FILE]: content }, async (folder) => {
      await folder.must("qi agent install claude");
      assert.equal(JSON.parse(text(folder.read(FILE))).a, 1);
    }));
}

for (
  const [what, content] of Object.entries({
    "a comment": "{ // mine\n}",
    "a list": "[]",
    "a key twice": '{"a": 1, "a": 2}',
    "hooks of another shape": '{"hooks": {"PostToolUse": 1}}',
  })
) {
  Deno.test(`settings with ${what} are refused and left alone`, () =>
    inFolder({ [FILE]: content }, async (folder) => {
      const { code, err } = await folder.inert(["agent", "install", "claude"]);
      assert.equal(code, 2);
      assert.match(err, /was left as it is/);
      assert.equal(text(folder.read(FILE)), content);
    }));
}

Deno.test("a hook that the user wrote stays, though it calls us", () => {
  const hooks = { PostToolUse: [{ hooks: [{ type: "command", command: "audit; quorum-inert agent hook claude" }] }] };
  return inFolder({ [FILE]: JSON.stringify({ hooks }) }, async (folder) => {
    await folder.must("qi agent install claude; qi agent uninstall claude");
    assert.deepEqual(JSON.parse(text(folder.read(FILE))), { hooks });
  });
});
