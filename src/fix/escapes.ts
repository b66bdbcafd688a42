// How each language writes a character in a literal so that the value stays the same.

import type { Language } from "../input/languages.ts";
import { isControl, isSurrogate } from "../unicode/hidden.ts";
import { CR } from "../unicode/bytes/utf8.ts";
import { MARKUP_TEXT } from "./context.ts";

type Escape = (codePoint: number) => string | undefined;

const LARGEST_UNIT = 0xffff;

function hex(codePoint: number, digits: number): string {
  return codePoint.toString(16).padStart(digits, "0");
}

function unitsOf(codePoint: number): number[] {
  return String.fromCodePoint(codePoint).split("").map((unit) => unit.charCodeAt(0));
}

const asUnits: Escape = (codePoint) => unitsOf(codePoint).map((unit) => `\\u${hex(unit, 4)}`).join("");
const inBraces: Escape = (codePoint) => `\\u{${hex(codePoint, 1)}}`;
const shortOrBraces: Escape = (codePoint) => codePoint > LARGEST_UNIT ? inBraces(codePoint) : asUnits(codePoint);
const shortOrLong: Escape = (codePoint) => codePoint > LARGEST_UNIT ? `\\U${hex(codePoint, 8)}` : asUnits(codePoint);
/** XML has no way to write most controls. */
const asReference: Escape = (codePoint) => isControl(codePoint) ? undefined : `&#x${hex(codePoint, 1)};`;
const inCss: Escape = (codePoint) => codePoint === 0 ? undefined : `\\${hex(codePoint, 1)} `;
const inPowerShell: Escape = (codePoint) => unitsOf(codePoint).map((unit) => `$([char]0x${hex(unit, 4)})`).join("");

/** C forbids `\u` for controls, and its `\x` would swallow the digits that follow. */
const inC: Escape = (codePoint) => {
  if (!isControl(codePoint)) return shortOrLong(codePoint);
  return codePoint < 0x80 ? `\\${codePoint.toString(8).padStart(3, "0")}` : undefined;
};

const DOUBLE_QUOTED = /^"$/;
const ANY_QUOTE = /^(?:["']|"""|''')$/;

/** The openers of the literals in which an escape works. Raw strings are not among them. */
type Escapes = [opener: RegExp, escape: Escape][];

/** A pattern without the `u` flag reads only pairs of units. A tagged template can see how it was written. */
const JAVASCRIPT: Escapes = [[/^(?:\w*["']|`)$/, shortOrBraces], [/^\/$/, asUnits]];
const C: Escapes = [[/^(?:u8|[uUL@])?"$/, inC]];
const CSS: Escapes = [[/^["']$/, inCss]];

const ESCAPES: Partial<Record<Language, Escapes>> = {
  c: C,
  cpp: C,
  csharp: [[/^(?:\$?"|')$/, asUnits]],
  css: CSS,
  dart: [[ANY_QUOTE, shortOrBraces]],
  elixir: [[DOUBLE_QUOTED, shortOrBraces]],
  go: [[/^["']$/, shortOrLong]],
  groovy: [[ANY_QUOTE, asUnits]],
  hcl: [[DOUBLE_QUOTED, shortOrLong]],
  java: [[ANY_QUOTE, asUnits]],
  javascript: JAVASCRIPT,
  json: [[DOUBLE_QUOTED, asUnits]],
  julia: [[DOUBLE_QUOTED, shortOrLong]],
  kotlin: [[/^["']$/, asUnits]],
  less: CSS,
  markup: JAVASCRIPT,
  objectivec: C,
  php: [[DOUBLE_QUOTED, inBraces]],
  powershell: [[DOUBLE_QUOTED, inPowerShell]],
  python: [[/^[uf]?(?:["']|"""|''')$/i, shortOrLong]],
  ruby: [[DOUBLE_QUOTED, shortOrBraces]],
  rust: [[/^["']$/, inBraces]],
  scala: [[/^(?:[sf]?"|')$/, asUnits]],
  scss: CSS,
  swift: [[/^(?:"|""")$/, inBraces]],
  toml: [[/^(?:"|""")$/, shortOrLong]],
  tsx: JAVASCRIPT,
  typescript: JAVASCRIPT,
  yaml: [[DOUBLE_QUOTED, shortOrLong]],
  zig: [[/^["']$/, inBraces]],
};

/** The escape for a character in a literal that starts with `opener`, if there is one. */
export function escapeIn(language: Language | undefined, opener: string, codePoint: number): string | undefined {
  // Compilers read a raw CR as a line end, so no escape has its value.
  if (codePoint === CR || isSurrogate(codePoint)) return undefined;
  if (opener === MARKUP_TEXT) return asReference(codePoint);
  const [, escape] = (language && ESCAPES[language])?.find(([pattern]) => pattern.test(opener)) ?? [];
  return escape?.(codePoint);
}
