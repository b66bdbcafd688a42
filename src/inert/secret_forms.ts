// The ways in which a secret can be written. Most escapes of single characters are also undone while matching.

import { toBinary } from "../unicode/bytes/arrays.ts";
import { encodeText } from "../unicode/bytes/utf8.ts";
import { escapeCharacter } from "./json.ts";

/** A shorter value is no secret, and masking it would let a command blot out the whole log. */
export const SHORTEST_SECRET = 6;

/** How a masking command writes the signs that would end it. */
const COMMAND_ESCAPES: Record<string, string> = {
  "%25": "%",
  "%AZP25": "%",
  "%0D": "\r",
  "%0A": "\n",
  "%3B": ";",
  "%5D": "]",
};
const COMMAND_ESCAPE = new RegExp(Object.keys(COMMAND_ESCAPES).join("|"), "g");
const BYTES_IN_A_GROUP = 3;

/** The part of a value's base64 that does not depend on its neighbours, at each of the three alignments. */
function base64Forms(value: string): string[] {
  const bytes = encodeText(value);
  const binary = toBinary(bytes, 0, bytes.length);
  const aligned = Array.from({ length: BYTES_IN_A_GROUP }, (_, skipped) => binary.slice(skipped));
  const wholeGroups = aligned.map((part) => part.slice(0, part.length - part.length % BYTES_IN_A_GROUP));
  return [binary, ...wholeGroups].map((part) => btoa(part));
}

/** Encoders differ in what they leave alone. */
function jsonForms(value: string): string[] {
  const json = JSON.stringify(value).slice(1, -1);
  return [
    json,
    json.replace(/[\x7f-\uffff]/g, escapeCharacter),
    json.replace(/[<>&]/g, escapeCharacter),
    json.replaceAll("/", "\\/"),
  ];
}

function encodedForms(value: string): string[] {
  // Some writers of Markdown escape emphasis, and leave the value's own backslashes as they are.
  const markdown = value.replace(/[_*]/g, "\\$&");
  return [...jsonForms(value), ...base64Forms(value), encodeURIComponent(value.toWellFormed()), markdown];
}

/** For a value as a command writes it. The GitHub runner also hides each of its lines, and its usual encodings. */
export function formsOf(written: string): Set<string> {
  const value = written.replace(COMMAND_ESCAPE, (escape) => COMMAND_ESCAPES[escape]);
  const plain = [value.trim(), ...value.split(/[\r\n]/).map((line) => line.trim())]
    .filter((form) => form.length >= SHORTEST_SECRET);
  const unquoted = plain.map((form) => form.replace(/^"(.*)"$/, "$1"));
  const encoded = plain.flatMap(encodedForms);
  const forms = [written.trim(), ...plain, ...unquoted, ...encoded];
  // A form with a line end in it could hold back the end of every line.
  return new Set(forms.filter((form) => form.length >= SHORTEST_SECRET && !/[\r\n]/.test(form)));
}
