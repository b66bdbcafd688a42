// Spaces that are not U+0020, where code needs one.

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
const HERE_DOCUMENT_REACH = 4096;

function isInHereDocument(bytes: Uint8Array, lineStart: number): boolean {
  const earlier = decodeText(bytes.subarray(Math.max(0, lineStart - HERE_DOCUMENT_REACH), lineStart));
  const opener = [...earlier.matchAll(/<<-? ?["'\\]?([A-Za-z_]\w*)/g)].at(-1);
  return opener !== undefined && !earlier.slice(opener.index).split("\n").some((line) => line.trim() === opener[1]);
}

export class OddSpaces {
  readonly #bytes: Uint8Array;
  readonly #places: Places;
  readonly #isWorkflow: boolean;
  /** Whether the line that starts here is text for people, as was last found. */
  #textLine = { start: -1, isText: false };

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
        BEFORE_TYPESET_SPACE.test(decodeText(bytes.subarray(Math.max(0, start - 8), start)))) ||
      (!isLeading && bytes[start - 1] > 0x7f);
  }

  #isOnTextLine(): boolean {
    const { lineStart, isScript } = this.#places;
    if (this.#textLine.start !== lineStart) {
      const isText = isScript
        ? isInHereDocument(this.#bytes, lineStart)
        : LABEL.test(decodeText(this.#bytes.subarray(lineStart, lineStart + REACH)));
      this.#textLine = { start: lineStart, isText };
    }
    return this.#textLine.isText;
  }
}
