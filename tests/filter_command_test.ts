import assert from "node:assert/strict";
import { DEEPEST_JSON } from "../src/input/document/json_tokens.ts";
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
} from "./support/command.ts";
import { ciCommandIn } from "./support/hostile.ts";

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

Deno.test("bad arguments get one line and exit 2", async () => {
  for (
    const [args, message] of [
      [["--redable"], /did you mean "--readable"/],
      [["--input", "patch"], /auto, text, diff/],
      [["--encoding", "klingon"], /unknown encoding/],
      [["--fail-on", "hidden"], /hidden-characters/],
      [["--report"], /needs a value/],
      [["no\n::such"], /cannot read no<U\+000A>::such: No such file/],
    ]
  ) {
    const { code, err } = await inert(args);
    assert.equal(code, 2);
    assert.match(err, /^Error: .*\n$/);
    assert.match(err, message);
  }
});

Deno.test("help has examples, and the versions agree", async () => {
  assert.match((await inert(["--help"])).out, /Examples:\n +git log -p/);
  const { out } = await inert(["--version"]);
  for (const file of ["deno.json", "package.json"]) {
    assert.equal(out, `quorum-inert ${JSON.parse(Deno.readTextFileSync(ROOT + file)).version}\n`);
  }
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
  const input = "@@ -1 +1 @@\n-a\u200bb\n+ab\n", gate = ["--fail-on", "hidden-characters"];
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
    const child = spawn(COMMAND), writer = child.stdin.getWriter(), reader = child.stdout.getReader();
    await writer.write(bytes("a\u200b"));
    assert.equal(text((await reader.read()).value), "a<U+200B>");
    reader.releaseLock();
    child.kill(signal);
    const { code, stderr } = await child.output();
    await writer.close();
    assert.deepEqual([code, text(stderr)], [status, "flag: hidden-characters at line 1 (U+200B on 1 line(s))\n"]);
  });
}

Deno.test("--as json masks a secret in every later string, and stays JSON", async () => {
  const input = '{"log":"##[add-mask]open-sesame"}\n{"token":"is open-\\u0073esame"}\n["open-sesame",1]\n';
  const { out } = await inert(["--as", "json"], { input, env: { GITHUB_ACTIONS: "true" } });
  assert.deepEqual(out.trim().split("\n").map((line) => JSON.parse(line)), [
    { log: "##[add-mask]***" },
    { token: "is ***" },
    ["***", 1],
  ]);
});

Deno.test("--as json keeps digits and keys, and flags decoded strings", async () => {
  const asJson = (input) => inert(["--as", "json"], { input });
  const { out, err } = await asJson('{"2":12345678901234567890.10,"1":[],\n"1":["a\\u200b##[\\/",{}]}');
  assert.equal(
    out,
    '{\n  "2": 12345678901234567890.10,\n  "1": [],\n  "1": [\n    "a\\u200b##\\u005b/",\n    {}\n  ]\n}\n',
  );
  assert.match(err, /at line 2 \(U\+200B/);
  assert.equal((await asJson('{"a": 1}\r\n\n[1, 2]\n')).out, '{"a":1}\n[1,2]\n');
  for (
    const [input, message] of [['1\n{"a": 01}\n', /line 2, column 8/], ["[".repeat(DEEPEST_JSON + 1), /limit of 512/], [
      "",
      /empty/,
    ], [latin1('"\xe9"'), /not UTF-8/]]
  ) {
    const result = await asJson(input);
    assert.equal(result.code, 2);
    assert.match(result.err, message);
  }
});

Deno.test("run keeps the streams apart, and passes on stdin and the status", async () => {
  const result = await inert(["run", "-q", "--exact", "--", "sh", "-c", "cat; printf '::e\\n' >&2; exit 7"], {
    input: "a\tb",
  });
  assert.deepEqual(result, { code: 7, out: "a<U+0009>b", err: "<U+003A>:e\n" });
  const runs = [["sh", "-c", "kill -TERM $$"], ["no-such-program"], [`${ROOT}LICENSE`], [], [
    "--fail-on",
    "hidden-characters",
    "printf",
    "\\033",
  ]];
  assert.deepEqual(await Promise.all(runs.map(async (args) => (await inert(["run", ...args])).code)), [
    143,
    127,
    126,
    125,
    1,
  ]);
});

Deno.test("run loses nothing of much output on both streams", async () => {
  const { out, err } = await inert(["run", "--", "sh", "-c", "seq 200000 & seq 200000 >&2; wait; kill -KILL $$"]);
  assert.deepEqual([out.length, err.length], [1288895, 1288895]);
});

Deno.test("run's merged streams form no command", async () => {
  const scripts = [
    "printf '###'; sleep .1; printf '#[error]\\n' >&2",
    "printf a; sleep .1; echo >&2; sleep .1; echo '::error::x'",
    "printf ':'; exec >&-; sleep .1; echo ':error::x' >&2",
  ];
  for (const { out } of await Promise.all(scripts.map((script) => shell(`qi run -- sh -c "${script}" 2>&1`)))) {
    assert.match(out, /error/);
    assert.equal(ciCommandIn(out), undefined);
  }
});

Deno.test("run passes on a signal, and does not wait for a background child", async () => {
  const child = spawn([...COMMAND, "run", "--", "sh", "-c", "trap 'echo bye; exit 9' TERM; sleep 20 & echo $!; wait"], {
    stdin: "null",
  });
  const reader = child.stdout.getReader();
  const sleeper = Number(text((await reader.read()).value));
  reader.releaseLock();
  child.kill("SIGTERM");
  const { code, stdout, stderr } = await child.output();
  Deno.kill(sleeper);
  assert.deepEqual([code, text(stdout)], [9, "bye\n"]);
  assert.match(text(stderr), /^warning: .*keeps its output open/);
});
