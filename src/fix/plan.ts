// What may be done to one run of hidden characters without changing what a program does.

import { isJavaScript, type Language } from "../input/languages.ts";
import { acts } from "../unicode/hidden.ts";
import { type Context, hasBareValues, isKnown } from "./context.ts";
import { escapeIn } from "./escapes.ts";

/** A run, with some of its line on each side. */
export interface Site {
  before: string;
  text: string;
  after: string;
}

export type Plan =
  | { action: "remove" | "escape" | "replace"; replacement: string }
  | { action: "leave"; advice: string };

const ENDS_IN_NAME = /[\p{L}\p{N}_$]$/u;
const STARTS_WITH_NAME = /^[\p{L}\p{N}_$]/u;
/** These are invisible, but count as letters, so one alone is a name. */
const BLANK_LETTER = /[\u115f\u1160\u3164\uffa0]/;
/** Where words are values, only these are names: a key or a variable that is set, and a shell command at the margin. */
const BEFORE_KEY = /^\s*(?:- +|export +)?[\w.-]*$/;
const AFTER_KEY = /^[\w.-]*(?: ?=|:(?: |$))/;
const BEFORE_COMMAND = /^[\w.-]*$/;
const AFTER_COMMAND = /^[\w.-]*(?: (?!.*\))|$)/;

const SIGN = /^[!-/:-@[-^`{-~]$/;
/** Two signs that mean no more together than apart, in any language that we know. */
const SEPARATE_SIGNS = /^(?:[^;,][;,]|[;,][^;,&]|["')\]}]\)|\(["'()[{]|["')][\]}]|[[{]["']|\)\.)$/;
/** A tag, a character reference or an escape that the run keeps from being one. */
const OPEN_CONSTRUCT = /(?:<\/?\w*|&#?\w*|\\\w*)$/;
const LONGEST_CONSTRUCT = 16;

/** The characters of windows-1252 from 0x80 to 0x9F. */
const WINDOWS_1252_EXTRAS = new TextDecoder("windows-1252").decode(Uint8Array.from({ length: 32 }, (_, i) => 0x80 + i));
const TRAIL = `[\\x80-\\xbf${WINDOWS_1252_EXTRAS}]`;
/** A UTF-8 character whose bytes were read one by one, in Western, Central European or Cyrillic text. */
const WRONGLY_DECODED = new RegExp(
  `[\\xc2-\\xdb\\u0102\\u0413\\u0420]${TRAIL}|[\\xe0-\\xef]${TRAIL}{2}|[\\xf0-\\xf4]${TRAIL}{3}`,
  "g",
);
const LONGEST_CHARACTER = 4;

const ADVICE = {
  wronglyDecoded: "it is half of a letter that was decoded wrongly once; write the letter that was meant",
  joinsSigns: "removing it would join its neighbours into another sign; reword that, or put a space there",
  acts: "it acts on a terminal or ends a line; remove it by hand if it is not meant",
  noEscape: "it is part of a value that has no escape for it; remove it by hand if it is not meant",
  isName: "it is a name or a space to the compiler; write a visible one",
  unsureSpace: "write the space or tab that is meant by hand",
  unsure: "it may be part of a value; remove it by hand if it is not meant",
};

const leave = (advice: string): Plan => ({ action: "leave", advice });
const codePointsOf = (text: string): number[] => [...text].map((character) => character.codePointAt(0)!);

function isWronglyDecoded({ before, text, after }: Site): boolean {
  const lead = before.slice(1 - LONGEST_CHARACTER);
  const around = lead + text.slice(0, LONGEST_CHARACTER) + after.slice(0, LONGEST_CHARACTER);
  return [...around.matchAll(WRONGLY_DECODED)].some(({ 0: found, index }) =>
    index < lead.length && index + found.length > lead.length
  );
}

function joinsSigns({ before, after }: Site, { kind }: Context): boolean {
  const last = before.slice(-1);
  const next = after.slice(0, 1);
  if (last === "\\") return true;
  if (SIGN.test(last) && SIGN.test(next)) return !SEPARATE_SIGNS.test(last + next);
  // In code, `a<b` and `a&b` mean the same with or without the run.
  return kind !== "code" && OPEN_CONSTRUCT.test(before.slice(-LONGEST_CONSTRUCT)) && /^[\w#/]/.test(after);
}

function planInLiteral({ before, text }: Site, opener: string, language: Language | undefined): Plan {
  const backslashes = before.length - before.replace(/\\+$/, "").length;
  const escapes = codePointsOf(text).map((codePoint) => escapeIn(language, opener, codePoint));
  if (backslashes % 2 === 1 || escapes.includes(undefined)) return leave(ADVICE.noEscape);
  return { action: "escape", replacement: escapes.join("") };
}

/** Why a run must stay in code, if it must. */
function obstacleInCode({ before, text, after }: Site, language: Language | undefined): string | undefined {
  const touchesName = ENDS_IN_NAME.test(before.slice(-2)) || STARTS_WITH_NAME.test(after);
  if (BLANK_LETTER.test(text) && !touchesName) return ADVICE.isName;
  const isBetweenNames = ENDS_IN_NAME.test(before.slice(-2)) && STARTS_WITH_NAME.test(after);
  if (isJavaScript(language) && text.includes("\ufeff") && isBetweenNames) return ADVICE.isName;
  const isKey = BEFORE_KEY.test(before) && AFTER_KEY.test(after);
  const isCommand = language === "bash" && BEFORE_COMMAND.test(before) && AFTER_COMMAND.test(after);
  if (hasBareValues(language) && !isKey && !isCommand) return ADVICE.unsure;
  return isKnown(language) || touchesName ? undefined : ADVICE.unsure;
}

export function planFor(site: Site, context: Context, language: Language | undefined): Plan {
  if (isWronglyDecoded(site)) return leave(ADVICE.wronglyDecoded);
  if (context.kind === "literal") return planInLiteral(site, context.opener ?? "", language);
  const staying = codePointsOf(site.text).filter(acts);
  const replacement = staying.map((codePoint) => String.fromCodePoint(codePoint)).join("");
  if (replacement === site.text) return leave(ADVICE.acts);
  if (context.kind === "unsure") return leave(ADVICE.unsure);
  const obstacle = context.kind === "code" ? obstacleInCode(site, language) : undefined;
  if (obstacle) return leave(obstacle);
  if (replacement === "" && joinsSigns(site, context)) return leave(ADVICE.joinsSigns);
  return { action: "remove", replacement };
}

/** The detector has followed the quotes of a script's or workflow's own line. Elsewhere, only the tokenizer is sure. */
export function planForSpace(site: Site, { kind }: Context, language: Language | undefined, isError: boolean): Plan {
  const isInCommand = isError && (language === "yaml" || kind !== "literal");
  const isInCode = kind === "code" && isKnown(language) && !hasBareValues(language);
  // A recipe must start with a tab.
  const mayBeTab = language === "makefile" && site.before === "";
  if (mayBeTab || !(isInCommand || isInCode)) return leave(ADVICE.unsureSpace);
  return { action: "replace", replacement: " ".repeat(site.text.length) };
}
