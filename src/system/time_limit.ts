// Stops work that takes too long, even in the middle of a regular expression.

/** Throws an error with this message if `work` has not ended in time. */
export function withinTime<Result>(milliseconds: number, message: string, work: () => Result): Result {
  // Loading this module takes time that most runs need not pay.
  const { runInNewContext } = globalThis.process.getBuiltinModule("node:vm");
  try {
    return runInNewContext("work()", { work }, { timeout: Math.ceil(milliseconds) });
  } catch (error) {
    if ((error as { code?: string }).code === "ERR_SCRIPT_EXECUTION_TIMEOUT") throw new Error(message);
    throw error;
  }
}
