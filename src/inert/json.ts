import { HIDDEN_CLASS } from "../unicode/hidden.ts";
import { disarm } from "./disarm.ts";

const EACH_HIDDEN = new RegExp(`(?!\\n)${HIDDEN_CLASS}`, "gu");

function escapeUnit(unit: number): string {
  return `\\u${unit.toString(16).padStart(4, "0")}`;
}

export function escapeCharacter(character: string): string {
  return escapeUnit(character.charCodeAt(0)) + (character.length > 1 ? escapeUnit(character.charCodeAt(1)) : "");
}

/** Writes each hidden character but LF as a `\u` escape. */
export function escapeHidden(text: string): string {
  return text.replace(EACH_HIDDEN, escapeCharacter);
}

/** Makes text that `JSON.stringify` wrote inert, without changing what it means. */
export function escapeJson(json: string): string {
  return disarm(escapeHidden(json), escapeUnit);
}

/**
 * Writes `JSON.stringify(value, null, 2)` with each hidden character and one character of each CI command as a `\u`
 * escape. A parser reads the same value back. Throws a `TypeError` for a value with no JSON form.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * assert.equal(inertJson("a\u200b##[x]"), String.raw`"a\u200b##\u005bx]"`);
 * ```
 */
export function inertJson(value: unknown): string {
  const json: string | undefined = JSON.stringify(value, null, 2);
  if (json === undefined) throw new TypeError(`Cannot write a value of type ${typeof value} as JSON`);
  return escapeJson(json);
}
