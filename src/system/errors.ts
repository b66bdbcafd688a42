/** An error whose lines are each printed as `Error: …`. */
export class ProblemList extends Error {
  constructor(readonly problems: readonly string[]) {
    super(problems.join("; "));
  }
}

export function isClosedPipe(error: unknown): boolean {
  return error instanceof Deno.errors.BrokenPipe;
}

/** Output could not be written, so there is no point in going on. */
export class OutputError extends Error {}

export function isOutputError(error: unknown): boolean {
  return error instanceof OutputError || isClosedPipe(error);
}

export function isNotFound(error: unknown): boolean {
  return error instanceof Deno.errors.NotFound || error instanceof Deno.errors.NotADirectory;
}

/** The cause of an error in a few words, without the runtime's additions. */
export function causeOf(error: unknown): string {
  if (error instanceof Deno.errors.NotCapable && error.message.includes("--allow-all")) {
    return "Deno does not open paths under /dev and /proc with these permissions; pipe the text in, and name it -";
  }
  if (isNotFound(error) && (error as Error).message.includes("\ufffd")) {
    return "its name is not UTF-8, so it cannot be opened";
  }
  return (error instanceof Error ? error.message : String(error)).replace(/ \(os error \d+\).*$/s, "");
}

/** Runs `action`, and says what could not be written if it fails. */
export function writing<Result>(name: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw isClosedPipe(error) ? error : new OutputError(`cannot write to ${name}: ${causeOf(error)}`, { cause: error });
  }
}

export function tooLarge(limit: number): RangeError {
  return new RangeError(`it is larger than the limit of ${limit / 2 ** 20} MiB`);
}
