// The stage of readable output that collapses progress frames. A line that a terminal would have drawn over is left
// out only if a later line has all its words. So the latest lines wait here until they scroll away or input pauses.

import { afterErasing, BACKSPACE, LONGEST_FRAME, withoutColours, wordsOf } from "../terminal/progress.ts";
import { ByteBuffer } from "../unicode/bytes/byte_buffer.ts";
import { areEqual, copyOf, findByte, viewOf } from "../unicode/bytes/arrays.ts";
import { CR, decodeText, encodeText, LF, NO_BYTES, validUtf8End } from "../unicode/bytes/utf8.ts";
import { BACK, LEFT, MOST_LINES_UP, RETURN, UP } from "./sequence_remover.ts";
import type { Stage } from "./stage.ts";

/** A spinner that has only just been drawn may still be a prompt, such as `>`. */
const HAS_NUMBER_OR_SPINNER = /[\d/\\|\x80-\uffff-]/;

class Row {
  /** How the cursor came back to it, if it did. */
  drawnOver: number | undefined;
  isShown = false;
  /** How the cursor came back to the frame whose place it took, if it took one's. */
  redrawnAfter: number | undefined;
  /** An earlier frame of the same display has been shown between other lines. */
  hasInterrupted = false;
  #text: string | undefined;
  #words: string | undefined;

  constructor(readonly bytes: Uint8Array) {}

  get text(): string {
    return this.#text ??= withoutColours(decodeText(this.bytes));
  }

  get words(): string {
    return this.#words ??= wordsOf(this.text);
  }

  /** Spaces that wipe a frame, or a spinner alone. */
  get saysNothing(): boolean {
    return this.words === "" && !/\d/.test(this.text);
  }
}

export class FrameCollapser implements Stage {
  readonly #output = new ByteBuffer();
  /** The latest finished lines, oldest first. Those that have been shown stay, for a cursor to come back to. */
  #rows: Row[] = [];
  #drawnOverCount = 0;
  /** The unfinished line, and how much of it has been shown. */
  readonly #line = new ByteBuffer();
  #shownLength = 0;
  #isTooLong = false;
  #backspaces = 0;
  /** The latest of them was a sequence. */
  #movedLeft = false;
  /** The row that a CR has just ended. An LF straight after that makes it final. */
  #justReturned: Row | undefined;

  push(chunk: Uint8Array, isLast: boolean): Uint8Array {
    this.#output.length = 0;
    const view = viewOf(chunk);
    for (let at = 0; at < chunk.length;) {
      const marker = findByte(view, CR, at, chunk.length);
      this.#addText(chunk, view, at, marker);
      if (marker < chunk.length) this.#goBack(chunk[marker + 1]);
      at = marker + 2;
    }
    if (isLast) {
      this.#endBackspaces();
      this.#showAll();
    }
    return this.#output.contents();
  }

  /** Shows all but the frames of a display that is known to redraw itself. */
  pause(isOverdue: boolean): Uint8Array {
    this.#output.length = 0;
    if (isOverdue) this.#showAll();
    else {
      const holdsLine = this.#line.length === 0 || this.#isLineAFrame();
      let waitingFrom = this.#rows.length;
      while (holdsLine && waitingFrom > 0 && this.#mayBeRedrawn(this.#rows[waitingFrom - 1])) waitingFrom--;
      for (const row of this.#rows.slice(0, waitingFrom)) {
        if (row.drawnOver !== undefined && (row.hasInterrupted || row.saysNothing)) continue;
        row.hasInterrupted ||= row.redrawnAfter !== undefined;
        this.#show(row);
      }
      if (!holdsLine) this.#showLine();
    }
    return this.#output.contents();
  }

  #mayBeRedrawn(row: Row): boolean {
    return row.isShown || row.drawnOver !== undefined || row.redrawnAfter === UP;
  }

  #isLineAFrame(): boolean {
    if (this.#shownLength > 0 || this.#drawnOverCount === 0) return false;
    const { words, text } = new Row(this.#line.contents());
    if (words === "") return text.trim() === "" || HAS_NUMBER_OR_SPINNER.test(text);
    return this.#rows.some((row) => row.drawnOver !== undefined && row.words === words);
  }

  #addText(chunk: Uint8Array, view: DataView, start: number, end: number): void {
    let keptFrom: number | undefined;
    for (let at = start; at < end;) {
      const isAtFreshLine = this.#line.length === 0 && !this.#isTooLong && this.#backspaces === 0 &&
        !this.#justReturned;
      if (this.#drawnOverCount === 0 && isAtFreshLine) {
        // No line here can take a frame's place, so only the last few need a look.
        keptFrom ??= startOfLastLines(chunk, at, end);
        if (keptFrom > at) {
          this.#showRows();
          this.#output.append(chunk, at, keptFrom);
          at = keptFrom;
        }
      }
      const lineFeed = findByte(view, LF, at, end);
      if (lineFeed > at) this.#extendLine(chunk, at, lineFeed);
      if (lineFeed < end) this.#endLine();
      at = lineFeed + 1;
    }
  }

  #extendLine(chunk: Uint8Array, start: number, end: number): void {
    if (this.#backspaces > 0) this.#erase();
    this.#justReturned = undefined;
    this.#line.append(chunk, start, end);
    if (!this.#isTooLong && this.#line.length <= LONGEST_FRAME) return;
    this.#showRows();
    this.#showLine();
    this.#line.length = this.#shownLength = 0;
    this.#isTooLong = true;
  }

  /** The line without what the backspaces cover, unless that holds a word. */
  #erasedLine(): string | undefined {
    const bytes = this.#line.contents();
    const isText = !this.#isTooLong && validUtf8End(bytes) === bytes.length;
    return isText ? afterErasing(decodeText(bytes), this.#backspaces) : undefined;
  }

  /** Backspaces over a word stay, and are labelled later. */
  #keepBackspaces(): void {
    this.#line.append(new Uint8Array(this.#backspaces).fill(BACKSPACE));
    this.#backspaces = 0;
  }

  /** At a line's end, backspaces erase nothing, as no text is drawn after them. */
  #endBackspaces(): void {
    if (this.#backspaces > 0 && !this.#movedLeft && this.#erasedLine() === undefined) this.#keepBackspaces();
  }

  #erase(): void {
    const line = this.#line;
    const rest = this.#erasedLine();
    if (rest === undefined && !this.#movedLeft) return this.#keepBackspaces();
    this.#backspaces = 0;
    if (rest === undefined || (this.#movedLeft && rest === "")) return this.#goBack(RETURN);
    if (this.#shownLength > 0) this.#finishRow(BACK);
    line.length = 0;
    line.append(encodeText(rest));
  }

  #goBack(how: number): void {
    if (how === BACK || how === LEFT) {
      this.#movedLeft = how === LEFT;
      // Adding no text applies the backspaces, so that they cannot pile up without end.
      if (++this.#backspaces === LONGEST_FRAME) this.#extendLine(NO_BYTES, 0, 0);
      return;
    }
    if (this.#line.length > 0 || this.#isTooLong) this.#justReturned = this.#finishRow(how);
    if (how !== UP) return;
    this.#justReturned = undefined;
    const above = this.#rows.findLast((row) => row.drawnOver === undefined);
    if (above) this.#markDrawnOver(above, UP);
  }

  #endLine(): void {
    const row = this.#justReturned;
    this.#justReturned = undefined;
    if (!row) this.#finishRow(undefined);
    else if (this.#rows.includes(row)) this.#markDrawnOver(row, undefined);
  }

  #markDrawnOver(row: Row, how: number | undefined): void {
    this.#drawnOverCount += Number(how !== undefined) - Number(row.drawnOver !== undefined);
    row.drawnOver = how;
  }

  #finishRow(drawnOver: number | undefined): Row {
    this.#endBackspaces();
    const row = new Row(copyOf(this.#line.bytes, 0, this.#line.length));
    if (this.#shownLength > 0 || this.#isTooLong) {
      this.#showLine();
      this.#output.appendByte(LF);
      row.isShown = true;
    }
    if (!this.#isTooLong) this.#keep(row, drawnOver);
    this.#line.length = this.#shownLength = this.#backspaces = 0;
    this.#isTooLong = false;
    return row;
  }

  #keep(row: Row, drawnOver: number | undefined): void {
    const earlier = this.#drawnOverCount > 0 ? this.#frameReplacedBy(row) : undefined;
    if (earlier) {
      row.redrawnAfter = earlier.drawnOver;
      row.hasInterrupted = earlier.hasInterrupted;
      row.isShown ||= earlier.isShown && areEqual(earlier.bytes, row.bytes);
      this.#markDrawnOver(earlier, undefined);
      this.#rows.splice(this.#rows.indexOf(earlier), 1);
    }
    this.#markDrawnOver(row, drawnOver);
    if (this.#rows.push(row) > MOST_LINES_UP) this.#forget(this.#rows.shift()!);
  }

  #frameReplacedBy({ words, saysNothing }: Row): Row | undefined {
    const same = this.#rows.find((row) =>
      row.drawnOver !== undefined && row.words === words && (row.saysNothing || !saysNothing)
    );
    if (same) return same;
    // A last frame often adds a word, such as "done".
    const latest = this.#rows.findLast((row) => !row.saysNothing);
    const isContinued = latest?.drawnOver !== undefined && !saysNothing && words.startsWith(latest.words) &&
      /\d/.test(latest.text);
    return isContinued ? latest : undefined;
  }

  #show(row: Row): void {
    if (row.isShown || (row.drawnOver !== undefined && row.saysNothing)) return;
    row.isShown = true;
    this.#output.append(row.bytes);
    this.#output.appendByte(LF);
  }

  #forget(row: Row): void {
    this.#show(row);
    this.#markDrawnOver(row, undefined);
  }

  /** In the middle of a line that is partly shown, the rows must wait. */
  #showRows(): void {
    if (this.#shownLength > 0) return;
    for (const row of this.#rows) this.#forget(row);
    this.#rows = [];
  }

  #showLine(): void {
    this.#output.append(this.#line.bytes, this.#shownLength, this.#line.length);
    this.#shownLength = this.#line.length;
  }

  #showAll(): void {
    if (this.#shownLength > 0 || this.#isTooLong) {
      this.#showLine();
      if (this.#rows.every((row) => row.isShown || row.saysNothing)) return;
      this.#finishRow(undefined);
    }
    for (const row of this.#rows) this.#show(row);
    this.#showLine();
  }
}

/** Where the lines start that a cursor could still come back to. */
function startOfLastLines(bytes: Uint8Array, start: number, end: number): number {
  let lines = 0;
  for (let at = end - 1; at >= start; at--) if (bytes[at] === LF && ++lines > MOST_LINES_UP) return at + 1;
  return start;
}
