// Other programs.

import { causeOf, isNotFound } from "./errors.ts";
import { kindAt } from "./files.ts";

export interface Outcome {
  code: number;
  stdout: Uint8Array;
  stderr: Uint8Array;
}

export type Child = Deno.ChildProcess;

const NOT_EXECUTABLE = 126;
const NOT_FOUND = 127;

/** Carries the status that a shell gives a command that it cannot start. */
export class CannotStart extends Error {
  constructor(message: string, readonly status: number) {
    super(message);
  }
}

function starting<Result>(program: string, start: () => Result): Result {
  try {
    return start();
  } catch (error) {
    const isMissing = isNotFound(error) && !(program.includes("/") && kindAt(program));
    if (isMissing) throw new CannotStart(`cannot run ${program}: command not found`, NOT_FOUND);
    const cause = isNotFound(error) ? "it is not executable" : causeOf(error);
    throw new CannotStart(`cannot run ${program}: ${cause}`, NOT_EXECUTABLE);
  }
}

export function runToEnd(program: string, args: string[]): Outcome {
  return starting(program, () => new Deno.Command(program, { args, stdin: "null" }).outputSync());
}

/** `env` adds to our own environment. */
export function start(
  program: string,
  args: string[],
  stdin: "inherit" | "piped",
  env?: Record<string, string>,
): Child {
  return starting(
    program,
    () => new Deno.Command(program, { args, env, stdin, stdout: "piped", stderr: "piped" }).spawn(),
  );
}
