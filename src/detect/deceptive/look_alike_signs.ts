// Letters and signs that pass for an operator, or for the edge of a comment.

import { toBinary } from "../../unicode/bytes/arrays.ts";
import { byteLength, codePointAt, CR, LF, SPACE_BYTE } from "../../unicode/bytes/utf8.ts";
import { lookAlikeOf } from "../../unicode/look_alikes.ts";
import { isAsciiLetter, isAsciiWord } from "../../unicode/neighbours.ts";
import { EAST_ASIAN, LETTER, LOOK_ALIKE } from "../../unicode/trait_bits.ts";
import { traitsOf } from "../../unicode/traits.ts";
import type { Sighting } from "../finding.ts";
import type { Places } from "./places.ts";

const OPERATORS = ["!=", "==", "<=", ">=", "=>", "->", "&&", "||", "+=", "-=", "*=", "/=", "<<", ">>", "++"];
const COMMENT_EDGES = ["/*", "*/"];
const OPERATOR_SIGNS = "!=<>&|+-*/;?";
/** The click letter that passes for a bar, which the confusables list as an `l`. */
const DENTAL_CLICK = 0x1c0;
const GREEK_QUESTION_MARK = 0x37e;
/** Where a value is expected after these, a `!` would negate it. */
const BEFORE_NEGATION = /[(&|=] ?$|\b(?:if|while|return) $/;

const NEGATION_REACH = " return ".length;

function signOf(codePoint: number): string {
  if (codePoint === DENTAL_CLICK) return "|";
  if (codePoint >= 0 && codePoint < 0x80) return String.fromCharCode(codePoint);
  return traitsOf(codePoint) & LOOK_ALIKE ? lookAlikeOf(codePoint).ascii : "";
}

/** The first character of the word or sign at `at` that passes for part of an operator, and where it is. */
function signIn(bytes: Uint8Array, at: number): { start: number; codePoint: number } | undefined {
  for (let start = at; start < bytes.length;) {
    const codePoint = codePointAt(bytes, start, bytes.length);
    const traits = traitsOf(codePoint);
    if (codePoint > 0x7f && !(traits & EAST_ASIAN) && OPERATOR_SIGNS.includes(signOf(codePoint) || " ")) {
      return { start, codePoint };
    }
    if (!(traits & LETTER)) break;
    start += byteLength(codePoint);
  }
  return undefined;
}

export function lookAlikeSign(bytes: Uint8Array, at: number, places: Places): Sighting | undefined {
  const found = signIn(bytes, at);
  if (!found) return undefined;
  const { start, codePoint } = found;
  const end = start + byteLength(codePoint);
  const sign = signOf(codePoint);
  const next = end < bytes.length ? codePointAt(bytes, end, bytes.length) : LF;
  const pairs = [bytes[start - 1] < 0x80 ? signOf(bytes[start - 1]) + sign : "", sign + signOf(next)];
  const setting = places.settingAt(start);

  let passesFor = setting === "prose" || setting === "string"
    ? undefined
    : pairs.find((pair) => COMMENT_EDGES.includes(pair));
  if (setting === "code") {
    passesFor ??= pairs.find((pair) => OPERATORS.includes(pair));
    if (standsAlone(bytes, start, codePoint, next, places)) passesFor ??= sign;
  }
  if (passesFor === undefined) return undefined;
  // Text that is no code is full of dashes and arrows, so a sign that is no letter counts only in a known language.
  if (!(traitsOf(codePoint) & LETTER ? places.mayBeProgram : places.isProgram)) return undefined;
  return {
    code: "deceptive-text",
    rule: "look-alike",
    severity: "error",
    start,
    end,
    codePoints: [codePoint],
    decoded: passesFor,
  };
}

/** Whether a single sign stands where its ASCII twin would be an operator. */
function standsAlone(bytes: Uint8Array, start: number, codePoint: number, next: number, places: Places): boolean {
  const isLetter = (traitsOf(codePoint) & LETTER) !== 0;
  const isSpaced = bytes[start - 1] === SPACE_BYTE;
  if (codePoint === GREEK_QUESTION_MARK) return bytes[start - 1] < 0x80 && (next === LF || next === CR);
  if (isLetter && isSpaced && next === SPACE_BYTE) return true;
  // A typeset dash before a command's option.
  if (signOf(codePoint) === "-") return places.isScript && isSpaced && (isAsciiLetter(next) || signOf(next) === "-");
  if (signOf(codePoint) !== "!" || !isLetter || !isAsciiWord(next)) return false;
  return BEFORE_NEGATION.test(toBinary(bytes, start - NEGATION_REACH, start));
}
