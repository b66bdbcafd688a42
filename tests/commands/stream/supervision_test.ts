import assert from "node:assert/strict";
import { testEach } from "../../support/cases.ts";
import { COMMAND, inert, ROOT, shell, spawn, text } from "../../support/command.ts";
import { ciCommandIn } from "../../support/hostile.ts";

Deno.test("run passes on standard input, and keeps the two streams apart", async () => {
  const args = ["run", "-q", "--exact", "--", "sh", "-c", "cat; printf '::e\\n' >&2"];
  assert.deepEqual(await inert(args, { input: "a\tb" }), { code: 0, out: "a<U+0009>b", err: "<U+003A>:e\n" });
});

testEach("run's exit status tells of", {
  "the program's own status": { args: ["sh", "-c", "exit 7"], code: 7 },
  "a signal": { args: ["sh", "-c", "kill -TERM $$"], code: 143 },
  "a missing program": { args: ["no-such-program"], code: 127 },
  "a file that is no program": { args: [`${ROOT}LICENSE`], code: 126 },
  "no program": { args: [], code: 125 },
  "a finding that blocks": { args: ["--fail-on", "hidden-characters", "printf", "\\033"], code: 1 },
}, async ({ args, code }) => assert.equal((await inert(["run", ...args])).code, code));

Deno.test("run loses nothing of much output on both streams", async () => {
  const { out, err } = await inert(["run", "--", "sh", "-c", "seq 200000 & seq 200000 >&2; wait; kill -KILL $$"]);
  const expected = Array.from({ length: 200_000 }, (_, index) => `${index + 1}\n`).join("");
  assert.ok(out === expected, "standard output");
  assert.ok(err === expected, "standard error");
});

testEach("run's merged streams form no command", {
  "from two halves": "printf '###'; sleep .1; printf '#[error]\\n' >&2",
  "after the other's line end": "printf a; sleep .1; echo >&2; sleep .1; echo '::error::x'",
  "after one has closed": "printf ':'; exec >&-; sleep .1; echo ':error::x' >&2",
}, async (script) => {
  const { out } = await shell(`qi run -- sh -c "${script}" 2>&1`);
  assert.match(out, /error/);
  assert.equal(ciCommandIn(out), undefined);
});

Deno.test("run passes on a signal", async () => {
  const script = "trap 'echo bye; exit 9' TERM; echo ready; while :; do sleep .05; done";
  const child = spawn([...COMMAND, "run", "--", "sh", "-c", script], { stdin: "null" });
  const reader = child.stdout.getReader();
  await reader.read();
  reader.releaseLock();
  child.kill("SIGTERM");
  const { code, stdout } = await child.output();
  assert.equal(code, 9);
  assert.equal(text(stdout), "bye\n");
});

Deno.test("run does not wait for a background child", async () => {
  const { out, err } = await inert(["run", "--", "sh", "-c", "sleep 20 & echo $!"]);
  // This throws if the child has had time to end.
  Deno.kill(Number(out));
  assert.match(err, /^warning: .*keeps its output open/);
});
