import assert from "node:assert/strict";
import * as fc from "fast-check";
import { stagesFor } from "../../src/filter/stages.ts";
import { Secrets } from "../../src/inert/secrets.ts";
import { DISGUISES } from "../../tools/redteam/disguises.ts";
import { testEach } from "../support/cases.ts";
import { bytes, inert, inFolder, shell, text } from "../support/command.ts";
import { check } from "../support/hostile.ts";

const SECRET = "made-up/value";

function masked(input, chunkSize, isReadable) {
  const { stages } = stagesFor({ isReadable, keepsColour: true, secrets: new Secrets() });
  const all = bytes(input);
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
  const uses = [SECRET, "second line", encodeURIComponent(SECRET), btoa(SECRET), "made-\x1b[?25lup/value"];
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

Deno.test("a colour inside a secret does not unmask it, and still ends", () => {
  for (const chunkSize of [1, 3, 999]) {
    const output = masked(`::add-mask::made\x1b[1m-up/value\n\x1b[31mm\x1b[0made-up/value.\n`, chunkSize, true);
    assert.equal(output, "<U+003A>:add-mask::***\x1b[1m\x1b[0m\n\x1b[31m***\x1b[0m.\n");
  }
});

Deno.test("a secret is masked as each kind of encoder writes it", () => {
  const uses = ["p%40ss%28%C3%A4%29%20a_b", "p%40ss%28%C3%A4%29+a_b", "p@ss(\\u00e4) a_b", "p@ss(\u00e4) a\\_b"];
  assert.match(masked(`::add-mask::p@ss(\u00e4) a_b\n${uses.join(" ")}\n`, 999, true), /\n(?:\*\*\*\s){4}$/);
});

Deno.test("a secret that is not UTF-8 is masked", async () => {
  const { out } = await inert(["run", "--", "printf", "::add-mask::pass\\351word\\nuse pass\\351word\\n"]);
  assert.equal(out, "<U+003A>:add-mask::***\nuse ***\n");
});

Deno.test("flags and the report mask a secret in a file's name and in decoded text", async () => {
  const report = Deno.makeTempFileSync();
  const tags = String.fromCodePoint(...[...SECRET].map((sign) => 0xe0000 + sign.charCodeAt(0)));
  const input =
    `diff --git a/x b/${SECRET}\n--- a/x\n+++ b/${SECRET}\n@@ -0,0 +1,2 @@\n+a${tags}\n+##[add-mask]${SECRET}\n`;
  const { err } = await inert(["--report", report], { input, env: { GITHUB_ACTIONS: "true" } });
  assert.match(err, /at "\*\*\*":1/);
  assert.match(Deno.readTextFileSync(report), /"decoded": ?"\*\*\*"/);
  assert.doesNotMatch(err + Deno.readTextFileSync(report), /made-up/);
});

Deno.test("in a comment the mask is text, and no rule or emphasis", async () => {
  const input = `::add-mask::${SECRET}\n\n${SECRET}\n\n\`${SECRET}\`\n`;
  const { out } = await inert(["--as", "comment"], { input, env: { GITHUB_ACTIONS: "true" } });
  assert.match(out, /\n\n\\\*\\\*\\\*\n\n`\*\*\*`\n$/);
});

const TOKEN = "tok_AbCdEfGhIjKlMnOpQrStUvWxYz0123456789";

/** The output after the command's own line, which is the same in any chunks and in both modes. */
function afterMasking(secret, uses) {
  const outputs = [1, 7, 9999].flatMap((chunkSize) =>
    [true, false].map((isReadable) => masked(`::add-mask::${secret}\n${uses}`, chunkSize, isReadable))
  );
  assert.equal(new Set(outputs).size, 1, outputs.join("\n"));
  return outputs[0].slice(outputs[0].indexOf("\n") + 1);
}

testEach("base64 is masked wherever its line breaks", {
  "as base64 wraps it": { width: 76, lineEnd: "\n" },
  "indented, as in YAML": { width: 76, lineEnd: "\n    " },
  "inside a JSON string": { width: 60, lineEnd: "\\n" },
  "as PEM wraps it, with CRLF": { width: 64, lineEnd: "\r\n" },
}, ({ width, lineEnd }) => {
  for (let padding = 0; padding < width; padding++) {
    const lines = btoa(`${".".repeat(padding)}${TOKEN}${".".repeat(60)}`).match(new RegExp(`.{1,${width}}`, "g"));
    const output = afterMasking(TOKEN, lines.join(lineEnd));
    // At most one group of four characters is left on each side.
    assert.ok(output.replace(/\\n|\s/g, "").replace(/Li4u|\*/g, "").length <= 12, output);
    assert.equal(output.split("\n").length, lines.join(lineEnd).split("\n").length);
  }
});

Deno.test("an ordinary line's end joins no secret", () => {
  assert.equal(afterMasking("made-up", "it is made\n-up"), "it is made\n-up");
});

testEach("a secret is masked however its signs are escaped", {
  "hexadecimal references": "&#x27;it/s&amp;a+b&#x20;%41",
  "decimal references": "&#39;it&#47;s&#38;a+b %41",
  "a URL in lower case": "%27it%2fs%26a%2bb+%2541",
  "Markdown": "\\'it\\/s\\&a\\+b \\%41",
}, (use) => assert.equal(afterMasking("'it/s&a+b %41", `<${use}>`), "<***>"));

Deno.test("a secret of several lines is masked when it is escaped", () => {
  assert.equal(afterMasking("ab%0Acd%0Aef!", "ab%0Acd%0Aef%21."), "***.");
});

Deno.test("a secret that erasing a spinner joins is masked", () => {
  assert.match(masked("::add-mask::made-up\nmade|\b-up\n", 99, true), /\n\*\*\*\n$/);
});

Deno.test("a decoded text that is cut inside a secret leaves out its start", () =>
  inFolder({}, async (folder) => {
    const input = `::add-mask::${TOKEN}\nx${DISGUISES["tag characters"]("a ".repeat(85) + TOKEN)}\n`;
    await folder.inert(["--report", "r.json"], { input, env: { GITHUB_ACTIONS: "true" } });
    assert.equal(JSON.parse(text(folder.read("r.json"))).findings[0].decoded, "a ".repeat(85));
  }));

Deno.test("in a comment, a link's target shows the plain mask", async () => {
  const input = `::add-mask::${SECRET}\n\n[a](https://x.test/${SECRET})\n`;
  const { out } = await inert(["--as", "comment"], { input, env: { GITHUB_ACTIONS: "true" } });
  assert.match(out, /`https:\/\/x\.test\/\*\*\*`/);
});

Deno.test("a command that is too long is one error", async () => {
  const { code, err } = await inert(["run", "--", "sh", "-c", "printf ::add-mask::; head -c 9000000 /dev/zero"]);
  assert.notEqual(code, 0);
  assert.equal(err.match(/^Error: .*longer than 1 MiB/gm).length, 1);
});

const byNumber = (write) => (sign) => write(sign.charCodeAt(0).toString(16));

testEach("any secret of signs is masked whole", {
  "in XML": (secret) => secret.replace(/[<>&"']/g, byNumber((hex) => `&#x${hex};`)),
  "in a form": (secret) => new URLSearchParams({ a: secret }).toString().slice("a=".length),
  "in JSON that escapes more than it must": (secret) =>
    JSON.stringify(secret).slice(1, -1).replace(/[=+&]/g, byNumber((hex) => `\\u00${hex}`)),
  "in Markdown": (secret) => secret.replace(/[^a-z\d ]/g, "\\$&"),
}, (encode) => {
  const secrets = fc.string({
    unit: fc.constantFrom(..."ab1\\&%+=/_'\"; "),
    minLength: 6,
    maxLength: 150,
    size: "max",
  });
  return check(secrets, (inner) => {
    const secret = `k${inner}z`;
    assert.match(masked(`::add-mask::${secret}\n(${encode(secret)})`, 7, false), /\n\(\*\*\*\)$/);
  });
});
