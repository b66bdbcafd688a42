import assert from "node:assert/strict";
import { testEach } from "../support/cases.ts";
import {
  bytes,
  COMMAND,
  DENO_ARGS,
  exec,
  inert,
  inFolder,
  latin1,
  ROOT,
  shell,
  spawn,
  text,
} from "../support/command.ts";

const GATE = ["--fail-on", "hidden-characters"];

Deno.test("the stdin filter needs no permission", async () => {
  const command = [Deno.execPath(), ...DENO_ARGS, `${ROOT}cli.ts`, ...GATE];
  assert.deepEqual(await exec(command, { input: "ok\r\na\u200b <tool_call>" }), {
    code: 1,
    out: "ok\na<U+200B> <tool_call>",
    err: "flag: hidden-characters at line 2 (U+200B on 1 line(s))\n" +
      "flag: ai-addressed-text at line 2 (a tool-call tag on 1 line(s))\n",
  });
});

Deno.test("files go on past an unreadable one", () =>
  inFolder({ a: "a\n", b: "b\n" }, async (folder) => {
    const { code, out, err } = await folder.inert(["a", "gone", "b"]);
    assert.equal(code, 2);
    assert.equal(out, "a\nb\n");
    assert.match(err, /^Error: .*gone.*\n$/);
  }));

Deno.test("two files form no command between them", () =>
  inFolder({ a: "x #", b: "#[error]\n" }, async (folder) => {
    assert.equal((await folder.inert(["a", "b"])).out, "x #\n#[error]\n");
  }));

Deno.test("after --, a command's name is a file's", () =>
  inFolder({ check: "\u200b\n" }, async (folder) => {
    assert.match((await folder.inert(["--", "check"])).err, /^flag: hidden-characters at "check":1 /);
  }));

Deno.test("a file that is not UTF-8 shows its bytes, with a warning", () =>
  inFolder({ a: latin1("\xe9\xe9\n") }, async (folder) => {
    const { out, err } = await folder.inert(["a"]);
    assert.equal(out, "<0xE9><0xE9>\n");
    assert.match(err, /^warning: a: .*--encoding\n$/);
  }));

Deno.test("--report holds the findings, the flags and what was not read", () =>
  inFolder({ a: "a\u200b\n" }, async (folder) => {
    await folder.inert(["--report", "r.json", "a", "gone"]);
    const { version, findings, flags, unscanned } = JSON.parse(text(folder.read("r.json")));
    assert.equal(version, 1);
    assert.equal(findings.length, 1);
    assert.equal(flags.length, 1);
    assert.equal(unscanned[0].file, "gone");
  }));

testEach("--report does not overwrite the input", {
  "a file": "qi --report a a",
  "standard input": "qi --report a < a",
}, (script) =>
  inFolder({ a: "x" }, async (folder) => {
    assert.equal((await folder.shell(script)).code, 2);
    assert.equal(text(folder.read("a")), "x");
  }));

testEach("a diff that only removes a hidden character", {
  "cannot pass the filter's gate on a guess": { args: GATE, code: 2 },
  "cannot pass check on a guess": { args: ["check", "-"], code: 2 },
  "passes as a diff": { args: [...GATE, "--input", "diff"], code: 0 },
  "blocks as text": { args: [...GATE, "--input", "text"], code: 1 },
  "passes where there is no gate": { args: [], code: 0 },
}, async ({ args, code }) => {
  assert.equal((await inert(args, { input: "@@ -1 +1 @@\n-a\u200bb\n+ab\n" })).code, code);
});

Deno.test("a closed pipe is quiet", async () => {
  assert.deepEqual(await shell("yes | qi | head -n 1; exit ${PIPESTATUS[1]}"), { code: 0, out: "y\n", err: "" });
});

Deno.test("a full disk is an error", { ignore: Deno.build.os !== "linux" }, async () => {
  assert.deepEqual(await shell("echo a | qi > /dev/full"), {
    code: 2,
    out: "",
    err: "Error: cannot write to standard output: No space left on device\n",
  });
});

testEach("flags are printed after a signal", { SIGINT: 130, SIGTERM: 143 }, async (status, signal) => {
  const child = spawn(COMMAND);
  const writer = child.stdin.getWriter();
  const reader = child.stdout.getReader();
  await writer.write(bytes("a\u200b"));
  assert.equal(text((await reader.read()).value), "a<U+200B>");
  reader.releaseLock();
  child.kill(signal);
  const { code, stderr } = await child.output();
  await writer.close();
  assert.equal(code, status);
  assert.equal(text(stderr), "flag: hidden-characters at line 1 (U+200B on 1 line(s))\n");
});

Deno.test("a misspelt command gets a suggestion", async () => {
  assert.match((await inert(["chekc"])).err, /^Error: cannot read chekc: .*; did you mean "check"\?/);
});
