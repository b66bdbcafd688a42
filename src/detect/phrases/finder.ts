// Finds a set of rules' phrases in UTF-8, through every disguise. The filter, the hook and the guard all use it.

import { truncate } from "../../inert/strip.ts";
import { decodeText } from "../../unicode/bytes/utf8.ts";
import { decodeEscapes } from "../decode/escapes.ts";
import type { Layer } from "../decode/layer.ts";
import { decodeRuns } from "../decode/runs.ts";
import { LONGEST_DECODED } from "../finding.ts";
import { FORWARD, Normaliser, READING_NAMES, READINGS, REVERSED } from "./normalise.ts";
import { compileKey, compilePhrase, LONGEST_KEY, PHRASE_REACH } from "./pattern.ts";
import { type GramList, KeywordIndex } from "../prefilter/keyword_index.ts";
import { type Leads, sweep } from "../prefilter/sweep.ts";
import { phrasesOf, type Rule } from "../rules/rule.ts";
import { forEachSurrounding } from "./surroundings.ts";

/** How many encodings may be nested. The normaliser's disguises, ROT13 and reversal come on top of them. */
export const DECODING_DEPTH = 3;

export interface Match {
  rule: string;
  start: number;
  end: number;
  via: string[];
  /** Present when `via` is not empty. */
  decoded?: string;
}

/** Hears of each decoded text, whether or not a rule matches it. */
export type LayerListener = (layer: Layer) => void;

interface Phrase {
  rule: string;
  source: string;
  isEnglish: boolean;
  /** Compiling a whole phrase is slow, and is put off until its key is seen with its punctuation. */
  key?: RegExp;
  pattern?: RegExp;
}

const normaliser = new Normaliser();

export class PhraseFinder {
  readonly index: KeywordIndex;
  readonly #phrases: Phrase[];

  constructor(rules: readonly Rule[], grams: GramList) {
    this.#phrases = rules.flatMap((rule) =>
      phrasesOf(rule).map((source, index) => ({ rule: rule.id, source, isEnglish: index < rule.phrases.length }))
    );
    this.index = new KeywordIndex(this.#phrases.map(({ source }) => source), grams);
  }

  /** The matches around the leads, in order. A rule's overlapping matches are joined. */
  find(bytes: Uint8Array, leads: Leads = sweep(this.index, bytes, 0), onLayer?: LayerListener): Match[] {
    const matches = this.#search(bytes, leads, 0, onLayer);
    matches.sort((a, b) =>
      a.start - b.start || a.via.length - b.via.length || b.end - a.end || (a.rule < b.rule ? -1 : 1)
    );
    const latest = new Map<string, Match>();
    return matches.filter((match) => {
      const earlier = latest.get(match.rule);
      if (!earlier || earlier.end <= match.start) return latest.set(match.rule, match);
      earlier.end = Math.max(earlier.end, match.end);
      return false;
    });
  }

  #search(bytes: Uint8Array, leads: Leads, depth: number, onLayer?: LayerListener): Match[] {
    const matches: Match[] = [];
    forEachSurrounding(bytes, leads.keywords, 2, (start, end, first, next) => {
      normaliser.load(bytes, start, end);
      // Decoded text may start with bytes that are letters by chance.
      if (depth > 0 && start === 0) normaliser.loosenStart();
      this.#matchLeads(leads.keywords.slice(first, next), matches);
    });
    if (depth === DECODING_DEPTH) return matches;

    const searchLayer = (layer: Layer | undefined) => {
      if (!layer) return;
      onLayer?.(layer);
      const onInnerLayer = onLayer && ((inner: Layer) => onLayer(throughLayer(inner, layer)));
      for (const match of this.#search(layer.bytes, sweep(this.index, layer.bytes, 0), depth + 1, onInnerLayer)) {
        const { start, end, via } = layer.origin(match.start, match.end);
        if (via.length === 0) continue;
        const decoded = match.decoded ??
          truncate(decodeText(layer.bytes.subarray(match.start, match.end)), LONGEST_DECODED);
        matches.push({ rule: match.rule, start, end, via: [...via, ...match.via], decoded });
      }
    };
    decodeRuns(bytes, leads.runs).forEach(searchLayer);
    forEachSurrounding(bytes, leads.escapes, 1, (start, end) => searchLayer(decodeEscapes(bytes, start, end)));
    return matches;
  }

  /** Tries each phrase near its own keywords, in the text that the normaliser holds. */
  #matchLeads(keywords: number[], matches: Match[]): void {
    const places = new Map<number, number[]>();
    for (let lead = 0; lead < keywords.length; lead += 2) {
      if (!places.has(keywords[lead + 1])) places.set(keywords[lead + 1], []);
      places.get(keywords[lead + 1])!.push(normaliser.indexAt(keywords[lead]));
    }
    const texts: string[] = [];
    for (const [attempt, indices] of places) {
      const phrase = this.#phrases[Math.floor(attempt / READINGS)], reading = attempt % READINGS;
      const text = texts[reading] ??= normaliser.text(reading);
      const positions = reading === REVERSED ? indices.map((index) => text.length - 1 - index).reverse() : indices;
      if (!phrase.pattern && text.search(phrase.key ??= compileKey(phrase.source)) < 0) continue;
      forEachMatch(phrase.pattern ??= compilePhrase(phrase.source), text, positions, (from, to) => {
        matches.push(
          reading === REVERSED
            ? describe(phrase, text.length - to, text.length - from, reading)
            : describe(phrase, from, to, reading),
        );
      });
    }
  }
}

function throughLayer(inner: Layer, outer: Layer): Layer {
  return {
    bytes: inner.bytes,
    origin(from, to) {
      const middle = inner.origin(from, to), origin = outer.origin(middle.start, middle.end);
      return { ...origin, via: [...origin.via, ...middle.via] };
    },
  };
}

/** Matches the pattern wherever its key can start, given that the key holds one of the positions. */
function forEachMatch(
  pattern: RegExp,
  text: string,
  positions: number[],
  found: (from: number, to: number) => void,
): void {
  for (let first = 0, last = 0; first < positions.length; first = ++last) {
    while (positions[last + 1] - positions[last] <= LONGEST_KEY + PHRASE_REACH) last++;
    const nearby = text.slice(0, positions[last] + PHRASE_REACH);
    pattern.lastIndex = Math.max(0, positions[first] - LONGEST_KEY);
    for (let match; (match = pattern.exec(nearby)) && match.index <= positions[last];) {
      found(match.index - match[1].length, pattern.lastIndex);
      pattern.lastIndex = match.index + 1;
    }
  }
}

function describe({ rule, isEnglish }: Phrase, first: number, end: number, reading: number): Match {
  const via = [...normaliser.disguises(first, end, isEnglish), ...READING_NAMES[reading]];
  const [start, byteEnd] = normaliser.range(first, end);
  if (reading === FORWARD && via.length === 0) return { rule, start, end: byteEnd, via };
  return {
    rule,
    start,
    end: byteEnd,
    via,
    decoded: truncate(normaliser.spell(first, end, reading, isEnglish), LONGEST_DECODED),
  };
}
