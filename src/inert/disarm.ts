// Breaks the CI commands in a string.

import { decodeText, encodeText } from "../unicode/bytes/utf8.ts";
import { type CiChoice, type CiCommand, COLUMN_ZERO, commandsFor, matchCommand, MID_LINE } from "./ci_commands.ts";
import { linePosition } from "./line_position.ts";

type Escape = (codePoint: number) => string;

const NON_ASCII = String.raw`[^\0-\x7f]`;

/** ASCII as the source of a regular expression that matches it. */
export function literally(text: string): string {
  return text.replace(/./gs, (character) => `\\x${character.charCodeAt(0).toString(16).padStart(2, "0")}`);
}

/** Matches the prefix, or any start of it that meets a character outside ASCII or a tab. */
function suspicion({ prefix, reach }: CiCommand): string {
  const [first, ...rest] = [...prefix].map((character) => character === " " ? "[ \\t]" : literally(character));
  const start = reach === MID_LINE ? "" : String.raw`^[^!-~\n]*`;
  return start + first + rest.reduceRight((after, character) => `(?:${NON_ASCII}|${character}${after})`, "");
}

const suspicions = new Map<CiChoice | undefined, RegExp>();

/** Every text with a command matches this. */
function mayHoldCommand(text: string, ci: CiChoice | undefined): boolean {
  if (ci === "none") return false;
  if (!suspicions.has(ci)) suspicions.set(ci, new RegExp(commandsFor(ci).map(suspicion).join("|"), "im"));
  return suspicions.get(ci)!.test(text);
}

/** Writes one character of each command through `escape`. The text must be one line, or JSON. */
export function disarm(text: string, escape: Escape, ci?: CiChoice): string {
  if (!mayHoldCommand(text, ci)) return text;
  const bytes = encodeText(text);
  const commands = commandsFor(ci);
  let result = "";
  let copied = 0;
  for (let at = 0; at < bytes.length; at++) {
    for (const command of commands) {
      const breakAt = matchCommand(command, bytes, at, true);
      if (breakAt < 0 || linePosition(bytes, at, COLUMN_ZERO) > command.reach) continue;
      result += decodeText(bytes.subarray(copied, breakAt)) + escape(bytes[breakAt]);
      at = breakAt;
      copied = at + 1;
      break;
    }
  }
  return result + decodeText(bytes.subarray(copied));
}

/** The same for any number of lines. */
export function disarmLines(text: string, escape: Escape, ci?: CiChoice): string {
  return mayHoldCommand(text, ci) ? text.split("\n").map((line) => disarm(line, escape, ci)).join("\n") : text;
}
