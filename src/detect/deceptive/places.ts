// What a place in a window stands in. Places must be asked for in order, and then each line is read once.

import { isJavaScript, type Language, languageOf } from "../../input/languages.ts";
import { lineEnd, lineStart, startsWith, toBinary } from "../../unicode/bytes/arrays.ts";
import { APOSTROPHE, BACKSLASH, BACKTICK, COLON, QUOTE } from "../../unicode/bytes/ascii.ts";
import { decodeText, SPACE_BYTE, TAB } from "../../unicode/bytes/utf8.ts";
import { isAsciiWord } from "../../unicode/neighbours.ts";
import { Fences } from "../hidden/fences.ts";
import type { HiddenRules } from "../hidden/runs.ts";

export type Setting = "code" | "string" | "comment" | "prose";

export interface DeceptiveRules extends Pick<HiddenRules, "kind" | "fence"> {
  file: string | undefined;
  /** The text's `#!` line, or nothing. */
  interpreter: string;
  /** The file is partly binary, and spaces have been written over those parts. */
  hasBlankedBytes: boolean;
}

export const QUOTES: readonly number[] = [QUOTE, APOSTROPHE, BACKTICK];
/** These start a comment only after white space. */
const SPACED_OPENERS = ["-- ", "<!--"];
/** These do only at a line's start. */
const LEADING_OPENERS = ["* ", "; ", "% "];
/** In Rust, `'a` is a name, and `'a'` a character. */
const LIFETIME = /^'\w[^']/;
const LIFETIME_REACH = 3;
const MAY_CHANGE_SETTING = new Uint8Array(0x100);
for (const character of "\"'`\\/*#-<;%$}") MAY_CHANGE_SETTING[character.charCodeAt(0)] = 1;

/** A line of a long comment, a docstring or a page has words, and none of the signs of code. */
const RUNNING_TEXT = /^(?=(?:\S+ ){3})[^=;{}[\]<>$|&\\]*$/;
/** But a call shows code, and so does a first word that is a keyword or has an underscore. */
const KEYWORDS = "import|from|use|if|elif|elsif|while|for|return|assert|raise|del|yield|await|puts|unless";
const STATEMENT = new RegExp(String.raw`\S\(|^(?:${KEYWORDS}|[a-z]+_\w+) `);
const SQL_STATEMENT = /^[A-Z]{2,} /;
const LONGEST_JUDGED_LINE = 400;
const CONFIGURATIONS: readonly (Language | undefined)[] = ["yaml", "ini", "toml", "css"];
const NOT_PROGRAMS = ["text", "markup", "xml", "json", "properties", ...CONFIGURATIONS];
const SCRIPTS: readonly (Language | undefined)[] = ["bash", "docker", "makefile"];

/** In these and in JavaScript, `#` starts a directive, an attribute or a private name. */
const WITHOUT_HASH_COMMENTS: readonly (Language | undefined)[] = ["c", "cpp", "csharp", "objectivec", "rust", "swift"];

function hasHashComments(language: Language | undefined): boolean {
  return !isJavaScript(language) && !WITHOUT_HASH_COMMENTS.includes(language);
}

export class Places {
  readonly language: Language | undefined;
  readonly #bytes: Uint8Array;
  readonly #view: DataView;
  readonly #rules: DeceptiveRules;
  readonly #fences: Fences;
  #lineStart = 0;
  #lineEnd = -1;
  #isProse = false;
  /** How far the line has been read, and what is open there. */
  #at = 0;
  #quote = 0;
  /** Whether this is code between the braces of a template. */
  #isInTemplate = false;
  #comment: "line" | "block" | undefined;

  constructor(bytes: Uint8Array, view: DataView, rules: DeceptiveRules) {
    this.#bytes = bytes;
    this.#view = view;
    this.#rules = rules;
    this.#fences = new Fences(rules.fence);
    this.language = languageOf(rules.file ?? "", rules.interpreter);
  }

  /** Whether words are commands here. */
  get isScript(): boolean {
    return SCRIPTS.includes(this.language);
  }

  /** Whether the text is in a programming language that we know. */
  get isProgram(): boolean {
    return this.language !== undefined && !NOT_PROGRAMS.includes(this.language);
  }

  /** The same, but also for a fence of Markdown, settings, and text with no name. */
  get mayBeProgram(): boolean {
    const { file, kind } = this.#rules;
    return this.isProgram || file === undefined || kind === "markdown" || CONFIGURATIONS.includes(this.language);
  }

  /** Where the line of the last place starts. */
  get lineStart(): number {
    return this.#lineStart;
  }

  settingAt(offset: number): Setting {
    if (offset > this.#lineEnd) this.#startLine(offset);
    while (this.#at < offset) this.#at += MAY_CHANGE_SETTING[this.#bytes[this.#at]] ? this.#read(this.#at) : 1;
    // Prose quotes code in backticks.
    if (this.#isProse) return this.#quote === BACKTICK ? "code" : "prose";
    if (this.#comment) return "comment";
    return this.#quote === 0 ? "code" : "string";
  }

  #startLine(offset: number): void {
    const bytes = this.#bytes;
    const { kind } = this.#rules;
    this.#at = this.#lineStart = lineStart(bytes, offset, this.#lineEnd + 1);
    this.#lineEnd = lineEnd(this.#view, offset, bytes.length);
    this.#quote = 0;
    this.#isInTemplate = false;
    this.#comment = undefined;
    const isCode = kind === "code" || (kind === "markdown" && this.#fences.isCodeAt(bytes, this.#view, offset));
    this.#isProse = !isCode || (!this.isScript && this.#isRunningText());
  }

  #isRunningText(): boolean {
    if (this.#lineEnd - this.#lineStart > LONGEST_JUDGED_LINE) return false;
    const line = decodeText(this.#bytes.subarray(this.#lineStart, this.#lineEnd)).trim();
    return RUNNING_TEXT.test(line) && !STATEMENT.test(line) && !(this.language === "sql" && SQL_STATEMENT.test(line));
  }

  /** Reads one sign, and returns its length. */
  #read(at: number): number {
    const bytes = this.#bytes;
    const byte = bytes[at];
    const opens = (opener: string) => startsWith(bytes, at, this.#lineEnd, opener);
    if (this.#isProse) {
      if (byte === BACKTICK) this.#quote ^= BACKTICK;
    } else if (this.#comment) {
      if (this.#comment === "block" && opens("*/")) this.#comment = undefined;
    } else if (byte === BACKSLASH) {
      return 2;
    } else if (this.#quote !== 0) {
      const opensGap = this.#quote === BACKTICK && isJavaScript(this.language) && opens("${");
      if (opensGap) this.#isInTemplate = true;
      if (byte === this.#quote || opensGap) this.#quote = 0;
    } else if (this.#isInTemplate && opens("}")) {
      this.#isInTemplate = false;
      this.#quote = BACKTICK;
    } else if (QUOTES.includes(byte)) {
      // An apostrophe inside a word opens nothing, though one after a prefix such as `r` does.
      const isInWord = byte === APOSTROPHE && isAsciiWord(bytes[at - 1]) && isAsciiWord(bytes[at - 2]);
      const isLifetime = this.language === "rust" && LIFETIME.test(toBinary(bytes, at, at + LIFETIME_REACH));
      if (!isInWord && !isLifetime && !(byte === BACKTICK && this.isScript)) this.#quote = byte;
    } else if (!this.isScript && opens("/*")) {
      this.#comment = "block";
    } else if (this.#opensComment(at, opens)) {
      this.#comment = "line";
    }
    return 1;
  }

  #opensComment(at: number, opens: (opener: string) => boolean): boolean {
    const bytes = this.#bytes;
    const isBlank = (byte: number) => byte === SPACE_BYTE || byte === TAB;
    const isSpaced = at === this.#lineStart || isBlank(bytes[at - 1]);
    if (this.isScript) return isSpaced && opens("#");
    if (opens("//")) return bytes[at - 1] !== COLON && this.language !== "python";
    if (!isSpaced) return false;
    // A line of a long comment or a string may start with a hash and a space in any language.
    if (opens("#")) return hasHashComments(this.language) || !isAsciiWord(bytes[at + 1]);
    if (SPACED_OPENERS.some(opens)) return true;
    return LEADING_OPENERS.some(opens) && bytes.subarray(this.#lineStart, at).every(isBlank);
  }
}
