import { labelHidden } from "./escape.ts";

type Container = unknown[] | Record<string, unknown>;

function isContainer(value: unknown): value is Container {
  if (typeof value !== "object" || value === null) return false;
  // A frozen object with no prototype is a number in its exact spelling, as `JSON.rawJSON` makes it.
  if (Object.getPrototypeOf(value) === null && Object.isFrozen(value) && "rawJSON" in value) return false;
  return Array.isArray(value) || [Object.prototype, null].includes(Object.getPrototypeOf(value));
}

/** Gives the changed keys of one object names that no other key has, so that no value is lost. */
export class FreeKeys {
  /** For each name that was taken, the last number that has been put after it. */
  #lastNumbers: Map<string, number> | undefined;

  constructor(readonly isTaken: (key: string) => boolean) {}

  like(wanted: string): string {
    let free = wanted;
    while (this.isTaken(free)) {
      const number = ((this.#lastNumbers ??= new Map()).get(wanted) ?? 1) + 1;
      this.#lastNumbers.set(wanted, number);
      free = `${wanted} (${number})`;
    }
    return free;
  }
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
  return withStringsChanged(value, (text) => labelHidden(text));
}

/** A copy of a JSON value. `change` also gets the key of a string that has one. */
export function withStringsChanged<Value>(
  value: Value,
  change: (text: string, key?: string) => string,
  changesKeys = true,
): Value {
  // A list of work in place of recursion, since JSON can be nested deeper than the stack.
  const copies = new Map<Container, Container>();
  const copyOf = (item: unknown, key?: string) => {
    if (typeof item === "string") return change(item, key);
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
    const freeKeys = new FreeKeys((key) => Object.hasOwn(original, key) || Object.hasOwn(copy, key));
    for (const [key, item] of Object.entries(original)) {
      // Plain assignment would take the key `__proto__` for the prototype.
      const property = { value: copyOf(item, key), enumerable: true, writable: true, configurable: true };
      const changed = changesKeys ? change(key) : key;
      Object.defineProperty(copy, changed === key ? key : freeKeys.like(changed), property);
    }
  }
  return result as Value;
}
