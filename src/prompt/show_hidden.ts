import { labelHidden } from "./escape.ts";

type Container = unknown[] | Record<string, unknown>;

function isContainer(value: unknown): value is Container {
  if (typeof value !== "object" || value === null) return false;
  return Array.isArray(value) || [Object.prototype, null].includes(Object.getPrototypeOf(value));
}

/** A key that would become the same as another gets a number, so that no value is lost. */
function shownKey(key: string, original: Container, copy: Container): string {
  const shown = labelHidden(key);
  if (shown === key) return key;
  let free = shown;
  for (let number = 2; Object.hasOwn(original, free) || Object.hasOwn(copy, free); number++) {
    free = `${shown} (${number})`;
  }
  return free;
}

/**
 * A copy of a string, or of any JSON value, in which each hidden character is written like `[U+200B]`, in keys too.
 * Nothing else changes: line ends, tabs, emoji and the characters that a script needs all stay.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * assert.deepEqual(showHidden({ lines: ["a\u202e<b>\r\n", 7] }), { lines: ["a[U+202E]<b>\r\n", 7] });
 * ```
 */
export function showHidden(value: string): string;
/** The same for any JSON value, whose shape is kept. */
export function showHidden<Value>(value: Value): Value;
export function showHidden(value: unknown): unknown {
  // A list of work in place of recursion, since JSON can be nested deeper than the stack.
  const copies = new Map<Container, Container>();
  const copyOf = (item: unknown) => {
    if (typeof item === "string") return labelHidden(item);
    if (!isContainer(item)) return item;
    if (!copies.has(item)) copies.set(item, Array.isArray(item) ? [] : {});
    return copies.get(item);
  };
  const result = copyOf(value);
  for (const [original, copy] of copies) {
    if (Array.isArray(original)) {
      for (const item of original) (copy as unknown[]).push(copyOf(item));
      continue;
    }
    for (const [key, item] of Object.entries(original)) {
      // Plain assignment would take the key `__proto__` for the prototype.
      const property = { value: copyOf(item), enumerable: true, writable: true, configurable: true };
      Object.defineProperty(copy, shownKey(key, original, copy), property);
    }
  }
  return result;
}
