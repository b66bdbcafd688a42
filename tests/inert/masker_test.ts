import assert from "node:assert/strict";
import { stagesFor } from "../../src/filter/stages.ts";
import { Secrets } from "../../src/inert/secrets.ts";
import { bytes, inert, shell, text } from "../support/command.ts";

const SECRET = "made-up/value";

function masked(input, chunkSize, isReadable) {
  const { stages } = stagesFor({ isReadable, secrets: new Secrets() }), all = bytes(input);
  let output = "";
  for (let at = 0; at < all.length; at += chunkSize) {
    const isLast = at + chunkSize >= all.length;
    output += text(stages.reduce((chunk, stage) => stage.push(chunk, isLast), all.subarray(at, at + chunkSize)));
  }
  return output;
}

for (
  const [command, shown] of [
    ["::add-mask::", "<U+003A>:add-mask::"],
    ["  ::ADD-MASK::", "  <U+003A>:ADD-MASK::"],
    ["x ##[add-mask]", "x ##<U+005B>add-mask]"],
    ["##vso[task.setsecret]", "##<U+0076>so[task.setsecret]"],
    ["##vso[task.setvariable variable=a;isSecret=true;]", "##<U+0076>so[task.setvariable variable=a;isSecret=true;]"],
  ]
) {
  Deno.test(`the value of ${command} is masked there and later, in any chunks`, () => {
    for (const [chunkSize, isReadable] of [[1, true], [1, false], [5, true], [999, true], [999, false]]) {
      const output = masked(`${command}${SECRET}\r\nuse ${SECRET}${SECRET}, made-up`, chunkSize, isReadable);
      assert.equal(output, `${shown}***\nuse ***, made-up`);
    }
  });
}

Deno.test("what the runner would also hide is masked: each line, and the usual encodings", () => {
  const uses = [SECRET, "second line", encodeURIComponent(SECRET), btoa(SECRET), "made-\x1b[1mup/value"];
  assert.match(masked(`::add-mask::${SECRET}%0Asecond line\n${uses.join(" ")}\n`, 999, true), /\n(?:\*\*\*\s){5}$/);
});

Deno.test("a long value is masked whole", () => {
  const long = Array.from({ length: 99 }, (_, index) => index).join("-");
  assert.equal(masked(`::add-mask::${long}\n${long}.`, 7, true), "<U+003A>:add-mask::***\n***.");
});

Deno.test("a command in a frame that is collapsed still counts", () => {
  assert.doesNotMatch(masked("::add-mask::111111\r::add-mask::222222\nx 111111\n", 1, true), /1{6}|2{6}/);
});

Deno.test("a short value masks nothing", () =>
  assert.match(masked("::add-mask::error\nerror\n", 9, true), /\nerror\n$/));

Deno.test("run masks in both streams, warns once, and still scans the value", async () => {
  const script =
    `seq 30000; echo ::add-mask::${SECRET}; echo ${SECRET} >&2; echo '::add-mask::<tool_call>'; echo '<tool_call>' >&2`;
  const { out, err } = await inert(["run", "--", "sh", "-c", script]);
  assert.doesNotMatch(out + err, /made-up|tool_call/);
  assert.equal(err.match(/^warning: /gm).length, 1);
  assert.match(err, /flag: ai-addressed-text/);
});

Deno.test("the filter masks only in CI, and never what it does not disarm", async () => {
  const input = `::add-mask::${SECRET}\n`;
  const shows = async (script, env) => (await shell(script, { input, env })).out.includes(SECRET);
  assert.equal(await shows("qi", {}), true);
  assert.equal(await shows("qi", { GITHUB_ACTIONS: "true" }), false);
  assert.equal(await shows("qi --as comment", { TF_BUILD: "True" }), false);
  assert.equal(await shows("qi --ci none", { GITHUB_ACTIONS: "true" }), true);
});
