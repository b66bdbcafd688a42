// Checks the shape of what users write, and words each problem for them.

import * as v from "valibot";
import { suggestion } from "./suggest.ts";

export { v };

export const TEXT: v.GenericSchema<string> = v.string("must be text");

/** A mapping that names each key that it does not know. */
export function mapping<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.GenericSchema<unknown, v.InferOutput<v.ObjectSchema<Entries, undefined>>> {
  const unknownKey = v.never(`${UNKNOWN_KEY}${Object.keys(entries).join(" ")}`);
  return v.pipe(
    v.custom((value) => typeof value === "object" && value !== null && !Array.isArray(value), "must be a mapping"),
    v.objectWithRest(entries, unknownKey, "is missing") as unknown as v.GenericSchema<unknown, never>,
  );
}
const UNKNOWN_KEY = "unknown key: ";

/** A list, which may be left out or empty, or be given as its one item. */
export function listOf<Item>(item: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, Item[]> {
  const asList = (value: unknown) => [value ?? []].flat();
  return v.optional(v.pipe(v.unknown(), v.transform(asList), v.array(item)), []);
}

/** One of these words, in any letter case. */
export function choiceOf<const Choice extends string>(choices: readonly Choice[]): v.GenericSchema<unknown, Choice> {
  const unknown = ({ input }: { input: unknown }) => `"${input}" is not known${suggestion(String(input), choices)}`;
  return v.pipe(TEXT, v.trim(), v.toLowerCase(), v.picklist(choices, unknown));
}

function describe(issue: v.BaseIssue<unknown>): string {
  const keys = issue.path?.map(({ key }) => key) ?? [];
  const place = keys.map((key) => typeof key === "number" ? `[${key}]` : `.${String(key)}`).join("").replace(/^\./, "");
  const message = issue.message.startsWith(UNKNOWN_KEY)
    ? `unknown key${suggestion(String(keys.at(-1)), issue.message.slice(UNKNOWN_KEY.length).split(" "))}`
    : issue.message;
  return `${place || "the document"}: ${message}`;
}

/** A `TypeError` that lists every problem, each with its key. */
export class ShapeError extends TypeError {
  constructor(readonly problems: readonly string[]) {
    super(problems.join("; "));
  }
}

export function checkShape<Output>(schema: v.GenericSchema<unknown, Output>, value: unknown): Output {
  const result = v.safeParse(schema, value);
  if (!result.success) throw new ShapeError(result.issues.map(describe));
  return result.output;
}
