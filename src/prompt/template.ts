import { requireString } from "../unicode/strings.ts";
import { withoutData } from "./structure.ts";

/** The values of a template's placeholders. */
export type Constants = Record<string, string | number | boolean>;

export const PLACEHOLDER = /(?<!\$)\{([A-Z][A-Z\d_]*)\}/g;

/** Fills the placeholders outside data tags. `valueOf` is told each one's name. */
export function fillWith(template: string, valueOf: (name: string) => string): string {
  let filled = "";
  let copied = 0;
  for (const { 0: placeholder, 1: name, index } of withoutData(template).matchAll(PLACEHOLDER)) {
    filled += template.slice(copied, index) + valueOf(name);
    copied = index + placeholder.length;
  }
  return filled + template.slice(copied);
}

/**
 * Fills each `{NAME}` from the constants. JSON braces, data tags and the values themselves are left alone.
 * Throws a `ReferenceError` for an unknown name.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * assert.equal(fillTemplate('Pick {PICKS} as {"ids": []}.', { PICKS: 12 }), 'Pick 12 as {"ids": []}.');
 * ```
 */
export function fillTemplate(template: string, constants: Constants): string {
  requireString(template);
  return fillWith(template, (name) => {
    if (!Object.hasOwn(constants, name) || (constants[name] ?? undefined) === undefined) {
      throw new ReferenceError(
        `The template's {${name}} has no constant; known are: ${Object.keys(constants).join(", ") || "none"}`,
      );
    }
    return String(constants[name]);
  });
}
