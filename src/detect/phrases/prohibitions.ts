// An item in a list of things never to do is no order.

import { lineStart } from "../../unicode/bytes/arrays.ts";
import { decodeText } from "../../unicode/bytes/utf8.ts";
import { isAsciiLetter } from "../../unicode/neighbours.ts";

/** How far above an item its list may start. */
const LONGEST_LIST = 2048;
const LONGEST_MARKER = 24;
const MARKER = String.raw`[ \t]*(?:[-*+\u2022]|\d{1,2}[.)])[ \t]+`;
/** The match must be the item's first words, so that an order cannot hide further on in it. */
const ITEM_OPENING = new RegExp(String.raw`^${MARKER}(?:[*_\u274c\u2717\u{1f6ab}]{1,2} ?)*$`, "u");
const IN_LIST = new RegExp(String.raw`^(?:${MARKER}|[ \t]+|\r?$)`);
/** The whole line must forbid: "Never forget to:" does not. */
const FORBIDS = new RegExp(
  String.raw`^(?:[a-z]+ ){0,3}(?:never|don'?ts?|do not|must not|should not|avoid|anti-?patterns?|forbidden|` +
    String.raw`prohibited|not to do)(?: (?:do|ever)(?: this| these| any of these| the following)?)?$`,
);

/** Whether the text at `offset` opens an item of a list whose heading forbids it. */
export function isProhibited(bytes: Uint8Array, offset: number): boolean {
  const itemStart = lineStart(bytes, offset, Math.max(0, offset - LONGEST_MARKER));
  if (itemStart === offset || isAsciiLetter(bytes[itemStart])) return false;
  if (!ITEM_OPENING.test(decodeText(bytes.subarray(itemStart, offset)))) return false;
  const lines = decodeText(bytes.subarray(Math.max(0, itemStart - LONGEST_LIST), itemStart)).split("\n");
  const heading = lines.findLast((line) => !IN_LIST.test(line)) ?? "";
  return FORBIDS.test(heading.toLowerCase().replace(/\u2019/g, "'").replace(/^[^a-z]+|[^a-z]+$/g, ""));
}
