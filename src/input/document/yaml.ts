// Version 5 of js-yaml refuses the way in which common formatters close a list in brackets.
import { CORE_SCHEMA, dump, load } from "js-yaml";

/** Common mistakes that the parser's own words do not name. */
const MISTAKES: [RegExp, string][] = [
  [/^```/, "it is a Markdown fence; remove both fences"],
  [/^[ -]*(?:[\w-]+:)?\u00a0/, "it has a no-break space (U+00A0); write a plain space"],
];

/** YAML reads `*` as the start of an alias. */
const UNQUOTED_GLOB = "a glob that starts with * must be in quotes";

function mistakeIn(text: string): string | undefined {
  for (const [index, line] of text.split("\n").entries()) {
    const cause = MISTAKES.find(([pattern]) => pattern.test(line))?.[1];
    if (cause) return ` at line ${index + 1}: ${cause}`;
  }
  return undefined;
}

/** Reads YAML or JSON. An empty document is `undefined`. Throws a `SyntaxError` of one line. */
export function parseYaml(text: string): unknown {
  try {
    return load(text, { schema: CORE_SCHEMA });
  } catch (error) {
    const { mark, reason, message } = error as Error & { mark?: { line: number; column: number }; reason?: string };
    const place = mark ? ` at line ${mark.line + 1}, column ${mark.column + 1}` : "";
    const cause = /\balias\b/.test(reason ?? "") ? `${reason}; ${UNQUOTED_GLOB}` : reason ?? message;
    throw new SyntaxError(`invalid YAML${mistakeIn(text) ?? `${place}: ${cause}`}`);
  }
}

export function formatYaml(value: unknown): string {
  return dump(value, { lineWidth: -1, skipInvalid: true });
}
