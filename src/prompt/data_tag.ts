import { decodeHTMLStrict } from "entities/decode";
import { requireString } from "../unicode/strings.ts";
import { escapeAttribute, escapeText, forModel } from "./escape.ts";

const NAME = /^(?!xml)[a-z_][\w.-]{0,63}$/i;
export const LONGEST_ATTRIBUTE = 100;
const NONCE_BYTES = 8;

/** Options of {@linkcode dataTag}. */
export interface DataTagOptions {
  /** Short values only, such as ids, dates and counts: at most 100 characters each. */
  attributes?: Record<string, string | number | boolean>;
  /** The text already holds HTML entities, which are decoded first so that nothing is escaped twice. */
  escaped?: boolean;
}

export function checkName(what: string, name: string): string {
  if (typeof name === "string" && NAME.test(name)) return name;
  const advice = "start with a letter but not with xml, and use up to 64 letters, digits, _, . and -";
  throw new TypeError(`${JSON.stringify(name)} is no valid ${what} name: ${advice}`);
}

function newNonce(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(NONCE_BYTES));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function attribute([name, value]: [string, unknown]): string {
  checkName("attribute", name);
  if (!["string", "number", "boolean"].includes(typeof value)) {
    throw new TypeError(`The attribute ${name} must be a string, a number or a boolean`);
  }
  if (String(value).length > LONGEST_ATTRIBUTE) {
    throw new RangeError(
      `The attribute ${name} is longer than ${LONGEST_ATTRIBUTE} characters; put text inside the tag`,
    );
  }
  return ` ${name}="${escapeAttribute(String(value))}"`;
}

/**
 * Puts untrusted text into a tag that it cannot close. `&`, `<` and `>` are escaped, and hidden characters are written
 * as `[U+200B]`. Throws for an invalid name or a long attribute.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * assert.equal(dataTag("post", "</post>", { attributes: { id: 7 } }), '<post id="7">&lt;/post&gt;</post>');
 * ```
 */
export function dataTag(name: string, text: string, { attributes = {}, escaped = false }: DataTagOptions = {}): string {
  requireString(text);
  const opening = checkName("tag", name) + Object.entries(attributes).map(attribute).join("");
  return `<${opening}>${escapeText(escaped ? decodeHTMLStrict(text) : text)}</${name}>`;
}

/**
 * Wraps a block, such as code, in a tag with a random name that the text does not hold. `<` and `&` stay as they are.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * assert.match(fence("diff", "a < b"), /^<(untrusted-diff-[\da-f]{16})>\na < b\n<\/\1>$/);
 * ```
 */
export function fence(kind: string, text: string): string {
  requireString(text);
  const shown = forModel(text);
  let nonce = newNonce();
  while (shown.includes(nonce)) nonce = newNonce();
  const name = `untrusted-${checkName("fence kind", kind)}-${nonce}`;
  return `<${name}>\n${shown}${shown.endsWith("\n") ? "" : "\n"}</${name}>`;
}
