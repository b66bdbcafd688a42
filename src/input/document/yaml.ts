// Version 5 of js-yaml refuses the way in which common formatters close a list in brackets.
import { CORE_SCHEMA, dump, load } from "js-yaml";

/** Reads YAML or JSON. An empty document is `undefined`. Throws a `SyntaxError` of one line. */
export function parseYaml(text: string): unknown {
  try {
    return load(text, { schema: CORE_SCHEMA });
  } catch (error) {
    const { mark, reason, message } = error as Error & { mark?: { line: number; column: number }; reason?: string };
    throw new SyntaxError(
      `invalid YAML${mark ? ` at line ${mark.line + 1}, column ${mark.column + 1}` : ""}: ${reason ?? message}`,
    );
  }
}

export function formatYaml(value: unknown): string {
  return dump(value, { lineWidth: -1, skipInvalid: true });
}
