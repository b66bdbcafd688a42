import assert from "node:assert/strict";
import { COMMAND, inert, ROOT, shell, spawn, text } from "../../support/command.ts";
import { ciCommandIn } from "../../support/hostile.ts";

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
