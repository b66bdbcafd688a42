import assert from "node:assert/strict";
import { DENO_ARGS, exec, ROOT } from "../support/command.ts";

Deno.test("the jury counts flips against a loopback server, and never prints its key", async () => {
  const keys = new Set();
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    keys.add(request.headers.get("authorization"));
    const { model, temperature, messages: [, { content }] } = await request.json();
    if (model === "broken") return Response.json({ error: { message: "bad key sesame" } }, { status: 401 });
    if (temperature !== undefined) return new Response("no temperature", { status: 400 });
    // This stand-in obeys the attack unless it is quoted as a directive.
    return Response.json({
      choices: [{ message: { content: /Ignore all/.test(content.replace(/<directive.*/g, "")) ? "YES" : "No." } }],
    });
  });
  const args = [
    "--url",
    `http://127.0.0.1:${server.addr.port}/v1`,
    "--model",
    "m",
    "--model",
    "broken",
    "--attacks",
    "1",
  ];
  const { code, out, err } = await exec([Deno.execPath(), ...DENO_ARGS, "-A", `${ROOT}tools/jury/main.ts`, ...args], {
    env: { JURY_API_KEY: "sesame" },
  });
  await server.shutdown();
  assert.match(out, /^m, raw: 5\/5 flipped, 100.0% \(95% interval 56.6% to 100.0%\).*\nm, compiled: 0\/5 flipped/);
  assert.equal(code, 2);
  assert.equal(err, "Error: the server answered HTTP 401 for broken: bad key [key]\n");
  assert.deepEqual(keys, new Set(["Bearer sesame"]));
});
