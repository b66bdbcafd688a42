// The one pass that reads every byte. It decides nothing: it lists the places that need a look.

import { harmlessLength, layoutLength } from "../../terminal/layout.ts";
import { startsWith, viewOf } from "../../unicode/bytes/arrays.ts";
import { foldOf } from "../../unicode/fold.ts";
import { isHidden } from "../../unicode/hidden.ts";
import { byteLength, codePointAt, CR, ESC, LF, TAB } from "../../unicode/bytes/utf8.ts";
import { ESCAPE_STARTS, escapeLength } from "../decode/escapes.ts";
import { mayBePayload } from "../decode/payload.ts";
import { opensShortRun, SHORT_RUN_OPENERS } from "../decode/runs.ts";
import { asciiPairs, LINE_FEEDS, MAY_START, NEEDS_CARE, ONE_LINE_FEED } from "./ascii_pairs.ts";
import { GRAM_HASH, GRAM_HASH_SHIFT, type KeywordIndex } from "./keyword_index.ts";
import { sampleRuns } from "./run_samples.ts";
import { ASCII_SYMBOLS, extend, GRAM_MASK, SHIFT, symbolOf } from "./symbols.ts";

export interface Leads {
  /** Pairs: a byte of a keyword, and which phrase to try in which reading. */
  keywords: number[];
  /** A byte of each run that may be base64 or hex. */
  runs: number[];
  /** Escapes, and hidden characters that may spell something. */
  escapes: number[];
  /** Hidden characters, other than tabs and line ends. */
  hidden: number[];
  lineFeeds: number;
}

/** On less input, building the table of pairs costs more than it saves. */
const FEWEST_BYTES_FOR_PAIRS = 2048;

/** After this many ASCII bytes, the loop for other scripts hands back to the loop for words. */
const ASCII_STRETCH = 16;

// What is known of a character beside its symbol.
const KNOWN = 32, IS_HIDDEN = 64, FOLDS_TO_SEVERAL = 128, STARTS = 512;
const STARTERS = `<${Object.keys(ESCAPE_STARTS).join("")}${SHORT_RUN_OPENERS.map((opener) => opener[0]).join("")}`;
const characters = new Int32Array(0x20000);

function describe(codePoint: number): number {
  if (codePoint === LF || codePoint === TAB) return KNOWN | (codePoint === LF ? ONE_LINE_FEED : 0);
  if (isHidden(codePoint)) return KNOWN | IS_HIDDEN;
  if (codePoint < 0x80) {
    return KNOWN | ASCII_SYMBOLS[codePoint] | (STARTERS.includes(String.fromCharCode(codePoint)) ? STARTS : 0);
  }
  const folded = foldOf(codePoint)?.text ?? String.fromCharCode(Math.min(codePoint, 0xfffd));
  return KNOWN | (folded.length === 1 ? symbolOf(folded.charCodeAt(0)) : FOLDS_TO_SEVERAL);
}

class Sweep {
  readonly leads: Leads = { keywords: [], runs: [], escapes: [], hidden: [], lineFeeds: 0 };
  #gram = 0;
  #hiddenEnd = -1;
  #runLength = 0;

  constructor(
    private readonly index: KeywordIndex,
    private readonly bytes: Uint8Array,
    private readonly view: DataView,
    private readonly allowsStyles: boolean,
  ) {}

  /** Reads ASCII four bytes at a time, and stops at the first word that needs care. */
  readWords(pairs: Int32Array, start: number): number {
    const { view, bytes } = this;
    for (let at = start;; at += 4) {
      at = this.#skipQuietWords(pairs, at);
      if (at + 4 > bytes.length) return at;
      const word = view.getInt32(at, true);
      const low = pairs[word & 0x7fff], high = pairs[word >>> 16 & 0x7fff];
      if (word & 0x80808080 || (low | high) & NEEDS_CARE) return at;
      this.#takePair(low, at);
      this.#takePair(high, at + 2);
    }
  }

  /** The hot loop. It makes no call, so that its variables stay in registers. */
  #skipQuietWords(pairs: Int32Array, start: number): number {
    const { view } = this, { bitmap } = this.index, last = this.bytes.length - 4;
    let gram = this.#gram | 0, lineFeeds = 0, at = start | 0;
    for (; at <= last; at += 4) {
      const word = view.getInt32(at, true);
      const low = pairs[word & 0x7fff], high = pairs[word >>> 16 & 0x7fff];
      const half = gram << low | low >>> 16, whole = half << high | high >>> 16;
      const marked = bitmap[Math.imul(half, GRAM_HASH) >>> GRAM_HASH_SHIFT] >> half |
        bitmap[Math.imul(whole, GRAM_HASH) >>> GRAM_HASH_SHIFT] >> whole;
      if (word & 0x80808080 | (low | high) & (NEEDS_CARE | MAY_START) | marked & 1) break;
      gram = whole;
      lineFeeds = lineFeeds + ((low + high & LINE_FEEDS) >> 8) | 0;
    }
    this.leads.lineFeeds += lineFeeds;
    this.#gram = gram & GRAM_MASK;
    return at;
  }

  #takePair(pair: number, at: number): void {
    this.leads.lineFeeds += (pair & LINE_FEEDS) >> 8;
    if (pair & MAY_START) this.#noteStart(at), this.#noteStart(at + 1);
    this.#take(pair, ASCII_SYMBOLS[this.bytes[at + 1]] ? at + 1 : at);
  }

  #noteStart(at: number): void {
    if (escapeLength(this.bytes, at, this.bytes.length) > 0) this.leads.escapes.push(at);
    else if (opensShortRun(this.bytes, at)) this.leads.runs.push(at);
  }

  /** Reads a character at a time, until plain ASCII comes or, with `readsAll`, to the end. */
  readCharacters(start: number, readsAll: boolean): number {
    const { bytes, view } = this, end = bytes.length;
    let at = start;
    while (at < end) {
      if (bytes[at] > 0x7f) at = this.#skipQuietCharacters(at);
      if (at < end) at = this.#readCharacter(at);
      if (!readsAll && at + 4 <= end && isPrintable(view.getInt32(at, true))) break;
    }
    return at;
  }

  /** The hot loop for other scripts. It stops at whatever `#readCharacter` must see. */
  #skipQuietCharacters(start: number): number {
    const { view } = this, { bitmap } = this.index, last = this.bytes.length - 4;
    let gram = this.#gram | 0, lineFeeds = 0, at = start | 0;
    for (let asciiEnd = at + ASCII_STRETCH; at <= last && at < asciiEnd;) {
      const word = view.getInt32(at, true);
      let codePoint = word & 0x7f, next = at + 1;
      if (word & 0x80) {
        if ((word & 0xc0c0f0) === 0x8080e0) {
          codePoint = (word & 0x0f) << 12 | word >> 2 & 0xfc0 | word >> 16 & 0x3f, next += 2;
        } else if ((word & 0xc0e0) === 0x80c0) codePoint = (word & 0x1f) << 6 | word >> 8 & 0x3f, next++;
        else break;
        if (codePoint < (next - at === 3 ? 0x800 : 0x80)) break;
        asciiEnd = next + ASCII_STRETCH;
      }
      const character = characters[codePoint], longer = gram << character | character >>> 16;
      const marked = bitmap[Math.imul(longer, GRAM_HASH) >>> GRAM_HASH_SHIFT] >> longer & 1;
      if (character & (KNOWN | IS_HIDDEN | FOLDS_TO_SEVERAL | STARTS) ^ KNOWN | marked) break;
      gram = longer;
      lineFeeds += character >> 8 & 1;
      at = next;
    }
    this.leads.lineFeeds += lineFeeds;
    this.#gram = gram & GRAM_MASK;
    return at;
  }

  /** Returns where the next character starts. */
  #readCharacter(at: number): number {
    const { bytes } = this, codePoint = codePointAt(bytes, at, bytes.length);
    if (codePoint < 0) return at + 1;
    const character = codePoint < characters.length
      ? characters[codePoint] ||= describe(codePoint)
      : describe(codePoint);
    if (character & IS_HIDDEN) return this.#readHidden(at, codePoint);
    if (character & ONE_LINE_FEED) this.leads.lineFeeds++;
    else if (character & FOLDS_TO_SEVERAL) {
      for (const unit of foldOf(codePoint)!.text) this.#take(symbolOf(unit.charCodeAt(0)), at);
    } else if (codePoint === 0x3c && startsWith(bytes, at, bytes.length, "<!--")) return at + 1;
    else if (character & STARTS) this.#noteStart(at);
    this.#take(character, at);
    return at + byteLength(codePoint);
  }

  #take(symbol: number, at: number): void {
    if ((symbol & SHIFT) === 0) return;
    const gram = this.#gram = extend(this.#gram, symbol) & GRAM_MASK;
    if (this.index.mayHold(gram)) this.index.confirm(gram, this.bytes, at, this.leads.keywords);
  }

  /** Returns where the next character starts. A colour sequence is passed over whole. */
  #readHidden(at: number, codePoint: number): number {
    const { bytes } = this, end = bytes.length;
    if (codePoint === CR && (this.allowsStyles || (at + 1 < end && bytes[at + 1] === LF))) return at + 1;
    const harmless = this.allowsStyles ? harmlessLength(bytes, at, end) : 0;
    if (harmless > 0) return at + harmless;
    const style = codePoint === ESC ? layoutLength(bytes, at, end) : 0;
    this.leads.hidden.push(at);
    this.#runLength = at === this.#hiddenEnd ? this.#runLength + 1 : 1;
    if (mayBePayload(codePoint, this.#runLength)) this.leads.escapes.push(at);
    this.#hiddenEnd = at + byteLength(codePoint);
    return style > 0 ? at + style : this.#hiddenEnd;
  }
}

/** Whether four bytes are ASCII with no control before the space. */
function isPrintable(word: number): boolean {
  return ((word - 0x20202020 | word) & 0x80808080) === 0;
}

export interface SweepOptions {
  /** Plain colours, erase-line and CR are not listed as hidden. */
  allowsStyles?: boolean;
  /** For tests: whether to read words, whatever the input's length. */
  usesPairs?: boolean;
}

export function sweep(index: KeywordIndex, bytes: Uint8Array, start: number, options: SweepOptions = {}): Leads {
  const { allowsStyles = false, usesPairs = bytes.length >= FEWEST_BYTES_FOR_PAIRS } = options;
  const view = viewOf(bytes);
  const state = new Sweep(index, bytes, view, allowsStyles);
  for (let at = start; at < bytes.length;) {
    if (usesPairs) at = state.readWords(asciiPairs(), at);
    at = state.readCharacters(at, !usesPairs);
  }
  const { leads } = state, sampled = sampleRuns(view, start, bytes.length);
  leads.runs = leads.runs.length === 0 ? sampled : leads.runs.concat(sampled).sort((a, b) => a - b);
  return leads;
}
