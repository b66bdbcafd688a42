// Text that a CommonMark or GitHub renderer shows literally.

import { inertLines } from "./line.ts";
import { truncate } from "./strip.ts";

/** GitHub links these after it has undone escapes, so only a code span keeps them dead. */
const LINKED =
  /@[\w.+-]|#\d|\bGH-\d|:\/\/|www\.|\b(?:mailto|xmpp):|:[a-z\d_+-]*[a-z][a-z\d_+-]*:|\b(?=[a-f]*\d)[\da-f]{7,40}\b/i;
const INLINE_MARKUP = /[\\`*[\]<~|$]|&(?=[#\w])|(?<![a-z\d])_|_(?![a-z\d])/gi;
const BLOCK_MARKUP = /^[#>+=:-]|(?<=^\d{1,9})[.)]$/;
/** A longer word is cut by a space, so that a stream holds little back. */
const LONGEST_WORD = 2048;
const PIECE = /\n|[ \t]+|[^ \t\n]+/y;

function codeSpan(text: string): string {
  const longestRun = Math.max(0, ...(text.match(/`+/g) ?? []).map((run) => run.length));
  const fence = "`".repeat(longestRun + 1), padding = longestRun > 0 ? " " : "";
  return fence + padding + text + padding + fence;
}

function escapeWord(word: string, isFirst: boolean): string {
  if (LINKED.test(word)) {
    const [, opening, core, closing] = /^([("']{0,3})(.+?)([.,;!?)"']{0,3})$/s.exec(word)!;
    return LINKED.test(core) ? opening + codeSpan(core) + closing : codeSpan(word);
  }
  const escaped = word.replace(INLINE_MARKUP, "\\$&");
  return isFirst ? escaped.replace(BLOCK_MARKUP, "\\$&") : escaped;
}

/** Escapes inert text as it arrives, holding back only the last word. */
export class MarkdownWriter {
  #held = "";
  #lineHasText = false;

  push(inert: string, isLast: boolean): string {
    const text = this.#held + inert;
    let markdown = "", at = 0;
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
        let word = piece;
        for (let head; word.length > LONGEST_WORD; word = word.slice(head.length)) {
          markdown += `${this.#word(head = truncate(word, LONGEST_WORD))} `;
        }
        if (at === text.length && !isLast) return this.#held = word, markdown;
        markdown += this.#word(word);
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
  return new MarkdownWriter().push(inertLines(text), true);
}
