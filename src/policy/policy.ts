import picomatch from "picomatch";
import { CODES } from "../detect/finding.ts";
import { RULE_NAMES } from "../detect/rule_names.ts";
import { checkShape, choiceOf, listOf, mapping, TEXT, v } from "../input/document/schema.ts";
import { fromNotation, isHidden, notation } from "../unicode/hidden.ts";
import type { Policy, PolicyData } from "./settings.ts";

const GLOB = v.pipe(
  TEXT,
  v.nonEmpty("must not be empty"),
  v.check((glob) => !glob.startsWith("!"), "cannot start with !, which would match nearly every file"),
);

const NOTATION = String.raw`u\+(?:10|[\da-f])?[\da-f]{2,4}`;
const RANGE_SIGN = / ?(?:-|\.\.) ?/;

/** The hidden characters of one entry. */
function codePointsOf(entry: string): number[] {
  const [first, last = first] = entry.split(RANGE_SIGN).map(fromNotation);
  const codePoints: number[] = [];
  for (let codePoint = first; codePoint <= last; codePoint++) if (isHidden(codePoint)) codePoints.push(codePoint);
  return codePoints;
}

const CHARACTER = v.pipe(
  v.string("must be written like U+200B"),
  v.trim(),
  v.regex(
    new RegExp(`^${NOTATION}(?:${RANGE_SIGN.source}${NOTATION})?$`, "i"),
    ({ input }) => `"${input}" must be written like U+200B, or like U+2066-U+2069`,
  ),
  v.transform((entry) => entry.split(RANGE_SIGN).map((end) => notation(fromNotation(end))).join("-")),
  v.check(
    (entry) => codePointsOf(entry).length > 0,
    ({ input }) =>
      input.includes("-")
        ? `${input} holds no hidden character; write its lower end first`
        : `${input} is not a hidden character; deceptive text is allowed by its rule`,
  ),
);

const ALLOW_ENTRY = v.pipe(
  mapping({
    paths: v.optional(v.pipe(listOf(GLOB), v.nonEmpty("must name a path; leave it out to mean every file"))),
    characters: listOf(CHARACTER),
    colours: v.optional(v.boolean("must be true or false")),
    rules: listOf(choiceOf([...RULE_NAMES.keys()])),
    reason: v.optional(v.pipe(v.nullable(TEXT), v.transform((reason) => reason ?? undefined))),
  }),
  v.check(
    ({ characters, colours, rules }) => colours || characters.length + rules.length > 0,
    "needs characters, colours or rules; to skip files, use ignore",
  ),
);

const POLICY = mapping({
  "fail-on": listOf(choiceOf([...CODES, "none"])),
  strict: v.nullish(v.boolean("must be true or false"), false),
  ignore: listOf(GLOB),
  prose: listOf(GLOB),
  allow: listOf(ALLOW_ENTRY),
});

/** An escape, or parentheses with no choice in them, and the sign before them if they are a pattern such as `+(a)`. */
const PARENTHESES = /\\.|([?*+@!]?)\(([^()|]*)\)/g;

/** Picomatch would read the folder `(admin)` as a group, which matches `admin`. */
function withLiteralParentheses(glob: string): string {
  return glob.replace(PARENTHESES, (found, sign, inner) => sign === "" ? `\\(${inner}\\)` : found);
}

function fromRoot(glob: string): string {
  return glob === "./" ? "." : glob.replace(/^\.?\/|\/$/g, "");
}

/** Globs start at the policy's root, and one that names a folder covers what is in it. */
export function globMatcher(globs: string[]): (path: string) => boolean {
  const rooted = globs.map(fromRoot).map(withLiteralParentheses).filter((glob) => glob !== "");
  if (rooted.length === 0) return () => false;
  const matches = picomatch(rooted.flatMap((glob) => [glob, `${glob}/**`]), { dot: true, windows: false });
  // A second argument would make it answer with an object.
  return (path) => matches(path);
}

/** The policy for a parsed file. Throws a `ShapeError`. */
export function policyFrom(document: unknown, source: string | undefined): Policy {
  const data: PolicyData = checkShape(POLICY, document ?? {});
  const isIgnored = globMatcher(data.ignore);
  const isDeclaredProse = globMatcher(data.prose);
  const entries = data.allow.map((entry) => ({
    ...entry,
    codePoints: entry.characters?.flatMap(codePointsOf) ?? [],
    matches: entry.paths && globMatcher(entry.paths),
  }));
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
        characters: new Set(applying.flatMap(({ codePoints }) => codePoints)),
        colours: applying.some(({ colours }) => colours),
        rules: new Set(applying.flatMap(({ rules = [] }) => rules)),
      };
    },
  };
}

/** The policy with more paths to ignore. Throws a `ShapeError`. */
export function withIgnored({ data, source }: Policy, globs: readonly string[]): Policy {
  return policyFrom({ ...data, ignore: [...data.ignore, ...globs] }, source);
}
