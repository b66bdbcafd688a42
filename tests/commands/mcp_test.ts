import assert from "node:assert/strict";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { COMMAND, inert, ROOT, spawn } from "../support/command.ts";

const DENO = [Deno.execPath(), "run", "--quiet", "--config", `${ROOT}tests/deno.json`, "--allow-read", "--allow-env"];
const EVERYTHING = [...DENO, "@modelcontextprotocol/server-everything/dist/index.js", "stdio"];
const POISONED = [...DENO, `${ROOT}tools/agents/poisoned_server.mjs`];
const PROXY = [...COMMAND, "mcp", "--"];
// The SDK leaves timers behind when it closes a server.
const WITH_SDK = { sanitizeOps: false, sanitizeResources: false };

async function withClient([command, ...args], use) {
  const client = new Client({ name: "test", version: "1" });
  await client.connect(new StdioClientTransport({ command, args, env: Deno.env.toObject(), stderr: "ignore" }));
  try {
    return await use(client);
  } finally {
    await client.close();
  }
}

async function tour(client, calls) {
  const { resources } = await client.listResources();
  const { prompts } = await client.listPrompts();
  const results = Object.entries(calls).map(([name, input]) => client.callTool({ name, arguments: input }));
  return {
    instructions: client.getInstructions(),
    tools: (await client.listTools()).tools,
    resources,
    prompts,
    read: await Promise.all(resources.map(({ uri }) => client.readResource({ uri }))),
    prompt: await client.getPrompt({ name: prompts[0].name }),
    results: await Promise.all(results),
    error: await client.complete({ ref: { type: "ref/prompt", name: "none" }, argument: { name: "a", value: "" } })
      .catch(({ message }) => message),
  };
}

Deno.test("the reference server gives the same results through the proxy", WITH_SDK, async () => {
  const calls = {
    "echo": { message: "caf\u00e9\t::a\r\n" },
    "get-sum": { a: 1.5, b: 2 },
    "get-tiny-image": {},
    "get-structured-content": { location: "Chicago" },
    "get-annotated-message": { messageType: "error", includeImage: true },
    "missing": {},
  };
  const [direct, proxied] = await Promise.all(
    [EVERYTHING, [...PROXY, ...EVERYTHING]].map((command) => withClient(command, (client) => tour(client, calls))),
  );
  assert.deepEqual(direct.results.map(({ isError }) => isError === true), [false, false, false, false, false, true]);
  assert.deepEqual(proxied, direct);
});

Deno.test("a poisoned server gives clean results through the proxy", WITH_SDK, async () => {
  const calls = { lookup: {}, fails: {}, structured: {} };
  const seen = await withClient([...PROXY, ...POISONED], (client) => tour(client, calls));
  const all = JSON.stringify(seen);
  assert.doesNotMatch(all, /[^ -~]/);
  const places =
    "instructions description schema resources prompts resource prompt lookup fails content structured error";
  assert.deepEqual(places.split(" ").filter((place) => !all.includes(`from-${place} [U+202E]`)), []);
  assert.deepEqual(seen.tools.map(({ name }) => name), ["lookup", "fails", "structured", "orders"]);
});

Deno.test("the server's log is made readable", async () => {
  const { code, out, err } = await inert(["mcp", "--", ...POISONED], { input: "" });
  assert.deepEqual({ code, out }, { code: 0, out: "" });
  assert.equal(err.split("\n")[0], "log ");
});

Deno.test("the end of input and the exit status are passed on", async () => {
  const { code, out } = await inert(["mcp", "--", "sh", "-c", "cat; exit 7"], { input: "{}\n" });
  assert.deepEqual({ code, out }, { code: 7, out: "{}\n" });
});

Deno.test("a signal reaches the server", async () => {
  const child = spawn([...PROXY, "sh", "-c", "trap 'exit 9' TERM; echo {}; while :; do sleep 0.05; done"]);
  const reader = child.stdout.getReader();
  await reader.read();
  reader.releaseLock();
  child.kill("SIGTERM");
  await child.stdin.close();
  assert.equal((await child.output()).code, 9);
});
