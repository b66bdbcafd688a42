// Text that a CommonMark or GitHub renderer shows literally.

import { decodeText, encodeText } from "../unicode/bytes/utf8.ts";
import { requireString } from "../unicode/strings.ts";
import { inertLines } from "./line.ts";
import { activePart, codeSpan, escapeLineStart, escapeMarkup, LINKED, LONGEST_WORD } from "./markdown_words.ts";
import type { Stage } from "./stage.ts";
import { truncate } from "./strip.ts";

const PIECE = /\n|[ \t]+|[^ \t\n]+/y;

function escapeWord(word: string, isFirst: boolean): string {
  const parts = activePart(word, isFirst);
  if (parts) return parts[0] + codeSpan(parts[1]) + parts[2];
  return isFirst ? escapeLineStart(escapeMarkup(word)) : escapeMarkup(word);
}

/** Most lines have no word that needs a code span or a cut, and can then be escaped in one go. */
function plainRestOfLine(text: string, start: number): string {
  const end = text.indexOf("\n", start);
  if (end < 0 || end - start > LONGEST_WORD) return "";
  const rest = text.slice(start, end);
  return LINKED.test(rest) ? "" : rest;
}

/** Escapes inert text as it arrives, holding back only the last word. */
export class MarkdownWriter {
  #held = "";
  #lineHasText = false;

  push(inert: string, isLast: boolean): string {
    const text = this.#held + inert;
    let markdown = "";
    let at = 0;
    while (at < text.length) {
      PIECE.lastIndex = at;
      const piece = PIECE.exec(text)![0];
      at += piece.length;
      if (piece === "\n") {
        // Two spaces make the line break a hard one.
        markdown += this.#lineHasText ? "  \n" : "\n";
        this.#lineHasText = false;
      } else if (piece[0] === " " || piece[0] === "\t") {
        markdown += this.#lineHasText ? piece : piece.replaceAll("\t", "    ").replaceAll(" ", "&nbsp;");
      } else {
        const isFirst = !this.#lineHasText;
        let word = piece;
        while (word.length > LONGEST_WORD) {
          const head = truncate(word, LONGEST_WORD);
          markdown += `${this.#word(head)} `;
          word = word.slice(head.length);
        }
        if (at === text.length && !isLast) {
          this.#held = word;
          return markdown;
        }
        markdown += this.#word(word);
        const rest = isFirst ? plainRestOfLine(text, at) : "";
        markdown += escapeMarkup(rest);
        at += rest.length;
      }
    }
    this.#held = "";
    return markdown;
  }

  #word(word: string): string {
    const isFirst = !this.#lineHasText;
    this.#lineHasText = true;
    return escapeWord(word, isFirst);
  }
}

export function markdownStage(): Stage {
  const writer = new MarkdownWriter();
  return { push: (chunk, isLast) => encodeText(writer.push(decodeText(chunk), isLast)) };
}

/**
 * Makes text safe to post as a comment on GitHub, or to hand to any CommonMark renderer. Lines are kept, markup is
 * escaped, and URLs, mentions and issue references become code spans, so none of them is live.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * assert.equal(inertMarkdown("# ask @team *now*"), "\\# ask `@team` \\*now\\*");
 * ```
 */
export function inertMarkdown(text: string): string {
  requireString(text);
  return new MarkdownWriter().push(inertLines(text), true);
}
