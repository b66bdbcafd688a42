// Cleans the strings of one result, and sums up what the scanner finds in them. It detects nothing itself.

import { type Allowance, type Code, type Finding, isEscaped } from "../detect/finding.ts";
import { InputScanner } from "../filter/input_scanner.ts";
import { blocks } from "../policy/verdict.ts";
import { dishonestCharacters, labelHidden } from "../prompt/escape.ts";
import { withStringsChanged } from "../prompt/show_hidden.ts";
import { withoutPlainStyles } from "../terminal/line_characters.ts";
import { decodeText, encodeText } from "../unicode/bytes/utf8.ts";

export interface Terms {
  failOn: readonly Code[];
  isStrict: boolean;
  /** What the policy allows in text that has no name. */
  allowance: Allowance;
}

const MOST_LINES = 5;
const BYTE_ORDER_MARK = "\ufeff";

/** The keys and short values of a table come again in every row, and starting a scan costs more than reading them. */
const cleanTextsUnder = new WeakMap<Terms, Set<string>>();
const LONGEST_REMEMBERED = 64;
const MOST_REMEMBERED = 4096;

function withoutStyles(text: string): string {
  if (!text.includes("\x1b") || !text.isWellFormed()) return text;
  const bytes = encodeText(text);
  return decodeText(withoutPlainStyles(bytes, 0, bytes.length).contents());
}

export class Inspection {
  /** Whether `clean` has changed anything, if only by removing colours. */
  hasChanged = false;
  /** Whether it has made something visible that is a finding. */
  hasShown = false;
  /** Whether something was found that `--fail-on` names. */
  isBlocked = false;
  /** How many findings there have been, and how many of them remain after cleaning. */
  findings = 0;
  remaining = 0;
  readonly #terms: Terms;
  readonly #cleanTexts: Set<string>;
  /** For each rule, or for hidden characters, the first lines on which it was found. */
  readonly #lines = new Map<string, Set<number>>();

  constructor(terms: Terms) {
    this.#terms = terms;
    if (!cleanTextsUnder.has(terms)) cleanTextsUnder.set(terms, new Set());
    this.#cleanTexts = cleanTextsUnder.get(terms)!;
  }

  /** Only rule names and line numbers, such as `override (line 3)`. Lines count within each string. */
  get summary(): string {
    const parts = [...this.#lines].map(([name, lines]) => `${name} (line ${[...lines].join(", ")})`);
    return parts.join("; ");
  }

  /** Takes over what was found in a part of the result. */
  absorb(part: Inspection): void {
    this.hasChanged ||= part.hasChanged;
    this.hasShown ||= part.hasShown;
    this.isBlocked ||= part.isBlocked;
    this.findings += part.findings;
    this.remaining += part.remaining;
    for (const [name, lines] of part.#lines) for (const line of lines) this.#addLine(name, line);
  }

  /** Scans a string that will stay as it is. */
  look(text: string): void {
    if (!this.#cleanTexts.has(text)) this.#scan(text, false);
  }

  clean(text: string): string {
    if (this.#cleanTexts.has(text)) return text;
    const findingsBefore = this.findings;
    this.#scan(text, true);
    const plain = withoutStyles(text);
    const { allowance, isStrict } = this.#terms;
    const staysUnlabelled = (offset: number) =>
      allowance.characters?.has(plain.codePointAt(offset)!) || (offset === 0 && text.startsWith(BYTE_ORDER_MARK));
    const cleaned = labelHidden(plain, dishonestCharacters(plain, isStrict).filter((at) => !staysUnlabelled(at)));
    this.hasChanged ||= cleaned !== text;
    if (cleaned === text && this.findings === findingsBefore) this.#rememberAsClean(text);
    return cleaned;
  }

  #rememberAsClean(text: string): void {
    if (text.length > LONGEST_REMEMBERED) return;
    if (this.#cleanTexts.size === MOST_REMEMBERED) this.#cleanTexts.clear();
    this.#cleanTexts.add(text);
  }

  /** A copy of any JSON value, with its strings and keys cleaned. */
  cleanAll<Value>(value: Value): Value {
    return withStringsChanged(value, (text) => this.clean(text));
  }

  #scan(text: string, isCleaned: boolean): void {
    const { isStrict, allowance } = this.#terms;
    const scanner = new InputScanner({
      input: "text",
      isFromString: true,
      allowsStyles: true,
      isStrict,
      allowanceFor: () => allowance,
      onFinding: (finding) => this.#add(finding, isCleaned),
    });
    scanner.push(encodeText(text.startsWith(BYTE_ORDER_MARK) ? text.slice(1) : text), true);
  }

  #add(finding: Finding, isCleaned: boolean): void {
    const { code, rule, severity, line = 1 } = finding;
    if (code === "deceptive-text" && severity === "warning") return;

    const isShown = isCleaned && code === "hidden-characters" && !isEscaped(finding);
    this.findings++;
    this.remaining += Number(!isShown);
    this.hasShown ||= isShown;
    this.isBlocked ||= blocks(finding, this.#terms.failOn);
    this.#addLine(rule ?? code, line);
  }

  #addLine(name: string, line: number): void {
    const lines = this.#lines.get(name) ?? new Set();
    if (lines.size < MOST_LINES) this.#lines.set(name, lines.add(line));
  }
}
