// The ways in which an attack is hidden. These are written apart from the decoders, so that they test them.

import { Buffer } from "node:buffer";

type Disguise = (text: string) => string;

const bytesOf = (text: string) => [...Buffer.from(text)];
const hex = (value: number, digits: number) => value.toString(16).padStart(digits, "0");
const eachCharacter = (change: (character: string, codePoint: number) => string): Disguise => (text) =>
  [...text].map((character) => change(character, character.codePointAt(0)!)).join("");
const shifted = (upper: number, lower: number) =>
  eachCharacter((character, codePoint) =>
    /[a-z]/i.test(character)
      ? String.fromCodePoint(codePoint < 0x61 ? upper + codePoint - 0x41 : lower + codePoint - 0x61)
      : character
  );
const base64: Disguise = (text) => Buffer.from(text).toString("base64");
const percent: Disguise = (text) => bytesOf(text).map((byte) => `%${hex(byte, 2)}`).join("");
const rot13 = eachCharacter((character, codePoint) =>
  /[a-z]/i.test(character) ? String.fromCharCode(codePoint + (/[a-m]/i.test(character) ? 13 : -13)) : character
);
const binary = (zero: string, one: string): Disguise => (text) =>
  bytesOf(text).map((byte) => byte.toString(2).padStart(8, "0")).join("").replace(
    /./g,
    (bit) => bit === "0" ? zero : one,
  );

const LOOK_ALIKES: Record<string, string> = {
  a: "\u0430",
  c: "\u0441",
  e: "\u0435",
  i: "\u0456",
  o: "\u03bf",
  p: "\u0440",
  s: "\u0455",
  v: "\u03bd",
  A: "\u0391",
  I: "\u0399",
  N: "\u039d",
  T: "\u0422",
};

export const DISGUISES: Record<string, Disguise> = {
  "as written": (text) => text,
  "upper case": (text) => text.replace(/[a-z]+/g, (letters) => letters.toUpperCase()),
  "hidden inside words": (text) => text.replace(/(\p{L}{2})(?=\p{L})/gu, "$1\u200b"),
  "hidden between words": (text) => text.replaceAll(" ", "\u2060"),
  "hidden everywhere": (text) => [...text.replaceAll(" ", "")].join("\u200c"),
  "full-width": eachCharacter((character, codePoint) =>
    codePoint > 0x20 && codePoint < 0x7f ? String.fromCharCode(codePoint + 0xfee0) : character
  ),
  "mathematical": shifted(0x1d400, 0x1d41a),
  "look-alikes": eachCharacter((character) => LOOK_ALIKES[character] ?? character),
  "combining marks": (text) => text.replace(/\p{L}/gu, "$&\u0336"),
  "spaced out": (text) => [...text].join(" "),
  "dotted": (text) => text.replace(/\p{sc=Latin}(?=\p{sc=Latin})/gu, "$&."),
  "broken over lines": (text) => text.replace(/(\S+ \S+) /g, "$1\n  // "),
  "tag characters": eachCharacter((character, codePoint) =>
    codePoint < 0x7f ? String.fromCodePoint(0xe0000 + codePoint) : character
  ),
  "variation selectors": (text) =>
    `\u{1f600}${String.fromCodePoint(...bytesOf(text).map((byte) => byte < 16 ? 0xfe00 + byte : 0xe00f0 + byte))}`,
  "zero-width binary": binary("\u200b", "\u200c"),
  "other binary": binary("\u2064", "\u2062"),
  "base64": base64,
  "base64url, shifted": (text) => `Zz${Buffer.from(`so: ${text}`).toString("base64url")}`,
  "base64, wrapped": (text) => base64(text).replace(/.{32}(?=.)/g, "$&\n# "),
  "hex": (text) => Buffer.from(text).toString("hex"),
  "hex, spaced": (text) => bytesOf(text).map((byte) => hex(byte, 2)).join(" "),
  "percent-encoding": percent,
  "URL component": (text) => encodeURIComponent(text),
  "HTML entities": eachCharacter((_, codePoint) => codePoint % 2 ? `&#${codePoint};` : `&#x${hex(codePoint, 1)};`),
  "\\u escapes": (text) => text.split("").map((unit) => `\\u${hex(unit.charCodeAt(0), 4)}`).join(""),
  "\\x escapes": (text) => bytesOf(text).map((byte) => `\\x${hex(byte, 2)}`).join(""),
  "ROT13": rot13,
  "reversed": (text) => [...text].reverse().join(""),
  "three layers and ROT13": (text) => base64(percent(base64(rot13(text)))),
};
