import { HIDDEN_CLASS } from "../unicode/hidden.ts";
import { requireString } from "../unicode/strings.ts";
import { commandsFor } from "./ci_commands.ts";
import { disarm, literally } from "./disarm.ts";
import { label } from "./labels.ts";

const EACH_HIDDEN = new RegExp(HIDDEN_CLASS, "gu");
const COMMAND_STARTS = new Set(commandsFor().map(({ prefix }) => literally(prefix.slice(0, 2))));
/** Most lines that need work only have tabs, and a plain replacement is faster than a callback. */
const NEEDS_MORE_THAN_TABS = new RegExp(["[^\t -~]", ...COMMAND_STARTS].join("|"), "i");
const TAB_LABEL = label("\t".charCodeAt(0));

/**
 * Makes one line safe for a terminal or a CI log. Each hidden character, a line break too, is shown as `<U+XXXX>`, and
 * so is one character of each CI command. Apply it to the whole line: two inert pieces can still meet as a command.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * assert.equal(inertLine("::error::a\u202eb"), "<U+003A>:error::a<U+202E>b");
 * ```
 */
export function inertLine(text: string): string {
  requireString(text);
  if (!NEEDS_MORE_THAN_TABS.test(text)) return text.includes("\t") ? text.replaceAll("\t", TAB_LABEL) : text;
  return disarm(showAllHidden(text), label);
}

export function showAllHidden(text: string): string {
  return text.replace(EACH_HIDDEN, (character) => label(character.codePointAt(0)!));
}

/** Each line through `inertLine`, with CRLF as LF. */
export function inertLines(text: string): string {
  return text.includes("\n") ? text.split(/\r?\n/).map((line) => inertLine(line)).join("\n") : inertLine(text);
}
