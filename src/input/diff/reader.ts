// Sorts the rows of a diff into added lines, stray text, and what does not count.

import { withoutPlainStyles } from "../../terminal/line_characters.ts";
import { AT_SIGN, OPENING_BRACE, PLUS } from "../../unicode/bytes/ascii.ts";
import { ByteBuffer } from "../../unicode/bytes/byte_buffer.ts";
import { copyOf, startsWith } from "../../unicode/bytes/arrays.ts";
import { decodeText, ESC, LF, SPACE_BYTE } from "../../unicode/bytes/utf8.ts";
import { hasBinaryName } from "../content.ts";
import { splitLabel, unquote } from "./names.ts";
import * as Row from "./row_patterns.ts";
import { DiffSection } from "./section.ts";
import { ADDED, CONTEXT, FOREIGN, Hunk, NOTE } from "./hunk.ts";
import { LineFeed, type TextSink } from "./line_feed.ts";
import { OnlyIn } from "./only_in.ts";
import { LONGEST_PIECE, type RowReader, Rows } from "./rows.ts";

export interface DiffListener {
  /** Added lines, between `openFile` and `closeFile`, with the new file's line numbers. */
  added: TextSink;
  /** Text that is no part of the diff, with the input's line numbers. */
  stray: TextSink;
  /** Headers, context, removed rows and messages, if anyone wants them. */
  omitted: TextSink | undefined;
  scansMessages: boolean;
  openFile(name: string | undefined, isDeleted: boolean): void;
  closeFile(): void;
  onUnscanned(file: string, reason: string): void;
  onWarning(message: string): void;
}

/**
 * What unrecognised rows are. `message`: a patch mail's or Mercurial's, which may quote a hunk. `trailer`: what follows
 * a mail's `---` or `-- `, or a Subversion property.
 */
type Part = "none" | "log" | "message" | "trailer" | "binary-patch";

export class DiffReader implements RowReader {
  readonly #listener: DiffListener;
  readonly #rows = new Rows(this);
  readonly #added: LineFeed;
  readonly #stray: LineFeed;
  readonly #omitted: LineFeed | undefined;
  readonly #uncoloured = new ByteBuffer();
  readonly #onlyIn: OnlyIn;
  #rowNumber = 0;
  #part: Part = "none";
  #isMail = false;
  #isColoured = false;
  #section: DiffSection | undefined;
  #isFileOpen = false;
  #hunk: Hunk | undefined;
  /** A `---` row, until the next row shows whether it is a header. */
  #oldLabelRow: Uint8Array | undefined;
  /** Where the latest row went. */
  #destination: LineFeed | undefined;
  #hasHunks = false;
  #hasStrays = false;
  #hasCutHunk = false;

  constructor(listener: DiffListener) {
    this.#listener = listener;
    this.#added = new LineFeed(listener.added);
    this.#stray = new LineFeed(listener.stray);
    this.#omitted = listener.omitted && new LineFeed(listener.omitted);
    this.#onlyIn = new OnlyIn((path, isSure) => {
      const known = isSure ? "it is new" : "it is on one side";
      listener.onUnscanned(path, `the diff only says that ${known}; make the diff with -N`);
    });
  }

  push(bytes: Uint8Array): void {
    this.#rows.push(bytes);
  }

  end(): void {
    this.#rows.flush();
    if (this.#hunk) this.#cutHunk();
    this.#dropOldLabel(this.#rowNumber);
    this.#closeSection();
    this.#onlyIn.flush();
    if (this.#hasStrays && !this.#hasHunks) {
      this.#listener.onWarning("no unified diff could be read, so the input was scanned as plain text");
    }
  }

  row(bytes: Uint8Array, view: DataView, start: number, end: number): void {
    this.#rowNumber++;
    if (this.#hunk) {
      const isTaken = this.#isColoured
        ? this.#colouredHunkRow(bytes, start, end)
        : this.#hunkRow(bytes, view, start, end);
      if (isTaken) return;
      this.#cutHunk();
    }
    if (bytes[start] === AT_SIGN && this.#startHunk(bytes, start, end)) {
      this.#isColoured = false;
      return this.#send(this.#omitted, bytes, start, end);
    }
    if (this.#part === "log" && !this.#isColoured && startsWith(bytes, start, end, "    ")) {
      return this.#send(this.#messages, bytes, start, end);
    }
    const plain = withoutPlainStyles(bytes, start, end, this.#uncoloured).contents();
    const destination = this.#outsideRow(plain);
    if (bytes[start] === ESC && destination !== this.#stray) this.#isColoured = true;
    if (this.#oldLabelRow) return;
    const isStyled = this.#isColoured || destination === this.#omitted;
    if (isStyled) this.#send(destination, plain, 0, plain.length);
    else this.#send(destination, bytes, start, end);
  }

  rowGoesOn(bytes: Uint8Array, view: DataView, start: number, end: number): void {
    if (!this.#isColoured) return this.#destination?.sink.add(bytes, start, end, view);
    const plain = withoutPlainStyles(bytes, start, end, this.#uncoloured);
    this.#destination?.sink.add(plain.bytes, 0, plain.length);
  }

  get #messages(): LineFeed | undefined {
    return this.#listener.scansMessages ? this.#stray : this.#omitted;
  }

  #send(destination: LineFeed | undefined, bytes: Uint8Array, start: number, end: number): void {
    this.#destination = destination;
    destination?.put(this.#rowNumber, bytes, undefined, start, end);
  }

  #colouredHunkRow(bytes: Uint8Array, start: number, end: number): boolean {
    const plain = withoutPlainStyles(bytes, start, end, this.#uncoloured);
    if (!this.#hunkRow(plain.bytes, plain.view, 0, plain.length)) return false;
    // `--color-words` marks new text only by its colour.
    if (this.#hunk?.hasChanged === false && holdsGreen(bytes, start, end)) {
      this.#send(this.#stray, plain.bytes, 0, plain.length);
    }
    return true;
  }

  #hunkRow(bytes: Uint8Array, view: DataView, start: number, end: number): boolean {
    const hunk = this.#hunk!;
    const { line } = hunk;
    const kind = hunk.take(bytes, start, end);
    if (kind === FOREIGN) return false;
    if (hunk.isComplete) this.#hunk = undefined;

    let textStart = kind === NOTE || bytes[start] < SPACE_BYTE ? start : start + hunk.width;
    if (line === 1 && startsWith(bytes, textStart, end, "\xef\xbb\xbf")) textStart += 3;
    if (kind === ADDED) {
      this.#destination = this.#added;
      this.#added.put(line, bytes, view, textStart, end);
    } else if (kind === CONTEXT && !hunk.hasChanged && holdsAddedWord(bytes, start, end)) {
      this.#send(this.#stray, bytes, start, end);
    } else this.#send(this.#omitted, bytes, textStart, end);
    return true;
  }

  #startHunk(bytes: Uint8Array, start: number, end: number): boolean {
    const hunk = this.#part === "message" ? undefined : Hunk.from(bytes, start, end);
    if (!hunk) return false;
    this.#dropOldLabel(this.#rowNumber - 1);
    (this.#section ??= new DiffSection()).acceptsLabels = false;
    this.#openFile();
    this.#hunk = hunk.isComplete ? undefined : hunk;
    this.#hasHunks = true;
    this.#part = "none";
    return true;
  }

  #cutHunk(): void {
    this.#hunk = undefined;
    if (this.#hasCutHunk) return;
    this.#hasCutHunk = true;
    this.#listener.onWarning(
      `a hunk ends early, at line ${this.#rowNumber}; rows that fit no hunk are scanned as plain text`,
    );
  }

  /** Reads a row that is in no hunk, and says where it goes. */
  #outsideRow(bytes: Uint8Array): LineFeed | undefined {
    if (this.#startHunk(bytes, 0, bytes.length)) return this.#omitted;
    // Most rows of a log are empty, a message's or a file's statistics, and need no string.
    if (this.#part === "log" && !this.#oldLabelRow) {
      if (bytes[0] === LF) return this.#omitted;
      if (startsWith(bytes, 0, bytes.length, "    ")) return this.#messages;
      if (bytes[bytes.length - 1] === LF && Row.isStatRow(bytes)) return this.#omitted;
    }
    const isWhole = bytes.length < LONGEST_PIECE || bytes[bytes.length - 1] === LF;
    const row = rowText(bytes);
    if (this.#oldLabelRow && isWhole && row.startsWith("+++ ")) return this.#takeLabels(row.slice(4));
    this.#dropOldLabel(this.#rowNumber - 1);
    if (isWhole && this.#startsPart(row)) return this.#omitted;

    if (this.#part === "message") {
      if (row === "---") this.#part = "trailer";
      return this.#messages;
    }
    if (isWhole && row.startsWith("--- ")) this.#oldLabelRow = copyOf(bytes, 0);
    if (this.#oldLabelRow || row === "" || (isWhole && this.#isHeader(row))) return this.#omitted;
    if (this.#isMessage(row)) return this.#messages;
    this.#hasStrays = true;
    return this.#stray;
  }

  #startsPart(row: string): boolean {
    const isMail = Row.MAIL_START.test(row);
    const isInMessage = this.#part === "message";
    if (Row.SECTION_START.test(row)) {
      // Subversion writes both an `Index:` and a `diff --git` row with its `--git` option.
      if (this.#section?.acceptsLabels && !this.#section.isGit && row.startsWith("diff")) this.#section = undefined;
      this.#closeSection();
      this.#section = new DiffSection(row);
      this.#part = "none";
    } else if (isMail || Row.HG_START.test(row) || (!isInMessage && Row.LOG_START.test(row))) {
      this.#closeSection();
      this.#part = row.startsWith("commit") ? "log" : "message";
      this.#isMail = isMail;
    } else if (
      (this.#isMail && !isInMessage && row === "-- ") || (this.#section && row.startsWith("Property changes on: "))
    ) {
      this.#closeSection();
      this.#part = "trailer";
    } else return false;
    return true;
  }

  #isHeader(row: string): boolean {
    if (this.#part === "binary-patch") return /^(?:(?:literal|delta) \d+|[!-~]{6,66})$/.test(row);
    if (this.#section?.takeHeader(row) || Row.isSummary(row)) return true;
    if (row.startsWith("\\ ") && this.#isFileOpen) return true;
    const onlyIn = Row.ONLY_IN.exec(row);
    if (onlyIn) this.#onlyIn.add(unquote(onlyIn[1]), unquote(onlyIn[2]));
    return onlyIn !== null || this.#takeBinary(row);
  }

  #takeBinary(row: string): boolean {
    const names = Row.BINARY_FILES.exec(row)?.[1];
    const isPatch = row === "GIT binary patch";
    if (names === undefined && !isPatch && !row.startsWith("Cannot display: file marked as a binary type")) {
      return false;
    }
    if (!this.#section?.acceptsLabels || this.#section.name === undefined) {
      if (names === undefined) return false;
      const [oldName, newName = oldName] = names.split(" and ", 2);
      this.#closeSection();
      this.#section = new DiffSection();
      this.#section.takeLabels(oldName, `${newName}\t-`);
      this.#onlyIn.learnSides(unquote(oldName), unquote(newName));
    }
    const { name, isDeleted } = this.#section;
    if (name !== undefined && !isDeleted) {
      this.#listener.onUnscanned(
        name,
        hasBinaryName(name) ? "binary" : "the diff calls it binary, but its name does not; use check --range",
      );
    }
    if (isPatch) this.#part = "binary-patch";
    return true;
  }

  #isMessage(row: string): boolean {
    if (this.#part === "trailer") return true;
    if (this.#part === "log") return /^(?: {4}|[A-Z][A-Za-z]+(?: \(.*\))?:(?: |$))/.test(row);
    if (!Row.ONE_LINE_LOG.test(row)) return false;
    this.#closeSection();
    return true;
  }

  #takeLabels(newLabel: string): LineFeed | undefined {
    const oldRow = this.#oldLabelRow!;
    const oldLabel = rowText(oldRow).slice(4);
    this.#oldLabelRow = undefined;
    this.#omitted?.put(this.#rowNumber - 1, oldRow, undefined, 0, oldRow.length);
    if (!this.#section?.acceptsLabels) this.#closeSection();
    (this.#section ??= new DiffSection()).takeLabels(oldLabel, newLabel);
    if (!this.#section.isGit) this.#onlyIn.learnSides(splitLabel(oldLabel).name, splitLabel(newLabel).name);
    return this.#omitted;
  }

  /** No `+++` row followed, so the `---` row was text. */
  #dropOldLabel(rowNumber: number): void {
    const row = this.#oldLabelRow;
    this.#oldLabelRow = undefined;
    if (row) this.#stray.put(rowNumber, row, undefined, 0, row.length);
  }

  #openFile(): void {
    if (this.#isFileOpen || !this.#section) return;
    this.#isFileOpen = true;
    this.#added.restart();
    this.#listener.openFile(this.#section.name, this.#section.isDeleted);
  }

  #closeSection(): void {
    this.#openFile();
    if (this.#isFileOpen) this.#listener.closeFile();
    this.#isFileOpen = false;
    this.#section = undefined;
  }
}

function rowText(bytes: Uint8Array): string {
  return decodeText(bytes).replace(/\r?\n$/, "");
}

function holdsGreen(bytes: Uint8Array, start: number, end: number): boolean {
  for (let at = start; at < end; at++) if (bytes[at] === ESC && startsWith(bytes, at, end, "\x1b[32m")) return true;
  return false;
}

/** In `--word-diff` output, an indented line with `{+new words+}` looks like context. */
function holdsAddedWord(bytes: Uint8Array, start: number, end: number): boolean {
  for (let at = start + 1; at < end; at++) if (bytes[at] === PLUS && bytes[at - 1] === OPENING_BRACE) return true;
  return false;
}
