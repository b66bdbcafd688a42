// Tests the symbols on one side of a place against a pattern. It asks no more than the pattern does, and often less.
// States are made as a text first needs them: compiling a regular expression for each phrase took longer than the scan.

import { REVERSED, ROT13 } from "../phrases/normalise.ts";
import type { Node } from "../phrases/pattern.ts";
import { Failures } from "./failures.ts";
import { AHEAD, BEHIND, type Step, Steps } from "./steps.ts";
import { isOfWideCharacter, LATIN, ROTATED, type SymbolText, WIDEST } from "./symbols.ts";

/** It may pass over up to `most` characters. Or it stays where it is, and `look` must fit there too. */
interface Detour {
  most: number;
  look: Automaton | undefined;
  next: Step | undefined;
  state: State | undefined;
}

/** The steps that can come next, after some symbols. */
interface State {
  fits: boolean;
  symbolSteps: Step[];
  detours: readonly Detour[];
  /** A bit for the low five bits of each symbol that may come next. */
  symbolBits: number;
  /** For each such symbol that has been met, the next state. */
  after: Map<number, State> | undefined;
  /** The last of those that was met. Most states have one, and the map is slower. */
  lastSymbol: number;
  lastAfter: State | undefined;
  /** Only a state that follows a detour has these two. The bits also cover the symbols after its own detours. */
  firstBits: number | undefined;
  failures: Failures | undefined;
}

const NO_SYMBOL = -1;
/** As the bits of the symbols that may come next. */
const ANY_SYMBOL = -1;
const NO_DETOURS: readonly Detour[] = [];

export class Automaton {
  readonly #reading: number;
  readonly #steps: Steps;
  readonly #states = new Map<string, State>();
  readonly #start: State;

  constructor(nodes: readonly Node[], side: number, reading: number) {
    this.#reading = reading;
    // In reversed text, what lies ahead in the pattern stands behind.
    this.#steps = new Steps(side, reading === REVERSED ? -side : side);
    this.#start = this.#stateOf([this.#steps.first(nodes, undefined)]);
  }

  /** How many characters it may pass over before it can fail. */
  get firstDetour(): number {
    return Math.max(0, ...this.#start.detours.map(({ most }) => most));
  }

  fits(text: SymbolText, at: number): boolean {
    return this.#fitsFrom(this.#start, text, at);
  }

  #fitsFrom(start: State, text: SymbolText, from: number): boolean {
    const { symbols } = text;
    const { direction } = this.#steps;
    const edge = direction === AHEAD ? text.length : 0;
    const offset = direction === AHEAD ? 0 : -1;
    for (let state = start, at = from; !state.fits; at += direction) {
      for (let index = 0; index < state.detours.length; index++) {
        if (this.#fitsAfter(state.detours[index], text, at)) return true;
      }
      if (at === edge) return false;
      const symbol = symbols[at + offset];
      if ((state.symbolBits >> symbol & 1) === 0) return false;
      if (symbol !== state.lastSymbol) {
        state.lastAfter = state.after?.get(symbol) ?? this.#learn(state, symbol);
        state.lastSymbol = symbol;
      }
      state = state.lastAfter!;
    }
    return true;
  }

  /** Tries what follows a detour at each place within its reach. */
  #fitsAfter(detour: Detour, text: SymbolText, from: number): boolean {
    const next = this.#stateAfter(detour);
    // What follows a look mostly fails sooner than the look does.
    if (detour.look) return this.#fitsFrom(next, text, from) && detour.look.fits(text, from);
    if (next.fits) return true;
    const { symbols } = text;
    const { direction } = this.#steps;
    const edge = direction === AHEAD ? text.length : 0;
    const offset = direction === AHEAD ? 0 : -1;
    const failures = next.failures ??= new Failures();
    failures.useFor(text);
    const { low, high } = failures;
    const firstBits = next.firstBits ??= this.#firstBitsOf(next);
    for (let place = from, room = detour.most * WIDEST;; place += direction) {
      if (place >= low && place <= high) {
        // These symbols go unread, so each is taken to need the least room.
        const farEnd = direction === AHEAD ? high : low;
        room -= Math.abs(farEnd - place);
        place = farEnd;
      } else if (firstBits >> symbols[place + offset] & 1 && this.#fitsFrom(next, text, place)) {
        if (place !== from) failures.add(from, place - direction);
        return true;
      }
      room -= isOfWideCharacter(symbols[place + offset]) ? 1 : WIDEST;
      if (place === edge || room < 0) {
        failures.add(from, place);
        return false;
      }
    }
  }

  #stateAfter(detour: Detour): State {
    return detour.state ??= this.#stateOf([detour.next]);
  }

  #firstBitsOf(state: State): number {
    if (state.fits) return ANY_SYMBOL;
    let bits = state.symbolBits;
    for (const detour of state.detours) {
      bits |= detour.look ? this.#firstBitsOf(this.#stateAfter(detour)) : ANY_SYMBOL;
    }
    return bits;
  }

  /** ROT13 leaves accented letters alone, so in that reading each letter may or may not be rotated. */
  #partnerOf(symbol: number): number {
    return this.#reading === ROT13 && symbol >= LATIN ? symbol ^ ROTATED : symbol;
  }

  #learn(state: State, symbol: number): State {
    const partner = this.#partnerOf(symbol);
    const steps = state.symbolSteps.filter(({ items, index }) => items[index] === symbol || items[index] === partner);
    const next = this.#stateOf(steps.map((step) => this.#steps.after(step)));
    (state.after ??= new Map()).set(symbol, next);
    return next;
  }

  #stateOf(steps: readonly (Step | undefined)[]): State {
    const open = new Set(steps);
    const name = [...open].map((step) => step?.id ?? "end").join();
    const known = this.#states.get(name);
    if (known) return known;
    const symbolSteps: Step[] = [];
    const detours: Detour[] = [];
    let symbolBits = 0;
    // The loop also visits what it adds.
    for (const step of open) {
      if (step === undefined) continue;
      const item = step.items[step.index];
      if (typeof item === "number") {
        symbolSteps.push(step);
        symbolBits |= 1 << item | 1 << this.#partnerOf(item);
        continue;
      }
      const next = this.#steps.after(step);
      if (item.kind === "any") detours.push({ most: item.most, look: undefined, next, state: undefined });
      else if (item.kind === "look") {
        const look = new Automaton([item.inner], item.isBehind ? BEHIND : AHEAD, this.#reading);
        detours.push({ most: 0, look, next, state: undefined });
      } else for (const way of step.ways ??= this.#steps.waysInto(item, next)) open.add(way);
    }
    // The copies have no spare room, which saves megabytes.
    const state: State = {
      fits: open.has(undefined),
      symbolSteps: symbolSteps.slice(),
      detours: detours.length > 0 ? detours.slice() : NO_DETOURS,
      symbolBits,
      after: undefined,
      lastSymbol: NO_SYMBOL,
      lastAfter: undefined,
      firstBits: undefined,
      failures: undefined,
    };
    this.#states.set(name, state);
    return state;
  }
}
