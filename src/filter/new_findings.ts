// Which findings of a file are new. One is old if an earlier version had it on a line with the same text, wherever
// that line was. The versions are read as streams, and only a few numbers are kept for each line that has a finding.

import type { Sighting } from "../detect/finding.ts";
import { FileText } from "../input/file_text.ts";
import { countWhile } from "../unicode/bytes/arrays.ts";
import { FileScanner, type FileScanOptions } from "./file_scanner.ts";
import { LineKeys, mix } from "./line_keys.ts";

/** One version of a file, which can be read any number of times. Reading stops when `visit` returns false. */
export interface FileVersion {
  options: FileScanOptions;
  read(visit: (chunk: Uint8Array, isLast: boolean) => boolean): void | Promise<void>;
}

export type SightingTest = NonNullable<FileScanOptions["counts"]>;

/** The lines of a version that have findings, in order, each with a hash of what was found there. */
export class FlaggedLines {
  count = 0;
  #numbers = new Uint32Array(0);
  #hashes = new Int32Array(0);

  numberAt(index: number): number {
    return index < this.count ? this.#numbers[index] : Infinity;
  }

  hashAt(index: number): number {
    return this.#hashes[index];
  }

  /** The same text can be worse under another name, so the severity and the characters are part of the hash. */
  add({ rule = "", severity, codePoints }: Sighting, line: number): void {
    if (this.count === 0 || this.#numbers[this.count - 1] !== line) this.#addLine(line);
    let hash = mix(this.#hashes[this.count - 1], severity.length);
    for (let index = 0; index < rule.length; index++) hash = mix(hash, rule.charCodeAt(index));
    for (const codePoint of codePoints) hash = mix(hash, codePoint);
    this.#hashes[this.count - 1] = hash;
  }

  #addLine(line: number): void {
    if (this.count === this.#numbers.length) {
      const numbers = new Uint32Array(this.count * 2 + 1);
      const hashes = new Int32Array(numbers.length);
      numbers.set(this.#numbers);
      hashes.set(this.#hashes);
      this.#numbers = numbers;
      this.#hashes = hashes;
    }
    this.#numbers[this.count++] = line;
  }
}

/** Whole numbers, each of which can be taken as often as it was put in. */
class Multiset {
  readonly #sorted: Float64Array;

  constructor(keys: Float64Array) {
    this.#sorted = keys.sort();
  }

  take(key: number): boolean {
    const low = countWhile(this.#sorted.length, (index) => this.#sorted[index] < key);
    if (this.#sorted[low] !== key) return false;
    // Keys are whole numbers, so taking off a half uses this one up and leaves the list sorted.
    this.#sorted[low] -= 0.5;
    return true;
  }
}

async function flaggedLinesOf({ options, read }: FileVersion): Promise<FlaggedLines> {
  const lines = new FlaggedLines();
  const counts: SightingTest = (sighting, line) => {
    if (line !== undefined) lines.add(sighting, line);
    return false;
  };
  const scan = new FileScanner({ ...options, counts });
  await read((chunk, isLast) => scan.push(chunk, isLast));
  return lines;
}

/** `key` stands for a flagged line's text and findings, and `placedKey` for those and the lines beside it. */
async function forEachKey(
  version: FileVersion,
  lines: FlaggedLines,
  visit: (index: number, key: number, placedKey: number) => void,
): Promise<void> {
  const keys = new LineKeys(lines, visit);
  const text = new FileText(version.options, (bytes, isLast) => keys.push(bytes, isLast));
  await version.read((chunk, isLast) => text.push(chunk, isLast));
}

/** Marks the flagged lines of `current` that `earlier` had too. */
async function markOld(
  current: FileVersion,
  lines: FlaggedLines,
  earlier: FileVersion,
  isOld: Uint8Array,
): Promise<void> {
  const oldLines = await flaggedLinesOf(earlier);
  if (oldLines.count === 0) return;
  const oldKeys = new Float64Array(oldLines.count);
  const oldPlacedKeys = new Float64Array(oldLines.count);
  await forEachKey(earlier, oldLines, (index, key, placedKey) => {
    oldKeys[index] = key;
    oldPlacedKeys[index] = placedKey;
  });
  const keys = new Multiset(oldKeys);
  const placedKeys = new Multiset(oldPlacedKeys);

  // Among copies of a line, the old one is the one whose neighbours are unchanged.
  const stayed = new Uint8Array(lines.count);
  await forEachKey(current, lines, (index, key, placedKey) => {
    if (placedKeys.take(placedKey) && keys.take(key)) stayed[index] = 1;
  });
  await forEachKey(current, lines, (index, key) => {
    if (stayed[index] || keys.take(key)) isOld[index] = 1;
  });
}

/** The `counts` option under which one scan of `current` gives only what none of the `earlier` versions had. */
export async function newSince(current: FileVersion, earlier: readonly FileVersion[]): Promise<SightingTest> {
  const isNewName = earlier.every(({ options }) => options.file !== current.options.file);
  const lines = await flaggedLinesOf(current);
  const isOld = new Uint8Array(lines.count);
  for (const version of earlier) await markOld(current, lines, version, isOld);

  let index = 0;
  return (_, line) => {
    if (line === undefined) return isNewName;
    while (lines.numberAt(index) < line) index++;
    return lines.numberAt(index) !== line || !isOld[index];
  };
}
