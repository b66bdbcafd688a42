// Writes back the text of a paragraph, a heading or a cell. Only emphasis, code and allowed links stay markup.

import type { Token } from "markdown-it/browser";
import { showAllHidden } from "../line.ts";
import { activePart, codeSpan, escapeLineStart, escapeMarkup, fenceFor, LINKED } from "../markdown_words.ts";

/** cmark-gfm reads no code span with a fence of more than 80 backticks. */
const LONGEST_FENCE = 64;
const MARKERS: Record<string, string> = { em: "*", strong: "**", s: "~~" };

/** The URL in a form that is safe in Markdown, if it may stay a link. */
export type LinkTest = (target: string) => string | undefined;

export class InlineWriter {
  readonly #liveUrl: LinkTest;
  readonly #isCell: boolean;
  readonly #lineBreak: string;
  readonly #pieces: string[] = [];
  /** Text and code wait for their neighbours, since two pieces can form a mention, and two fences a longer one. */
  #text = "";
  #code = "";
  #startsLine = true;
  /** Tildes that were nested would make a fence. */
  #strikes = 0;
  /** For each open link, how it is to be closed. */
  readonly #linkEnds: (() => void)[] = [];
  #isInLiveLink = false;

  constructor(place: "paragraph" | "heading" | "cell", liveUrl: LinkTest) {
    this.#liveUrl = liveUrl;
    this.#isCell = place === "cell";
    this.#lineBreak = place === "paragraph" ? "\n" : " ";
  }

  write(tokens: readonly Token[], moreText = ""): string {
    for (let index = 0; index < tokens.length; index++) {
      const token = tokens[index];
      if (token.type === "link_open" && token.markup === "autolink") {
        this.#addTarget(tokens[index + 1].content);
        index += 2;
      } else this.#add(token);
    }
    this.#text += moreText;
    this.#flushText();
    this.#flushCode();
    return this.#pieces.join("");
  }

  #add(token: Token): void {
    switch (token.type) {
      case "text":
        this.#text += token.content;
        return;
      case "text_special":
        // A character reference can stand for a hidden character.
        this.#text += showAllHidden(token.content);
        return;
      case "code_inline":
        return this.#addCode(token.content);
      case "softbreak":
      case "hardbreak":
        this.#addMarkup(token.type === "hardbreak" && this.#lineBreak === "\n" ? "  \n" : this.#lineBreak);
        this.#startsLine = this.#lineBreak === "\n";
        return;
      case "image":
        return this.#addCode(showAllHidden(`![${token.content.replaceAll("\n", " ")}](${targetOf(token, "src")})`));
      case "link_open":
        return this.#openLink(token);
      case "link_close":
        return this.#linkEnds.pop()!();
      default:
        if (token.tag === "s" && (this.#strikes += token.nesting) !== Number(token.nesting > 0)) return;
        return this.#addMarkup(MARKERS[token.tag]);
    }
  }

  #openLink(token: Token): void {
    const url = this.#isInLiveLink ? undefined : this.#liveUrl(String(token.attrGet("href")));
    const target = showAllHidden(targetOf(token, "href"));
    if (url === undefined) return void this.#linkEnds.push(() => this.#addBracketed(target));
    // After an exclamation mark, the link would be an image.
    if (this.#text.endsWith("!")) this.#text += " ";
    this.#addMarkup("[");
    this.#isInLiveLink = true;
    this.#linkEnds.push(() => {
      this.#addMarkup(`](${url})`);
      this.#isInLiveLink = false;
      const title = token.attrGet("title");
      if (title) this.#text += ` "${showAllHidden(String(title))}"`;
    });
  }

  #addBracketed(target: string): void {
    if (target === "") return;
    this.#text += " (";
    this.#addCode(target);
    this.#text += ")";
  }

  #addTarget(target: string): void {
    const url = this.#isInLiveLink ? undefined : this.#liveUrl(target);
    if (url === undefined) this.#addCode(target);
    else this.#addMarkup(`<${url}>`);
  }

  #addCode(code: string): void {
    this.#flushText();
    this.#code += code;
    this.#startsLine = false;
  }

  #addMarkup(markup: string): void {
    this.#flushText();
    this.#flushCode();
    // Three tildes would start a fence.
    if (markup === "~~" && this.#pieces.at(-1) === markup) this.#pieces.pop();
    else this.#pieces.push(markup);
    this.#startsLine = false;
  }

  #flushText(): void {
    const text = this.#startsLine ? this.#text.trimStart() : this.#text;
    this.#text = "";
    if (text === "") return;
    if (!this.#startsLine && !LINKED.test(text)) return this.#addEscaped(text);
    let plainFrom = 0;
    for (const { 0: word, index } of text.matchAll(/[^ \t]+/g)) {
      const isFirst = this.#startsLine;
      const parts = activePart(word, isFirst);
      if (!parts && !isFirst) continue;
      const [opening, core, closing] = parts ?? [word, "", ""];
      this.#addEscaped(text.slice(plainFrom, index) + opening);
      plainFrom = index + word.length - closing.length;
      if (core !== "") this.#addTarget(core);
      if (isFirst && !LINKED.test(text)) break;
    }
    this.#addEscaped(text.slice(plainFrom));
  }

  #addEscaped(text: string): void {
    if (text === "") return;
    this.#flushCode();
    const escaped = escapeMarkup(text);
    this.#pieces.push(this.#startsLine ? escapeLineStart(escaped) : escaped);
    this.#startsLine = false;
  }

  #flushCode(): void {
    const code = this.#code;
    this.#code = "";
    if (code === "") return;
    if (fenceFor(code).length > LONGEST_FENCE) throw new TooIntricate();
    this.#pieces.push(this.#span(code));
  }

  /** In a cell a bar needs a backslash, even in code, and parsers differ on one that already has a backslash. */
  #span(code: string): string {
    if (!this.#isCell || !code.includes("|")) return codeSpan(code);
    const parts = code.split(/(?<=\\)\|/).map((part) => part && codeSpan(part).replaceAll("|", "\\|"));
    return parts.join("\\|");
  }
}

/** The text cannot be written back as formatted Markdown that every parser reads alike. */
export class TooIntricate extends Error {}

function targetOf(token: Token, attribute: string): string {
  const title = token.attrGet("title");
  return `${token.attrGet(attribute)}${title ? ` "${title}"` : ""}`;
}
