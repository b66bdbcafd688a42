/** An error whose lines are each printed as `Error: …`. */
export class ProblemList extends Error {
  constructor(readonly problems: readonly string[]) {
    super(problems.join("; "));
  }
}

export function isClosedPipe(error: unknown): boolean {
  return error instanceof Deno.errors.BrokenPipe;
}

export function isNotFound(error: unknown): boolean {
  return error instanceof Deno.errors.NotFound || error instanceof Deno.errors.NotADirectory;
}

/** The cause of an error in a few words, without the runtime's additions. */
export function causeOf(error: unknown): string {
  return (error instanceof Error ? error.message : String(error)).replace(/ \(os error \d+\).*$/s, "");
}

/** Runs `action`, and says what was being tried if it fails. */
export function attempt<Result>(what: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    throw isClosedPipe(error) ? error : new Error(`cannot ${what}: ${causeOf(error)}`, { cause: error });
  }
}
