import { stripHidden } from "../inert/strip.ts";

const WHITESPACE = /[\t-\r \x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]+/g;

export function collapseWhitespace(text: string): string {
  return text.replace(WHITESPACE, " ").replace(/^ | $/g, "");
}

function visiblePart(text: string): string {
  return collapseWhitespace(stripHidden(text));
}

/** A test of whether a quote is in the text. Whitespace may differ, and hidden characters may be left out. */
export function quoteTest(text: string): (quote: string) => boolean {
  const original = collapseWhitespace(text);
  let visible: string | undefined;
  return (quote) => {
    const words = collapseWhitespace(quote);
    if (words === "" || !quote.isWellFormed()) return false;
    if (original.includes(words)) return true;
    visible ??= visiblePart(original);
    const visibleWords = visiblePart(words);
    return visibleWords !== "" && visible.includes(visibleWords);
  };
}
