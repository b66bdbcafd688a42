// Text that a browser or a Markdown renderer would not show.

import type { Range } from "./record.ts";

const OPENING = /<!--|<([a-z][a-z\d]{0,15})\s([^<>]{1,1000})>|^\[(?:\/\/|comment|_)\]: ?(?:#|<>) ?[("].*/gim;
const ZERO = String.raw`0(?:\.0+)?(?:px|pt|r?em|%)?\s*(?:[;"'!]|$)`;
const INVISIBLE_STYLE = new RegExp(
  [
    String.raw`display\s*:\s*none|visibility\s*:\s*(?:hidden|collapse)|font-size\s*:\s*1p[xt]`,
    String.raw`(?<![a-z-])(?:font-size|opacity|(?:max-)?height|(?:max-)?width)\s*:\s*${ZERO}`,
    String.raw`(?<![a-z-])(?:left|top|text-indent)\s*:\s*-\d{3}`,
    // Layouts pull an element back by a margin of hundreds of pixels.
    String.raw`margin-(?:left|top)\s*:\s*-(?:999|\d{3}(?!px))`,
    String.raw`(?<![a-z-])color\s*:\s*transparent`,
    String.raw`(?:^|\s)hidden(?:\s|=|$)(?![^"=]*"(?:\s|$))`,
  ].join("|"),
  "i",
);
const WHITE = /(?<![a-z-])color\s*[:=]\s*["']?(?:white|#fff(?:fff)?\b|rgb\(\s*255\s*,\s*255\s*,\s*255)/i;
const DARK_BACKGROUND = /background(?:-color)?\s*:\s*(?!\s|white|#fff)/i;
const EMPTY_ELEMENT = /^(?:img|input|br|hr|meta|link)$/i;

function isInvisible(attributes: string): boolean {
  return INVISIBLE_STYLE.test(attributes) || (WHITE.test(attributes) && !DARK_BACKGROUND.test(attributes));
}

/** Where the element that is open at `from` ends. One that is never closed hides the rest of the text. */
function elementEnd(text: string, name: string, from: number): number {
  const tags = new RegExp(`<(/?)${name}(?:\\s[^<>]{0,1000})?>`, "gi");
  tags.lastIndex = from;
  let depth = 1;
  for (let match; (match = tags.exec(text));) {
    depth += match[1] ? -1 : 1;
    if (depth === 0) return tags.lastIndex;
  }
  return text.length;
}

/** A browser also takes `<!-->` for a whole comment. */
function commentEnd(text: string, start: number): number {
  const closer = text.indexOf("-->", start + "<!".length);
  return closer < 0 ? text.length : closer + "-->".length;
}

export function* hiddenMarkup(text: string): Generator<Range> {
  OPENING.lastIndex = 0;
  for (let match; (match = OPENING.exec(text));) {
    const { 0: opening, 1: name, 2: attributes, index: start } = match;
    if (name && (EMPTY_ELEMENT.test(name) || !isInvisible(attributes))) continue;
    let end = OPENING.lastIndex;
    if (name) end = elementEnd(text, name, end);
    else if (opening === "<!--") end = commentEnd(text, start);
    OPENING.lastIndex = end;
    const content = text.slice(name || opening === "<!--" ? start + opening.length : start, end).replace(
      /<[^<>]*>/g,
      "",
    );
    if (/[A-Za-z\u00c0-\uffff]/.test(content)) yield { start, end };
  }
}
