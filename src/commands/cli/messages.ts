// Our own lines on standard error.

import { inertLine } from "../../inert/line.ts";
import { causeOf, isClosedPipe, ProblemList } from "../../system/errors.ts";
import { stderr, stdin, type Writer } from "../../system/stdio.ts";

export function errorLines(error: unknown): string[] {
  return (error instanceof ProblemList ? error.problems : [causeOf(error)]).map((problem) => `Error: ${problem}`);
}

export function say(line: string, writer: Writer = stderr): void {
  try {
    writer.write(`${inertLine(line)}\n`);
  } catch {
    // There is nowhere left to complain, and the exit status still tells.
  }
}

export function printError(error: unknown): void {
  if (!isClosedPipe(error)) errorLines(error).forEach((line) => say(line));
}

export function warning(message: string, file?: string): string {
  return `warning: ${file === undefined ? "" : `${file}: `}${message}`;
}

/** Without this, a command that reads a terminal seems to hang. */
export function sayIfWaiting(hint = ""): void {
  if (stdin.isTerminal()) say(`quorum-inert: waiting for text on standard input (Ctrl-D ends it${hint})`);
}
