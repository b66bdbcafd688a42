import picomatch from "picomatch";
import { CODES } from "../detect/finding.ts";
import { SOURCE_RULES } from "../detect/rules/source.ts";
import { checkShape, choiceOf, listOf, mapping, TEXT, v } from "../input/document/schema.ts";
import { fromNotation, isHidden, notation } from "../unicode/hidden.ts";
import type { Policy, PolicyData } from "./settings.ts";

const GLOB = v.pipe(
  TEXT,
  v.nonEmpty("must not be empty"),
  v.check((glob) => !glob.startsWith("!"), "cannot start with !, which would match nearly every file"),
);

const CHARACTER = v.pipe(
  v.string("must be written like U+200B"),
  v.trim(),
  v.regex(/^u\+(?:10|[\da-f])?[\da-f]{2,4}$/i, ({ input }) => `"${input}" must be written like U+200B`),
  v.transform(fromNotation),
  v.check(isHidden, ({ input }) => `${notation(input)} is not a hidden character, so it needs no entry`),
  v.transform(notation),
);

const ALLOW_ENTRY = v.pipe(
  mapping({
    paths: v.optional(v.pipe(listOf(GLOB), v.nonEmpty("must name a path; leave it out to mean every file"))),
    characters: listOf(CHARACTER),
    rules: listOf(choiceOf(SOURCE_RULES.map(({ id }) => id))),
    reason: v.optional(v.pipe(v.nullable(TEXT), v.transform((reason) => reason ?? undefined))),
  }),
  v.check(
    ({ characters, rules }) => characters.length + rules.length > 0,
    "needs characters or rules; to skip files, use ignore",
  ),
);

const POLICY = mapping({
  "fail-on": listOf(choiceOf([...CODES, "none"])),
  strict: v.nullish(v.boolean("must be true or false"), false),
  ignore: listOf(GLOB),
  prose: listOf(GLOB),
  allow: listOf(ALLOW_ENTRY),
});

/** Globs start at the policy's root, and one that names a folder covers what is in it. */
function matcher(globs: string[]): (path: string) => boolean {
  const rooted = globs.map((glob) => glob.replace(/^\.?\/|\/$/g, "")).filter((glob) => glob !== "");
  if (rooted.length === 0) return () => false;
  return picomatch(rooted.flatMap((glob) => [glob, `${glob}/**`]), { dot: true, windows: false });
}

/** The policy for a parsed file. Throws a `ShapeError`. */
export function policyFrom(document: unknown, source: string): Policy {
  const data: PolicyData = checkShape(POLICY, document ?? {});
  const isIgnored = matcher(data.ignore);
  const isDeclaredProse = matcher(data.prose);
  const entries = data.allow.map((entry) => ({ ...entry, matches: entry.paths && matcher(entry.paths) }));
  return {
    data,
    source,
    allowanceFor(path) {
      // `vendor/../src/a.js` must not borrow the exemptions of `vendor`.
      const named = path !== undefined && !/[^./]\/\.\.(?:\/|$)/.test(path) ? path : undefined;
      if (named !== undefined && isIgnored(named)) return undefined;
      const applying = entries.filter(({ matches }) => !matches || (named !== undefined && matches(named)));
      const isProse = named !== undefined && isDeclaredProse(named);
      if (applying.length === 0) return { isProse };
      return {
        isProse,
        characters: new Set(applying.flatMap(({ characters = [] }) => characters.map(fromNotation))),
        rules: new Set(applying.flatMap(({ rules = [] }) => rules)),
      };
    },
  };
}
