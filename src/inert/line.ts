import { HIDDEN_CLASS } from "../unicode/hidden.ts";
import { disarm, MAY_HOLD_COMMAND } from "./disarm.ts";
import { label } from "./labels.ts";

const EACH_HIDDEN = new RegExp(HIDDEN_CLASS, "gu");
const MAY_NEED_WORK = new RegExp(`[^ -~]|${MAY_HOLD_COMMAND}`, "i");

/**
 * Makes one line safe for a terminal or a CI log. Each hidden character, a line break too, is shown as `<U+XXXX>`, and so
 * is one character of each CI command. Apply it to the whole line: two inert pieces can still meet as a command.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * assert.equal(inertLine("::error::a\u202eb"), "<U+003A>:error::a<U+202E>b");
 * ```
 */
export function inertLine(text: string): string {
  if (!MAY_NEED_WORK.test(text)) return text;
  return disarm(text.replace(EACH_HIDDEN, (character) => label(character.codePointAt(0)!)), label);
}
