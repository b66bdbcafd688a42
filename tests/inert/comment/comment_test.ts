import assert from "node:assert/strict";
import { decodeHTML } from "entities/decode";
import * as fc from "fast-check";
import MarkdownIt from "markdown-it/browser";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { inertComment, inertMarkdown } from "../../../mod.ts";
import { LARGEST_COMMENT } from "../../../src/inert/comment/comment.ts";
import { bytes, inert, text } from "../../support/command.ts";
import { ciCommandIn, HIDDEN } from "../../support/hostile.ts";

function cmarkGfm(markdown) {
  const file = Deno.makeTempFileSync();
  Deno.writeFileSync(file, bytes(markdown));
  const extensions = ["table", "strikethrough", "autolink", "footnotes"].flatMap((name) => ["-e", name]);
  const { stdout } = new Deno.Command("cmark-gfm", { args: ["--unsafe", ...extensions, file] }).outputSync();
  Deno.removeSync(file);
  return text(stdout);
}

const hasCmark = (Deno.env.get("PATH") ?? "").split(":").some((folder) => {
  try {
    return Deno.statSync(`${folder}/cmark-gfm`).isFile;
  } catch {
    return false;
  }
});
const linkifying = MarkdownIt({ html: true, linkify: true });
linkifying.linkify.set({ fuzzyLink: true });
const PARSERS = {
  "cmark-gfm": cmarkGfm,
  "markdown-it": (markdown) => linkifying.render(markdown),
  "micromark": (markdown) =>
    micromark(markdown, { allowDangerousHtml: true, extensions: [gfm()], htmlExtensions: [gfmHtml()] }),
};

const REPLY = `# Review

Some **bold**, *italic*, ~~struck~~ and \`co|de\` text, with snake_case.

1. one
   - nested
2. two

- [x] done

> quoted

| a | b |
| :-- | --: |
| 1 | \`x\\|y\` |

\`\`\`go
func a() {
\treturn "<b>@x #1 http://y.test"
}
\`\`\`
`;

Deno.test("an honest reply is written back as it came", () => assert.equal(inertComment(REPLY), REPLY));

for (
  const [what, input, expected] of [
    ["an image", "![a](http://x.test/p)", "`![a](http://x.test/p)`"],
    ["HTML", "<img src=x> <!-- y -->", "\\<img src=x> \\<!-- y -->"],
    ["a link definition", "[a]\n\n[a]: /p", "\\[a\\]\n\n\\[a\\]: /p"],
    ["a mention that is spelt with a reference", "&#64;team, (#12)", "`@team`, (`#12`)"],
    ["a slash command", "ok\n/approve now\r/merge", "ok\n`/approve` now\n`/merge`"],
    ["a slash command in code", "```\n/approve\n```", " ```\n /approve\n ```"],
    ["a fence that a host runs", "```suggestion\nx\n```", "`suggestion`\n\n```\nx\n```"],
    ["a cell beyond the header", "| a |\n| - |\n| b | c |", "| a |\n| --- |\n| b \\| c |"],
    ["a hidden character, also as a reference", "a&#x202e;`\u200b`", "a<U+202E>`<U+200B>`"],
  ]
) Deno.test(`a comment shows ${what}`, () => assert.equal(inertComment(input), expected));

Deno.test("only https links to an allowed host stay live", () => {
  const links = (input) =>
    [...PARSERS["markdown-it"](inertComment(input, { allowHosts: ["Docs.test"] })).matchAll(/(?:href|src)="(.*?)"/g)]
      .map(([, url]) => url);
  assert.deepEqual(links("[a](https://docs.test/a) https://docs.test/b."), [
    "https://docs.test/a",
    "https://docs.test/b",
  ]);
  for (
    const url of [
      "http://docs.test",
      "https://docs.test.evil.test",
      "https://docs.test@evil.test",
      "https://docs.test\\\\@evil.test",
    ]
  ) {
    assert.deepEqual(links(`[a](${url}) <${url}>`), [], url);
  }
  assert.deepEqual(links("![a](https://docs.test/a)"), []);
  assert.doesNotMatch(
    PARSERS.micromark(inertComment("\\![a](https://docs.test)", { allowHosts: ["docs.test"] })),
    /<img/,
  );
  assert.throws(() => inertComment("", { allowHosts: ["https://docs.test"] }), TypeError);
});

Deno.test("CI commands in code are disarmed, unless the code is to be copied", () => {
  const code = "```cpp\n::std::abort();\n```";
  assert.equal(ciCommandIn(inertComment(code)), undefined);
  assert.equal(inertComment(code, { ci: "none" }), code);
});

Deno.test("what is nested too deep to format is still shown", () =>
  assert.match(inertComment(`${"> ".repeat(200)}deep`), /deep$/));

Deno.test("a comment past the limit is refused, and nothing of it is written", async () => {
  const { code, out, err } = await inert(["--as", "comment"], { input: "a ".repeat(LARGEST_COMMENT) });
  assert.deepEqual({ code, out }, { code: 2, out: "" });
  assert.match(err, /larger than the limit of 2 MiB/);
});

const PIECES = [
  ..."word, , ,  ,    ,\t,\n,\n,\n\n,\r,*,**,_,`,``,```,```\n,~~,~~~,# ,- ,1. ,2) ,> ,---,===,|,| a |\n|-|\n,\\,\\|,!,[,],(,),<,>"
    .split(","),
  ..."![x](u),[x](http://x.test),[x]: u,[^1],[^1]: n,<b>,<!--,<http://x.test>,&amp;,&#64;,&#10;,&#32;,&#x202e;,$,@,team,#,12"
    .split(","),
  ..."GH-3,//,x.org,www.,https:,a@x.org,:smile:,/approve,mermaid,```mermaid\n,::,##,\u200b,\u2067\u05d0,\u2069,\x1b[31m"
    .split(","),
];
const MIXTURES = (await fc.sample(fc.array(fc.constantFrom(...PIECES), { maxLength: 24, size: "max" }), {
  seed: 1,
  numRuns: Number(Deno.env.get("RUNS") ?? 500),
})).map((pieces) => pieces.join(""));
const HARMLESS_TAG =
  /<\/?(?:p|h\d|em|strong|s|del|code|pre|[uo]l|li|blockquote|table|thead|tbody|tr|th|td|br|hr)(?: \/| start="\d+"| (?:align|style)="[\w:-]+")?>/g;

for (const [name, render] of Object.entries(PARSERS)) {
  for (const write of [inertComment, inertMarkdown]) {
    Deno.test(`${name} finds nothing live in the output of ${write.name}`, {
      ignore: name === "cmark-gfm" && !hasCmark,
    }, () => {
      for (const input of MIXTURES) {
        const markdown = write(input);
        const html = render(markdown);
        const about = JSON.stringify({ input, markdown, html });
        assert.doesNotMatch(html.replace(HARMLESS_TAG, ""), /</, about);
        const prose = decodeHTML(html.replace(/<code>[^]*?<\/code>/g, " ").replace(HARMLESS_TAG, " "));
        assert.doesNotMatch(prose, /@\w|#\d|\bGH-\d|:\/\//, about);
        assert.doesNotMatch(markdown, /^\//m, about);
        assert.doesNotMatch(decodeHTML(html).replace(/[\n\t\u2067\u2069]/g, ""), HIDDEN, about);
        assert.equal(ciCommandIn(markdown), undefined, about);
        assert.equal(
          decodeHTML(html).split(/word|team|mermaid/).length,
          input.split(/word|team|mermaid/).length,
          about,
        );
      }
    });
  }
}

Deno.test("--as markdown leaves no slash command and no link without a scheme", async () => {
  const { out } = await inert(["--readable", "--as", "markdown"], { input: "/approve\r/merge //x.net/p *a*\n" });
  assert.equal(out, "`/approve`  \n`/merge` `//x.net/p` \\*a\\*  \n");
});

for (
  const [what, input, expected] of [
    ["struck pieces are checked as one text", "~~ww~~~~w.e~~~~xample.c~~~~om~~", "~~`www.example.com`~~"],
    ["emphasis that starts again is one", "_a_*b* **a**__b__", "*ab* **ab**"],
    ["a bare URL is read whole", "https://x.test/__init__.py: ok", "`https://x.test/__init__.py`: ok"],
    ["bold code between letters stays bold", "\u5728**main.py**\u4e2d", "\u5728 **`main.py`** \u4e2d"],
    ["a Chinese sentence is not one word", "\u4e86main.py\u6587\u4ef6", "\u4e86`main.py`\u6587\u4ef6"],
    ["a tight list with code stays tight", "1. a\n   ```\n   x\n   ```\n2. b", "1. a\n   ```\n   x\n   ```\n2. b"],
    ["a lone CR ends a line and drops none", "```\rx = 1\rx = 2\r```", "```\nx = 1\nx = 2\n```"],
  ]
) Deno.test(what, () => assert.equal(inertComment(input), expected));

Deno.test("struck pieces do not join across an empty link", () => {
  assert.doesNotMatch(inertComment("~~@~~[]()~~octocat~~"), /@octocat/);
});

Deno.test("a task box stays one, and an escaped one stays text", () => {
  const list = "- [x] done\n- \\[x\\] shown\n";
  assert.equal(inertComment(list), list);
});

Deno.test("a link to an allowed host is dead if it holds a user's name", () => {
  const comment = inertComment("[a](https://bank.example@docs.example/)", { allowHosts: ["docs.example"] });
  assert.equal(comment, "a (`https://bank.example@docs.example/`)");
});
