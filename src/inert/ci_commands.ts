// The one table of text that a CI system acts on, and the one function that finds it.

import { styleLength } from "../terminal/styles.ts";
import { CASE_DISTANCE, isSmallLetter } from "../unicode/bytes/ascii.ts";
import { isControl } from "../unicode/hidden.ts";
import { HIDDEN, MARK, SPACE } from "../unicode/trait_bits.ts";
import { traitsOf } from "../unicode/traits.ts";
import { byteLength, codePointAt, CUT_OFF, SPACE_BYTE, TAB } from "../unicode/bytes/utf8.ts";

/** A row's `onlyFor`, or `none`, which disarms no command at all. */
export type CiChoice = string;

/** What stands before a place on its line: nothing, only whitespace, or text. */
export const COLUMN_ZERO = 0;
export const INDENTED = 1;
export const MID_LINE = 2;

export interface CiCommand {
  /** Two or more printable ASCII characters; in lower case with `ignoresCase`. */
  prefix: string;
  /** The index of the character that is shown as a label. */
  breakAt: number;
  /** The latest place at which the prefix acts. */
  reach: number;
  ignoresCase?: boolean;
  /** For a system whose markers are too common in honest text to disarm unasked: its name for `--ci`. */
  onlyFor?: string;
  source: string;
}

const BUILDKITE_SOURCE = "buildkite/docs, pages/pipelines/configure/managing_log_output.md";

export const CI_COMMANDS: readonly CiCommand[] = [
  { prefix: "::", breakAt: 0, reach: INDENTED, source: "actions/runner, Runner.Common/ActionCommand.cs" },
  { prefix: "##[", breakAt: 2, reach: MID_LINE, source: "actions/runner, Runner.Common/ActionCommand.cs" },
  {
    prefix: "##vso",
    breakAt: 2,
    reach: MID_LINE,
    ignoresCase: true,
    source: "microsoft/azure-pipelines-agent, Agent.Worker/WorkerCommandManager.cs",
  },
  {
    prefix: "##teamcity[",
    breakAt: 10,
    reach: MID_LINE,
    source: "JetBrains/teamcity-documentation, service-messages.md",
  },
  ...["--- ", "+++ ", "~~~ ", "^^^ +++"].map((prefix): CiCommand => (
    { prefix, breakAt: 0, reach: COLUMN_ZERO, onlyFor: "buildkite", source: BUILDKITE_SOURCE }
  )),
];

/** The systems that are disarmed on request, and `none`. */
export function ciChoices(): CiChoice[] {
  return [...new Set(CI_COMMANDS.flatMap(({ onlyFor }) => onlyFor ?? [])), "none"];
}

export function commandsFor(ci?: CiChoice): CiCommand[] {
  if (ci === "none") return [];
  return CI_COMMANDS.filter(({ onlyFor }) => onlyFor === undefined || onlyFor === ci);
}

export const NO_COMMAND = -1;
/** The bytes end before the answer is known. */
export const UNFINISHED = -2;

/** With more ignorable characters inside it, a prefix is broken unread. This bounds what a stream holds back. */
export const MOST_IGNORED = 16;

/** Letters that .NET's culture-sensitive search passes over, as it does combining marks. */
const IGNORED_LETTERS = [0x640, 0x7fa, 0x180a, 0x1cd3, 0xfe73];

/** Whether a CI system may look past this character. `keepsHidden` says that hidden ones reach it. */
export function isIgnorable(codePoint: number, keepsHidden: boolean): boolean {
  if (codePoint < 0x80) return false;
  const traits = traitsOf(codePoint);
  if (traits & HIDDEN) return keepsHidden && !isControl(codePoint) && !(traits & SPACE);
  return (traits & MARK) !== 0 || IGNORED_LETTERS.includes(codePoint);
}

/** The bytes that a command can start with. */
export function firstBytesOf({ prefix, ignoresCase }: CiCommand): number[] {
  return [...new Set([prefix[0], ignoresCase ? prefix[0].toUpperCase() : prefix[0]])].map((first) =>
    first.charCodeAt(0)
  );
}

/**
 * The offset of the byte to label if `command` starts at `start`, else `NO_COMMAND` or `UNFINISHED`.
 * With `isReadable`, colours and hidden characters are in the output, and are looked past.
 */
export function matchCommand(command: CiCommand, bytes: Uint8Array, start: number, isReadable: boolean): number {
  let breakAt = start;
  let ignored = 0;
  for (let at = start, index = 0; index < command.prefix.length;) {
    const codePoint = at < bytes.length ? codePointAt(bytes, at, bytes.length) : CUT_OFF;
    if (codePoint === CUT_OFF) return UNFINISHED;
    const expected = command.prefix.charCodeAt(index);
    const isOtherCase = command.ignoresCase && isSmallLetter(expected) && codePoint === expected - CASE_DISTANCE;
    if (codePoint === expected || isOtherCase || (isReadable && codePoint === TAB && expected === SPACE_BYTE)) {
      if (index++ === command.breakAt) breakAt = at;
      at++;
      continue;
    }
    if (index === 0) return NO_COMMAND;
    const length = isIgnorable(codePoint, isReadable)
      ? byteLength(codePoint)
      : Number(isReadable) && styleLength(bytes, at, bytes.length);
    if (length === 0) return NO_COMMAND;
    if (++ignored > MOST_IGNORED) return start;
    at += length;
  }
  return breakAt;
}
