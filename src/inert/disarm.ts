// Breaks the CI commands in a string.

import { decodeText, encodeText } from "../unicode/utf8.ts";
import { type CiCommand, COLUMN_ZERO, commandsFor, matchCommand, MID_LINE } from "./ci_commands.ts";
import { linePosition } from "./line_position.ts";

const COMMANDS = commandsFor();
const NON_ASCII = String.raw`[^\0-\x7f]`;

/** Matches the prefix, or any start of it that meets a character outside ASCII. */
function suspicion({ prefix, reach }: CiCommand): string {
  const [first, ...rest] = [...prefix].map((character) => `\\x${character.charCodeAt(0).toString(16)}`);
  const start = reach === MID_LINE ? "" : String.raw`^[^!-~]*`;
  return start + first + rest.reduceRight((after, character) => `(?:${NON_ASCII}|${character}${after})`, "");
}

/** Every line with a command matches this. */
const mayHoldCommand = new RegExp(COMMANDS.map(suspicion).join("|"), "i");

/** Writes one character of each command through `escape`. The text must be one line, or JSON. */
export function disarm(text: string, escape: (codePoint: number) => string): string {
  if (!mayHoldCommand.test(text)) return text;
  const bytes = encodeText(text);
  let result = "";
  let copied = 0;
  for (let at = 0; at < bytes.length; at++) {
    for (const command of COMMANDS) {
      const breakAt = bytes[at] === command.prefix.charCodeAt(0) ? matchCommand(command, bytes, at, true) : -1;
      if (breakAt < 0 || linePosition(bytes, at, COLUMN_ZERO) > command.reach) continue;
      result += decodeText(bytes.subarray(copied, breakAt)) + escape(bytes[breakAt]);
      copied = (at = breakAt) + 1;
      break;
    }
  }
  return result + decodeText(bytes.subarray(copied));
}
