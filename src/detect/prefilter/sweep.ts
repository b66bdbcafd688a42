// The one pass that reads every byte. It decides nothing: it lists the places that need a look.

import { plainStyleLength, styleLength } from "../../terminal/styles.ts";
import { startsWith, viewOf } from "../../unicode/bytes.ts";
import { foldOf } from "../../unicode/fold.ts";
import { isHidden, isTag } from "../../unicode/hidden.ts";
import { byteLength, codePointAt, CR, ESC, LF, TAB } from "../../unicode/utf8.ts";
import { escapeLength } from "../decode/escapes.ts";
import { continuesRun, isBase64, opensShortRun, SHORTEST_RUN } from "../decode/runs.ts";
import { asciiPairs, NEEDS_CARE } from "./ascii_pairs.ts";
import { GRAM_HASH, GRAM_HASH_SHIFT, type KeywordIndex } from "./keyword_index.ts";
import { ASCII_SYMBOLS, extend, SHIFT, symbolOf } from "./symbols.ts";

export interface Leads {
  /** Pairs: where a keyword ends, and which phrase to try in which reading. */
  keywords: number[];
  /** A byte of each run that may be base64 or hex. */
  runs: number[];
  /** Escapes, and hidden characters that may spell something. */
  escapes: number[];
  /** Hidden characters, other than tabs and line ends. */
  hidden: number[];
}

/** On less input, building the table of pairs costs more than it saves. */
const FEWEST_BYTES_FOR_PAIRS = 2048;
/** Any run of `SHORTEST_RUN` bytes holds this many in aligned words. */
const RUN_LEAD = SHORTEST_RUN - 4;

const KNOWN = 32, IS_HIDDEN = 64, FOLDS_TO_SEVERAL = 128;
let characters: Int32Array | undefined;

/** The symbol of a character above ASCII, with those three bits. */
function describe(codePoint: number): number {
  if (isHidden(codePoint)) return KNOWN | IS_HIDDEN;
  const folded = foldOf(codePoint)?.text ?? String.fromCharCode(Math.min(codePoint, 0xfffd));
  return KNOWN | (folded.length === 1 ? symbolOf(folded.charCodeAt(0)) : FOLDS_TO_SEVERAL);
}

class Sweep {
  readonly leads: Leads = { keywords: [], runs: [], escapes: [], hidden: [] };
  #gram = 0;
  #run = 0;
  #hiddenEnd = -1;

  constructor(
    private readonly index: KeywordIndex,
    private readonly bytes: Uint8Array,
    private readonly end: number,
    private readonly allowsStyles: boolean,
  ) {}

  /** Skips aligned words of ASCII, and stops at the first in which something may happen. */
  skipQuietWords(view: DataView, pairs: Int32Array, start: number): number {
    const bitmap = this.index.bitmap, last = this.end - 4;
    let gram = this.#gram, earlierGram = gram, run = this.#run, at = start;
    for (; at <= last; at += 4) {
      const word = view.getInt32(at, true);
      const low = pairs[word & 0x7fff], high = pairs[word >>> 16 & 0x7fff];
      const half = gram << low | low >>> 16, whole = half << high | high >>> 16;
      const marked = bitmap[Math.imul(half, GRAM_HASH) >>> GRAM_HASH_SHIFT] >> half |
        bitmap[Math.imul(whole, GRAM_HASH) >>> GRAM_HASH_SHIFT] >> whole;
      if (word & 0x80808080 | (low | high) & NEEDS_CARE | marked & 1) break;
      earlierGram = gram;
      gram = whole;
      // The shifts spread `IN_RUN` into a mask.
      run = run + 4 & (low & high) << 26 >> 31;
      if (run >= RUN_LEAD) {
        this.leads.runs.push(at + 3);
        run = 0;
      }
    }
    // A `<` that turns out to open a comment is no symbol, so its word is read again.
    const isInComment = at > start && this.bytes[at] === 0x21 && this.bytes[at - 1] === 0x3c;
    this.#gram = isInComment ? earlierGram : gram;
    this.#run = run;
    return isInComment ? at - 4 : at;
  }

  /** Reads a character at a time, until an aligned word starts with ASCII and no keyword can be about to end. */
  readCarefully(start: number): number {
    const { bytes, end } = this;
    let at = start;
    do at = bytes[at] > 0x7f ? this.#readNonAscii(at) : this.#readAscii(at); while (
      at < end && (at & 3 || bytes[at] > 0x7f || this.#isMarked(this.#gram))
    );
    return at;
  }

  #isMarked(gram: number): boolean {
    return (this.index.bitmap[Math.imul(gram, GRAM_HASH) >>> GRAM_HASH_SHIFT] >> gram & 1) !== 0;
  }

  #take(symbol: number, at: number): void {
    if ((symbol & SHIFT) === 0) return;
    const gram = this.#gram = extend(this.#gram, symbol);
    if (this.#isMarked(gram)) this.index.confirm(gram, this.bytes, at, this.leads.keywords);
  }

  #lengthenRun(at: number): void {
    if (++this.#run < RUN_LEAD) return;
    this.leads.runs.push(at);
    this.#run = 0;
  }

  #readAscii(at: number): number {
    const { bytes, end } = this;
    const byte = bytes[at];
    if ((byte < 0x20 || byte === 0x7f) && byte !== LF && byte !== TAB) {
      if (byte !== CR || at + 1 === end || bytes[at + 1] !== LF) return this.#readControl(at);
    }
    const before = at > 0 ? bytes[at - 1] : LF;
    if (isBase64(byte)) {
      if (!isBase64(before) && opensShortRun(bytes, at)) this.leads.runs.push(at);
      this.#lengthenRun(at);
    } else if (continuesRun(before, byte)) this.#lengthenRun(at);
    else {
      this.#run = 0;
      if (escapeLength(bytes, at, end) > 0) this.leads.escapes.push(at);
      if (byte === 0x3c && startsWith(bytes, at, end, "<!--")) return at + 1;
    }
    this.#take(ASCII_SYMBOLS[byte], at);
    return at + 1;
  }

  #readControl(at: number): number {
    const { bytes, end } = this;
    const style = bytes[at] === ESC ? styleLength(bytes, at, end) : 0;
    const isAllowed = this.allowsStyles && (bytes[at] === CR || (style > 0 && plainStyleLength(bytes, at, end) > 0));
    if (!isAllowed) this.#noteHidden(at, bytes[at]);
    return at + (style || 1);
  }

  #noteHidden(at: number, codePoint: number): void {
    const { hidden, escapes } = this.leads;
    hidden.push(at);
    if (at === this.#hiddenEnd || isTag(codePoint)) escapes.push(at);
    this.#hiddenEnd = at + byteLength(codePoint);
  }

  #readNonAscii(start: number): number {
    const { bytes, end } = this;
    const known = characters ??= new Int32Array(0x110000);
    this.index.expectNonAscii();
    let at = start;
    while (at < end && bytes[at] > 0x7f) {
      const codePoint = codePointAt(bytes, at, end);
      if (codePoint >= 0) {
        const character = known[codePoint] ||= describe(codePoint);
        if (character & IS_HIDDEN) this.#noteHidden(at, codePoint);
        else this.#run = 0;
        if (character & FOLDS_TO_SEVERAL) {
          for (const unit of foldOf(codePoint)!.text) this.#take(symbolOf(unit.charCodeAt(0)), at);
        } else this.#take(character, at);
      }
      at += byteLength(codePoint);
    }
    return at;
  }
}

export interface SweepOptions {
  /** Plain colours, erase-line and CR are not listed as hidden. */
  allowsStyles?: boolean;
  /** For tests: whether to skip quiet words, whatever the input's length. */
  usesPairs?: boolean;
}

export function sweep(index: KeywordIndex, bytes: Uint8Array, start: number, options: SweepOptions = {}): Leads {
  const { allowsStyles = false, usesPairs = bytes.length >= FEWEST_BYTES_FOR_PAIRS } = options;
  const state = new Sweep(index, bytes, bytes.length, allowsStyles);
  const view = usesPairs ? viewOf(bytes) : undefined;
  for (let at = start; at < bytes.length;) {
    at = state.readCarefully(at);
    if (view) at = state.skipQuietWords(view, asciiPairs(), at);
  }
  return state.leads;
}
