import assert from "node:assert/strict";
import * as fc from "fast-check";
import { micromark } from "micromark";
import { gfm, gfmHtml } from "micromark-extension-gfm";
import { decodeHTML } from "entities/decode";
import { inertLine, inertMarkdown, inertText } from "../../mod.ts";
import { MarkdownWriter } from "../../src/inert/markdown.ts";
import { check } from "../support/hostile.ts";

const MARKUP =
  "a|b c| |    |\n|\n\n|*|**|_|`|```|~~|# |- |1. |> |---|===|![x](u)|[x]: u|[^1]|<b>|<!--|&amp;|\\|$|@team|#12|GH-3|o/r#4|https://x.org|www.x.org|a@x.org|:smile:|(|.|::|##["
    .split("|").concat("|", "|-|");
const markup = fc.array(fc.constantFrom(...MARKUP), { maxLength: 14 }).map((pieces) => pieces.join(""));

Deno.test("a GFM parser finds only the text in inertMarkdown's output", () =>
  check(markup, (input) => {
    const html = micromark(inertMarkdown(input), {
      allowDangerousHtml: true,
      extensions: [gfm()],
      htmlExtensions: [gfmHtml()],
    });
    const shown = html.replace(/<\/?(?:p|code|br \/)>/g, "");
    const lines = (text) => text.split("\n").map((line) => line.trim()).filter(Boolean);
    assert.doesNotMatch(shown, /</);
    assert.deepEqual(lines(decodeHTML(shown)), lines(input.split("\n").map(inertLine).join("\n")));
    assert.doesNotMatch(decodeHTML(html.replace(/<code>.*?<\/code>/g, " ")), /@\w|#\d|\bGH-\d|:\/\//);
  }));

Deno.test("Markdown is the same when it is written piece by piece", () =>
  check(markup, (input) => {
    const writer = new MarkdownWriter();
    assert.equal(
      [...inertText(input)].map((piece) => writer.push(piece, false)).join("") + writer.push("", true),
      inertMarkdown(input),
    );
  }));
