import { dump, load, YAMLException } from "js-yaml";

/** Reads YAML or JSON. An empty document is `undefined`. Throws a `SyntaxError` of one line. */
export function parseYaml(text: string): unknown {
  if (text.split("\n").every((line) => /^\s*(?:#|---\s*$|$)/.test(line))) return undefined;
  try {
    return load(text);
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    const place = error.mark ? ` at line ${error.mark.line + 1}, column ${error.mark.column + 1}` : "";
    throw new SyntaxError(`invalid YAML${place}: ${error.reason}`);
  }
}

export function formatYaml(value: unknown): string {
  return dump(value, { lineWidth: -1 });
}
