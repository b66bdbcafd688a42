import assert from "node:assert/strict";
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

Deno.test("the stdin filter needs no permission", async () => {
  assert.deepEqual(
    await exec([Deno.execPath(), ...DENO_ARGS, `${ROOT}cli.ts`, "--fail-on", "hidden-characters"], {
      input: "ok\r\na\u200b <tool_call>",
    }),
    {
      code: 1,
      out: "ok\na<U+200B> <tool_call>",
      err:
        "flag: hidden-characters at line 2 (U+200B on 1 line(s))\nflag: ai-addressed-text at line 2 (a tool-call tag on 1 line(s))\n",
    },
  );
});

Deno.test("files go on past an unreadable one, and form no command between them", () =>
  inFolder({ a: "x #", check: "#[error]\u200b\n", c: latin1("\xe9\xe9\n") }, async (folder) => {
    const { code, out, err } = await folder.inert(["--report", "r.json", "--", "./a", "gone", "check", "c"]);
    assert.deepEqual([code, out], [2, "x #\n#[error]<U+200B>\n<0xE9><0xE9>\n"]);
    assert.match(err, /^Error: .*gone.*\nflag: hidden-characters at "check":1 .*\nwarning: c: .*--encoding\n$/);
    const report = JSON.parse(text(folder.read("r.json")));
    assert.deepEqual([report.version, report.findings.length, report.flags.length, report.unscanned[0].file], [
      1,
      1,
      1,
      "gone",
    ]);
    assert.equal((await folder.inert(["--report", "a", "a"])).code, 2);
    assert.equal((await folder.shell("qi --report a < a")).code, 2);
    assert.equal(text(folder.read("a")), "x #");
  }));

Deno.test("a guessed diff opens no gate", async () => {
  const input = "@@ -1 +1 @@\n-a\u200bb\n+ab\n";
  const gate = ["--fail-on", "hidden-characters"];
  const runs = [gate, ["check", "-"], [...gate, "--input", "diff"], [...gate, "--input", "text"], []];
  assert.deepEqual(await Promise.all(runs.map(async (args) => (await inert(args, { input })).code)), [2, 2, 0, 1, 0]);
});

Deno.test("a closed pipe is quiet, and a full disk is an error", async () => {
  assert.deepEqual(await shell("yes | qi | head -n 1; exit ${PIPESTATUS[1]}"), { code: 0, out: "y\n", err: "" });
  if (Deno.build.os !== "linux") return;
  assert.deepEqual(await shell("echo a | qi > /dev/full"), {
    code: 2,
    out: "",
    err: "Error: cannot write to standard output: No space left on device\n",
  });
});

for (const [signal, status] of [["SIGINT", 130], ["SIGTERM", 143]]) {
  Deno.test(`flags are printed after ${signal}`, async () => {
    const child = spawn(COMMAND);
    const writer = child.stdin.getWriter();
    const reader = child.stdout.getReader();
    await writer.write(bytes("a\u200b"));
    assert.equal(text((await reader.read()).value), "a<U+200B>");
    reader.releaseLock();
    child.kill(signal);
    const { code, stderr } = await child.output();
    await writer.close();
    assert.deepEqual([code, text(stderr)], [status, "flag: hidden-characters at line 1 (U+200B on 1 line(s))\n"]);
  });
}

Deno.test("a misspelt command gets a suggestion", async () => {
  assert.match((await inert(["chekc"])).err, /^Error: cannot read chekc: .*; did you mean "check"\?/);
});
