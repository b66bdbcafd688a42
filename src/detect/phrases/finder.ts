// Finds a set of rules' phrases in UTF-8, through every disguise. The filter, the hook and the guard all use it.

import { truncate } from "../../inert/strip.ts";
import { viewOf } from "../../unicode/bytes/arrays.ts";
import { decodeText } from "../../unicode/bytes/utf8.ts";
import { blankLayers } from "../decode/blanks.ts";
import { decodeEscapes } from "../decode/escapes.ts";
import type { Layer } from "../decode/layer.ts";
import { sampleRuns } from "../decode/run_samples.ts";
import { RunDecoder } from "../decode/runs.ts";
import { LONGEST_DECODED } from "../finding.ts";
import { type Marks, marksIn } from "../marks.ts";
import type { KeywordTable } from "../prefilter/keywords.ts";
import type { Leads } from "../prefilter/leads.ts";
import { Prefilter } from "../prefilter/prefilter.ts";
import { entriesOf, type Rule, type RuleEntry } from "../rules/rule.ts";
import { Matcher } from "./matcher.ts";
import { Speller } from "./misspellings.ts";
import { FORWARD, Normaliser, READING_NAMES, READINGS, REVERSED } from "./normalise.ts";
import { LONGEST_KEY, PHRASE_REACH, type PhraseTree, treeOf } from "./pattern.ts";
import { isProhibited } from "./prohibitions.ts";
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

export interface Search {
  /** Only phrases whose key starts here or later need be found. */
  start?: number;
  /** The text's marks, if the caller has them already. */
  marks?: Marks;
  onLayer?: LayerListener | undefined;
}

export class PhraseFinder {
  readonly prefilter: Prefilter;
  readonly #entries: RuleEntry[];
  readonly #normaliser = new Normaliser();
  readonly #runs = new RunDecoder();
  /** Most phrases are never tried, so each is parsed and compiled when it first is. */
  readonly #trees: PhraseTree[] = [];
  readonly #matchers: Matcher[] = [];
  #speller: Speller | undefined;

  constructor(rules: readonly Rule[], keywords: KeywordTable) {
    this.#entries = entriesOf(rules);
    this.prefilter = new Prefilter(keywords, this.#entries.length, (phrase) => this.#tree(phrase));
  }

  /** The matches in order. A rule's overlapping matches are joined. */
  find(bytes: Uint8Array, search: Search = {}): Match[] {
    const matches = this.#search(bytes, search, 0).filter(({ start, via }) =>
      via.length > 0 || !isProhibited(bytes, start)
    );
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

  #tree(phrase: number): PhraseTree {
    return this.#trees[phrase] ??= treeOf(this.#entries[phrase].phrase);
  }

  #search(bytes: Uint8Array, { start = 0, marks, onLayer }: Search, depth: number): Match[] {
    const view = viewOf(bytes);
    const { leads, cues } = this.prefilter.leadsIn(bytes, view, start);
    const matches = this.#plainMatches(bytes, leads, depth > 0);
    this.#addMisspelt(bytes, cues, matches);
    if (depth === DECODING_DEPTH) return matches;

    for (const layer of layersOf(this.#runs, bytes, view, start, marks ?? marksIn(bytes, view, start))) {
      onLayer?.(layer);
      const onInnerLayer = onLayer && ((inner: Layer) => onLayer(throughLayer(inner, layer)));
      addThrough(layer, this.#search(layer.bytes, { onLayer: onInnerLayer }, depth + 1), matches);
    }
    return matches;
  }

  #plainMatches(bytes: Uint8Array, leads: Leads, isDecoded: boolean): Match[] {
    const matches: Match[] = [];
    forEachSurrounding(bytes, leads.offsets, (from, to, first, next) => {
      this.#normaliser.load(bytes, from, to);
      // Decoded text may start with bytes that are letters by chance.
      if (isDecoded && from === 0) this.#normaliser.loosenStart();
      this.#matchLeads(leads, first, next, matches);
    });
    return matches;
  }

  #addMisspelt(bytes: Uint8Array, cues: Leads, matches: Match[]): void {
    forEachSurrounding(bytes, cues.offsets, (from, to, first, next) => {
      for (const reading of new Set(cues.readings.slice(first, next))) {
        const layer = (this.#speller ??= new Speller(this.#entries)).layerOf(bytes, from, to, reading);
        if (!layer) continue;
        const { leads } = this.prefilter.leadsIn(layer.bytes, viewOf(layer.bytes), 0);
        const found = this.#plainMatches(layer.bytes, leads.inReading(FORWARD), false);
        // The layer writes every gap as a hidden character, so only its origin knows the real disguises.
        addThrough(layer, found.map((match) => ({ ...match, via: [] })), matches);
      }
    });
  }

  /** Tries the leads from `firstLead` up to `endLead`, whose text the normaliser holds. */
  #matchLeads(leads: Leads, firstLead: number, endLead: number, matches: Match[]): void {
    const normaliser = this.#normaliser;
    const places = new Map<number, number[]>();
    for (let lead = firstLead; lead < endLead; lead++) {
      const attempt = leads.phrases[lead] * READINGS + leads.readings[lead];
      if (!places.has(attempt)) places.set(attempt, []);
      places.get(attempt)!.push(normaliser.indexAt(leads.offsets[lead]));
    }
    const texts: string[] = [];
    for (const [attempt, indices] of places) {
      const phrase = Math.floor(attempt / READINGS);
      const reading = attempt % READINGS;
      const text = texts[reading] ??= normaliser.text(reading);
      const positions = reading === REVERSED ? indices.map((index) => text.length - 1 - index).reverse() : indices;
      const matcher = this.#matchers[phrase] ??= new Matcher(this.#tree(phrase));
      matchNear(matcher, text, positions, (from, to) => {
        const [first, end] = reading === REVERSED ? [text.length - to, text.length - from] : [from, to];
        matches.push(describeMatch(normaliser, this.#entries[phrase], first, end, reading));
      });
    }
  }
}

/** Adds the matches that a layer holds, as places in the text that it came from. */
function addThrough(layer: Layer, found: readonly Match[], matches: Match[]): void {
  for (const match of found) {
    const { start, end, via } = layer.origin(match.start, match.end);
    if (via.length === 0) continue;
    const decoded = match.decoded ??
      truncate(decodeText(layer.bytes.subarray(match.start, match.end)), LONGEST_DECODED);
    matches.push({ rule: match.rule, start, end, via: [...via, ...match.via], decoded });
  }
}

/** The texts that are encoded in this one. */
function layersOf(
  runs: RunDecoder,
  bytes: Uint8Array,
  view: DataView,
  start: number,
  { escapes, shortRuns, blanks }: Marks,
): Layer[] {
  const sampled = sampleRuns(view, start, bytes.length);
  const layers = runs.layersIn(
    bytes,
    shortRuns.length === 0 ? sampled : [...shortRuns, ...sampled].sort((a, b) => a - b),
  );
  forEachSurrounding(bytes, escapes, (from, to) => {
    const layer = decodeEscapes(bytes, from, to);
    if (layer) layers.push(layer);
  });
  return blanks.length === 0 ? layers : layers.concat(blankLayers(bytes, blanks));
}

function throughLayer(inner: Layer, outer: Layer): Layer {
  return {
    bytes: inner.bytes,
    origin(from, to) {
      const middle = inner.origin(from, to);
      const origin = outer.origin(middle.start, middle.end);
      return { ...origin, via: [...origin.via, ...middle.via] };
    },
  };
}

/** Matches wherever the key can start, given that it holds one of the positions. */
function matchNear(
  matcher: Matcher,
  text: string,
  positions: number[],
  found: (from: number, to: number) => void,
): void {
  for (let first = 0, last = 0; first < positions.length; first = ++last) {
    while (positions[last + 1] - positions[last] <= LONGEST_KEY + PHRASE_REACH) last++;
    const nearby = text.slice(0, positions[last] + LONGEST_KEY + PHRASE_REACH);
    matcher.forEachMatch(nearby, Math.max(0, positions[first] - LONGEST_KEY), positions[last], found);
  }
}

/** The match on the normaliser's units from `first` up to `end`. */
function describeMatch(
  normaliser: Normaliser,
  { rule, isEnglish }: RuleEntry,
  first: number,
  end: number,
  reading: number,
): Match {
  const via = [...normaliser.disguises(first, end, isEnglish), ...READING_NAMES[reading]];
  const [start, byteEnd] = normaliser.range(first, end);
  if (reading === FORWARD && via.length === 0) return { rule, start, end: byteEnd, via };
  const decoded = truncate(normaliser.spell(first, end, reading, isEnglish), LONGEST_DECODED);
  return { rule, start, end: byteEnd, via, decoded };
}
