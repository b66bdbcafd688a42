// Writes back the text of a paragraph, a heading or a cell. Only emphasis, code and allowed links stay markup.

import type { Token } from "markdown-it/browser";
import { showAllHidden } from "../line.ts";
import { activePart, codeSpan, escapeLineStart, escapeMarkup, fenceFor, LINKED } from "../markdown_words.ts";

/** cmark-gfm reads no code span with a fence of more than 80 backticks. */
const LONGEST_FENCE = 64;
const MARKERS: Record<string, string> = { em: "*", strong: "**", s: "~~" };

/** Chinese and Japanese have no spaces, so a word also ends where their script meets Latin letters. */
const UNSPACED = String.raw`[\u3000-\u30ff\u3400-\u9fff\uff00-\uffef]`;
const WORD_END = String.raw`[ \t]|$|(?<=${UNSPACED})[\w#@]|(?<=[a-zA-Z\d])${UNSPACED}`;
const WORDS = new RegExp(String.raw`[^ \t]+?(?=${WORD_END})`, "g");
const STARTS_WITH_LETTER = /^[^\s\p{P}]/u;
const ENDS_WITH_LETTER = /[^\s\p{P}`]$/u;

/** Without empty text, and with emphasis that ends and starts again made one, as two markers in a row would be read. */
function joinedEmphasis(tokens: readonly Token[]): Token[] {
  const joined: Token[] = [];
  for (const token of tokens) {
    const last = joined[joined.length - 1];
    const reopens = token.nesting > 0 && token.tag in MARKERS && last?.nesting < 0 && last.tag === token.tag;
    if (reopens) joined.pop();
    else if (token.type !== "text" || token.content !== "") joined.push(token);
  }
  return joined;
}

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
  /** A marker does nothing between a letter and a backtick, so a space must go beside it. */
  #pieceBeforeOpener: number | undefined;
  #hasClosedAfterCode = false;

  constructor(place: "paragraph" | "heading" | "cell", liveUrl: LinkTest) {
    this.#liveUrl = liveUrl;
    this.#isCell = place === "cell";
    this.#lineBreak = place === "paragraph" ? "\n" : " ";
  }

  write(parsed: readonly Token[], moreText = ""): string {
    const tokens = parsed.length > 1 ? joinedEmphasis(parsed) : parsed;
    for (let index = 0; index < tokens.length; index++) {
      const token = tokens[index];
      if (token.type === "link_open" && token.info === "auto") {
        const { content } = tokens[index + 1];
        // GitHub leaves a colon at the end of a bare URL to the sentence.
        const endsClause = token.markup === "linkify" && content.endsWith(":");
        this.#addTarget(endsClause ? content.slice(0, -1) : content);
        if (endsClause) this.#text += ":";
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
        if (token.tag === "s" && this.#isInnerStrike(token)) return;
        return this.#addMarker(MARKERS[token.tag], token.nesting > 0);
    }
  }

  #isInnerStrike({ nesting }: Token): boolean {
    this.#strikes += nesting;
    return this.#strikes !== (nesting > 0 ? 1 : 0);
  }

  #addMarker(marker: string, isOpener: boolean): void {
    this.#flushText();
    const followsCode = this.#code !== "" || this.#hasClosedAfterCode;
    this.#flushCode();
    // Four tildes would start a fence, and without them two texts would join unchecked.
    if (marker === "~~" && this.#pieces.at(-1) === marker) {
      throw new TooIntricate();
    }
    const pieceBefore = this.#pieceBeforeOpener ?? this.#pieces.length - 1;
    this.#addPiece(marker);
    if (isOpener) this.#pieceBeforeOpener = pieceBefore;
    else this.#hasClosedAfterCode = followsCode;
  }

  #addPiece(piece: string): void {
    this.#pieces.push(piece);
    this.#pieceBeforeOpener = undefined;
    this.#startsLine = this.#hasClosedAfterCode = false;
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
    this.#addPiece(markup);
  }

  #flushText(): void {
    const text = this.#startsLine ? this.#text.trimStart() : this.#text;
    this.#text = "";
    if (text === "") return;
    if (!this.#startsLine && !LINKED.test(text)) return this.#addEscaped(text);
    let plainFrom = 0;
    for (const { 0: word, index } of text.matchAll(WORDS)) {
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
    const gap = this.#hasClosedAfterCode && STARTS_WITH_LETTER.test(escaped) ? " " : "";
    this.#addPiece(this.#startsLine ? escapeLineStart(escaped) : gap + escaped);
  }

  #flushCode(): void {
    const code = this.#code;
    this.#code = "";
    if (code === "") return;
    if (fenceFor(code).length > LONGEST_FENCE) throw new TooIntricate();
    const before = this.#pieceBeforeOpener ?? -1;
    if (before >= 0 && ENDS_WITH_LETTER.test(this.#pieces[before].slice(-2))) {
      this.#pieces[before] += " ";
    }
    this.#addPiece(this.#span(code));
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
