import assert from "node:assert/strict";
import { DEEPEST_JSON } from "../../src/input/document/json_tokens.ts";
import { inert, latin1 } from "../support/command.ts";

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
