import assert from "node:assert/strict";
import * as fc from "fast-check";
import { Filtering } from "../../src/commands/stream/filtering.ts";
import { Outlet } from "../../src/commands/stream/outlet.ts";
import { NO_POLICY } from "../../src/policy/settings.ts";
import { bytes, COMMAND, inert, inFolder, shell, spawn, text } from "../support/command.ts";
import { check, ciCommandIn } from "../support/hostile.ts";

const HALVES = [
  ":",
  "::",
  ":#",
  "#",
  "##",
  "###",
  "#[",
  "[",
  "v",
  "so",
  "##v",
  "team",
  "city[",
  " ",
  "a",
  "\n",
  "\r",
  "\u0301",
  "\x1b[31m",
];
const writes = fc.array(fc.tuple(fc.nat(1), fc.constantFrom(...HALVES, "pause", "note", "end")), {
  maxLength: 16,
  size: "max",
});

Deno.test("no interleaving of two streams forms a command, or puts our line inside another", () =>
  check(writes, fc.boolean(), (steps, isReadable) => {
    let log = "";
    const newWriter = () => ({
      write: (output) => log += typeof output === "string" ? output : text(output),
      takesColour: () => true,
    });
    const writers = [newWriter(), newWriter()];
    const outlet = new Outlet(writers[1], () => true);
    const filtering = new Filtering({ options: { quiet: true }, policy: NO_POLICY, failOn: [] }, { isReadable });
    const open = new Map(writers.map((writer, index) => [index, filtering.channel(undefined, writer)]));
    for (const [index, step] of [...steps, [0, "end"], [1, "end"]]) {
      const channel = open.get(index);
      if (step === "note") outlet.note("ours");
      else if (channel && step === "pause") outlet.pause(channel, "brief");
      else if (channel) outlet.push(channel, bytes(step === "end" ? "" : step), step === "end");
      if (step === "end") open.delete(index);
    }
    outlet.end();
    assert.equal(ciCommandIn(log), undefined, log);
    assert.equal(log.match(/^ours$/gm)?.length ?? 0, steps.filter(([, step]) => step === "note").length, log);
  }));

const HALF_LINES = `qi run -- sh -c 'printf ":#"; sleep .3; echo ":error::forged" >&2; sleep .3; echo'`;

Deno.test("merged streams never share a line", async () =>
  assert.equal((await shell(`${HALF_LINES} 2>&1`)).out.match(/^:error/m)?.length, 1));

Deno.test("separate streams get no line end of ours", async () => assert.equal((await shell(HALF_LINES)).out, ":#\n"));

Deno.test("run is readable unless it is told to be exact", async () => {
  assert.equal((await inert(["run", "printf", "a\\tb"])).out, "a\tb");
  assert.equal((await inert(["run", "--exact", "printf", "a\\tb"])).out, "a<U+0009>b");
});

const ON_TERMINAL = `import pty, sys; pty.spawn(sys.argv[1:])`;

Deno.test("the filter is readable on a terminal, and exact into a pipe", () =>
  inFolder({ a: "a\tb\n" }, async (folder) => {
    const onTerminal = async (options) =>
      (await folder.shell(`python3 -c '${ON_TERMINAL}' ${COMMAND.join(" ")} ${options} a`)).out;
    assert.match(await onTerminal(""), /a\tb/);
    assert.match(await onTerminal("--exact"), /a<U\+0009>b/);
    assert.equal((await folder.inert(["a"])).out, "a<U+0009>b\n");
  }));

Deno.test("--color always asks the command for colour", async () => {
  const variables = async (...args) =>
    (await inert(["run", ...args, "sh", "-c", "echo $FORCE_COLOR,$NO_COLOR"], { env: { NO_COLOR: "1" } })).out;
  assert.equal(await variables("--color", "always"), "1,\n");
  assert.equal(await variables(), ",1\n");
});

const COUNTS_SIGNALS =
  `let count = 0; process.on("SIGINT", () => ++count === 1 && setTimeout(() => process.exit(count), 600));
  console.log("ready"); setInterval(() => {}, 99)`;

for (const [whom, sign] of [["the process group", -1], ["run alone", 1]]) {
  Deno.test(`SIGINT to ${whom} reaches the command once`, async () => {
    const child = spawn(["setsid", ...COMMAND, "run", "node", "-e", COUNTS_SIGNALS], { stdin: "null" });
    const reader = child.stdout.getReader();
    await reader.read();
    reader.releaseLock();
    Deno.kill(sign * child.pid, "SIGINT");
    assert.equal((await child.output()).code, 1);
  });
}

Deno.test("an input is never the output, nor the report", () =>
  inFolder({ a: "x\n" }, async (folder) => {
    for (
      const script of ["qi a >> a", "qi < a >> a", "qi run --report a cat ./a", "qi run --report a sort --output=a"]
    ) {
      assert.match((await folder.shell(script)).err, /is also the output file|would overwrite/, script);
    }
    assert.equal(text(folder.read("a")), "x\n");
  }));

Deno.test("prompt check takes --skip", () =>
  inFolder({ a: "<role>Pick 12.</role>" }, async (folder) => {
    assert.equal((await folder.inert(["prompt", "check", "a"])).code, 1);
    assert.equal((await folder.inert(["prompt", "check", "--skip", "typed-number", "a"])).code, 0);
    assert.match((await folder.inert(["prompt", "check", "--skip", "typed-numbr", "a"])).err, /did you mean/);
  }));
