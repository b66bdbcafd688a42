// Spaces that are not U+0020, where code needs one.

import { hereDocumentsIn } from "../../input/here_documents.ts";
import { countWhile, lineStart, toBinary } from "../../unicode/bytes/arrays.ts";
import { NUMBER_SIGN } from "../../unicode/bytes/ascii.ts";
import { decodeText } from "../../unicode/bytes/utf8.ts";
import { isAsciiLetter, isAsciiWord } from "../../unicode/neighbours.ts";
import type { BlankRun } from "../decode/blanks.ts";
import type { Sighting } from "../finding.ts";
import type { Places } from "./places.ts";

const WORKFLOW_FORMS = [
  String.raw`\.(?:github|gitea|forgejo|circleci|buildkite|woodpecker)/.*`,
  String.raw`\.gitlab-ci|action|azure-pipelines`,
];
const WORKFLOW = new RegExp(`(?:^|/)(?:${WORKFLOW_FORMS.join("|")})\\.ya?ml$`, "is");
/** In a workflow, these values are only shown. */
const LABEL = /^[\s-]*(?:name|description|displayName|label|title):/;
/** Files in which what looks like code is mostly text. */
const HOLDS_TEXT = [undefined, "text", "markup", "xml", "properties", "ini", "php"];
/** French puts such a space before its high signs, and every language between a number and its unit. */
const AFTER_TYPESET_SPACE = /^(?:[:;!?%](?:\s|$)|[^\0-\x7f])/;
const BEFORE_TYPESET_SPACE = /(?:[^\0-\x7f]|(?<![\w$-])\d+)$/;
const LONGEST_FOLLOWED_LINE = 1000;
const REACH = 200;
const LONGEST_NUMBER = 8;
/** A diff or a window can leave out the end of a here-document, which is then taken to be this long. */
const OPEN_HERE_DOCUMENT = 4096;
/** After these, `<<` is part of a comment, a string or a shift. */
const BEFORE_FALSE_OPENER = /(?:^|\s)#|\(\((?!.*\)\))|^[^"'$]*["'][^"'$]*$/;

/** The starts and ends of the here-documents, in turn. */
function hereDocumentEdges(bytes: Uint8Array): number[] {
  const text = toBinary(bytes, 0, bytes.length);
  const edges: number[] = [];
  for (const { start, end = start + OPEN_HERE_DOCUMENT } of hereDocumentsIn(text)) {
    if (start < (edges.at(-1) ?? 0)) continue;
    const before = text.slice(lineStart(bytes, start, Math.max(0, start - REACH)), start);
    if (!BEFORE_FALSE_OPENER.test(before)) edges.push(start, end);
  }
  return edges;
}

export class OddSpaces {
  readonly #bytes: Uint8Array;
  readonly #places: Places;
  readonly #isWorkflow: boolean;
  /** Whether the line that starts here is text for people, as was last found. */
  #textLine = { start: -1, isText: false };
  #hereDocumentEdges: number[] | undefined;

  constructor(bytes: Uint8Array, places: Places, file: string | undefined) {
    this.#bytes = bytes;
    this.#places = places;
    this.#isWorkflow = WORKFLOW.test(file ?? "");
  }

  sightingOf({ start, end, codePoints }: BlankRun): Sighting | undefined {
    const places = this.#places;
    const runsCommands = places.isScript || this.#isWorkflow;
    if (!runsCommands && HOLDS_TEXT.includes(places.language)) return undefined;
    const setting = places.settingAt(start);
    if (setting !== "code" && !(this.#isWorkflow && setting === "prose")) return undefined;
    // The quotes of a generated line cannot be followed so far.
    if (!runsCommands && start - places.lineStart > LONGEST_FOLLOWED_LINE) return undefined;
    // After an odd space, `#` starts no comment.
    const hidesCommand = runsCommands && this.#bytes[end] === NUMBER_SIGN;
    if (!hidesCommand && this.#isTypeset(start, end)) return undefined;
    if (runsCommands && this.#isOnTextLine()) return undefined;
    // A value of YAML needs no quotes, so between two words it is text.
    const isBetweenWords = isAsciiWord(this.#bytes[start - 1]) && isAsciiWord(this.#bytes[end]);
    if (!runsCommands && places.language === "yaml" && isBetweenWords) return undefined;
    const severity = runsCommands ? "error" : "warning";
    return { code: "deceptive-text", rule: "odd-space", severity, start, end, codePoints: [...new Set(codePoints)] };
  }

  #isTypeset(start: number, end: number): boolean {
    const bytes = this.#bytes;
    if (isAsciiLetter(bytes[start - 1]) && isAsciiLetter(bytes[end])) return false;
    const isLeading = start === this.#places.lineStart;
    return AFTER_TYPESET_SPACE.test(decodeText(bytes.subarray(end, end + 2))) ||
      (!isLeading && !this.#places.isScript &&
        BEFORE_TYPESET_SPACE.test(decodeText(bytes.subarray(Math.max(0, start - LONGEST_NUMBER), start)))) ||
      (!isLeading && bytes[start - 1] > 0x7f);
  }

  #isInHereDocument(offset: number): boolean {
    const edges = this.#hereDocumentEdges ??= hereDocumentEdges(this.#bytes);
    return countWhile(edges.length, (index) => edges[index] < offset) % 2 === 1;
  }

  #isOnTextLine(): boolean {
    const { lineStart, isScript } = this.#places;
    if (this.#textLine.start !== lineStart) {
      const isText = isScript
        ? this.#isInHereDocument(lineStart)
        : LABEL.test(decodeText(this.#bytes.subarray(lineStart, lineStart + REACH)));
      this.#textLine = { start: lineStart, isText };
    }
    return this.#textLine.isText;
  }
}
