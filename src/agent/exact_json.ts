// JSON that can be changed in one place and written back, with every number as it came.

import { JsonError, JsonReader, skipSpace } from "../input/document/json_tokens.ts";
import { COLON } from "../unicode/bytes/ascii.ts";
import { decodeText } from "../unicode/bytes/utf8.ts";

export type JsonObject = Record<string, unknown>;

/** The runtime has these, but TypeScript's library does not declare them yet. */
const raw = JSON as unknown as { rawJSON(source: string): unknown; isRawJSON(value: unknown): boolean };

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !raw.isRawJSON(value);
}

/** The objects in what should be a list. */
export function objectsIn(list: unknown): JsonObject[] {
  return Array.isArray(list) ? list.filter(isObject) : [];
}

export interface Parsed {
  value: unknown;
  /** Parsers differ on which of a key's values counts, and only the last is in `value`. */
  repeatsKeys: boolean;
}

const reader = new JsonReader();

/** Throws a `SyntaxError` that holds none of the input's own text. */
export function parseExactly(bytes: Uint8Array): Parsed {
  let keys = 0;
  const valueEnd = reader.read(bytes, 0, bytes.length, (start) => keys += Number(bytes[start] === COLON));
  const rest = skipSpace(bytes, valueEnd, bytes.length);
  if (rest < bytes.length) throw new JsonError("more follows the value", rest);
  const value = JSON.parse(decodeText(bytes), (_, item, context?: { source: string }) => {
    if (isObject(item)) keys -= Object.keys(item).length;
    return typeof item === "number" && String(item) !== context!.source ? raw.rawJSON(context!.source) : item;
  });
  return { value, repeatsKeys: keys > 0 };
}
