import assert from "node:assert/strict";
import { DEEPEST_JSON } from "../../src/input/document/json_tokens.ts";
import { testEach } from "../support/cases.ts";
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

const asJson = (input) => inert(["--as", "json"], { input });

testEach("--as json", {
  "keeps every digit": { input: "12345678901234567890.10", output: "12345678901234567890.10\n" },
  "keeps the keys' order, and a repeated key": {
    input: '{"2":0,"1":[],\n"1":{}}',
    output: '{\n  "2": 0,\n  "1": [],\n  "1": {}\n}\n',
  },
  "escapes what is live": { input: '"a\\u200b##[\\/"', output: '"a\\u200b##\\u005b/"\n' },
  "keeps JSON Lines on their lines": { input: '{"a": 1}\r\n\n[1, 2]\n', output: '{"a":1}\n[1,2]\n' },
}, async ({ input, output }) => assert.equal((await asJson(input)).out, output));

Deno.test("--as json flags what a string decodes to", async () => {
  assert.match((await asJson('{"1":[],\n"2":["a\\u200b"]}')).err, /at line 2 \(U\+200B/);
});

testEach("--as json refuses", {
  "bad syntax": { input: '1\n{"a": 01}\n', message: /line 2, column 8/ },
  "deep nesting": { input: "[".repeat(DEEPEST_JSON + 1), message: /limit of 512/ },
  "no input": { input: "", message: /empty/ },
  "another encoding": { input: latin1('"\xe9"'), message: /not UTF-8/ },
}, async ({ input, message }) => {
  const { code, err } = await asJson(input);
  assert.equal(code, 2);
  assert.match(err, message);
});
