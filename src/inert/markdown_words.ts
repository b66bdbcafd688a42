// Writes words so that a CommonMark or GitHub renderer shows them as they are, and no host or bot acts on them.

/** Hosts link these after they have undone escapes, so only a code span keeps them dead. */
export const LINKED: RegExp = new RegExp(
  [
    // Mentions and addresses; issues and merge requests; commit ids; emoji codes.
    String.raw`@[\w.+\-\x80-\uffff]|[#!]\d|\bGH-\d|\b(?=[a-f]{0,39}\d)[\da-f]{7,40}\b|:[\d_+-]{0,40}[a-z][\w+-]{0,40}:`,
    // URLs with or without a scheme. Some renderers link any name that ends like a host's.
    String.raw`//|www\.|\b(?:mailto|xmpp):|[^\s.]\.(?:[a-z]{2}|\u0440\u0444)`,
  ].join("|"),
  "i",
);
const INLINE_MARKUP = /[\\`*[\]~|$]|<(?!U\+[\dA-F]{4,6}>)|&(?=[#\w])|(?<![a-z\d])_|_(?![a-z\d])/gi;
const BLOCK_MARKUP = /^[#>+=:-]|(?<=^\d{1,9})[.)]$/;
/** The brackets and punctuation around a word, which stay outside its code span. */
const OPENING = /^[("']{0,3}/;
const CLOSING = /[.,;!?)"']{0,3}$/;

/** A longer word is cut by a space. That also keeps a code span's fence within what every parser accepts. */
export const LONGEST_WORD = 2048;

/** The shortest run of backticks that the text does not hold. */
export function fenceFor(text: string): string {
  const runs = new Set(text.includes("`") ? text.match(/`+/g) : []);
  let fence = "`";
  while (runs.has(fence)) fence += "`";
  return fence;
}

export function codeSpan(text: string): string {
  const fence = fenceFor(text);
  // A parser takes one space off each end, if both ends have one.
  const needsPadding = /^`|`$/.test(text) || (text.startsWith(" ") && text.endsWith(" ") && text.trim() !== "");
  return needsPadding ? `${fence} ${text} ${fence}` : fence + text + fence;
}

export function escapeMarkup(text: string): string {
  return text.replace(INLINE_MARKUP, "\\$&");
}

/** Escapes what would start a heading, a quote, a list or a rule. `word` has been through `escapeMarkup`. */
export function escapeLineStart(word: string): string {
  return word.replace(BLOCK_MARKUP, "\\$&");
}

/** The part of a word that must go into a code span, with what stands around it; or nothing if no part must. */
export function activePart(word: string, startsLine: boolean): [string, string, string] | undefined {
  // Hosts and bots run a slash command under the account that posts it.
  if (startsLine && word.startsWith("/")) return ["", word, ""];
  if (!LINKED.test(word)) return undefined;
  const [opening] = OPENING.exec(word)!;
  const [closing] = CLOSING.exec(word.slice(-3))!;
  const core = word.slice(opening.length, word.length - closing.length);
  return LINKED.test(core) ? [opening, core, closing] : ["", word, ""];
}
