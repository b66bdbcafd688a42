/** What a finding is about. */
export type Code = "hidden-characters" | "ai-addressed-text" | "deceptive-text";

export const CODES: readonly Code[] = ["hidden-characters", "ai-addressed-text", "deceptive-text"];

/** One place: a run of hidden characters, or one rule's match. */
export interface Finding {
  /** What was found. */
  code: Code;
  /** The rule's id, for AI-addressed and deceptive text. */
  rule?: string;
  /** An `error` is what context does not excuse. Text addressed to an AI is always a `warning`. */
  severity: "error" | "warning";
  /** Absent for text that has no name. */
  file?: string;
  /** Absent for a finding in the file's name. In a diff, the new file's line. */
  line?: number;
  /** Starts at 1 and counts UTF-16 units. */
  column: number;
  /** Present when the finding ends on a later line. */
  endLine?: number;
  /** One past the end. */
  endColumn: number;
  /** The distinct hidden or misleading code points, such as `U+200B`; the first 16. */
  characters?: string[];
  /** The disguises that were undone, outermost first. */
  via?: string[];
  /** What the text says without them, what it passes for, or what is out of sight; the first 200 UTF-16 units. */
  decoded?: string;
}

/** Whether the text holds escapes for what was found, and not the characters themselves. */
export function isEscaped({ via = [] }: Finding): boolean {
  return via[0] === "escapes" || via[0] === "html-entities";
}

/** What a policy allows in one file. */
export interface Allowance {
  characters?: ReadonlySet<number>;
  rules?: ReadonlySet<string>;
  colours?: boolean;
  /** The policy says that the file holds prose or translations. */
  isProse?: boolean;
}

export const MOST_CHARACTERS = 16;
export const LONGEST_DECODED = 200;
/** Enough UTF-8 for that, at four bytes a character. */
export const LONGEST_DECODED_BYTES: number = LONGEST_DECODED * 4;

/** A finding as the detector makes it, with byte offsets and every distinct code point. */
export interface Sighting extends Pick<Finding, "code" | "rule" | "severity"> {
  start: number;
  end: number;
  codePoints: number[];
  /** In a summary, one sighting stands for the controls on this many further lines too, which follow it directly. */
  moreLines?: number;
  via?: string[];
  decoded?: string;
}
