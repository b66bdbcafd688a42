// What `run` and `mcp` share: a child that gets our signals, and whose status becomes ours.

import { FAILED } from "../../policy/verdict.ts";
import { CannotStart, type Child, start } from "../../system/child.ts";
import { keepOnly } from "../../system/process.ts";
import { relaySignals } from "../../system/signal_relay.ts";
import { say, warning } from "../cli/messages.ts";
import type { Filtering } from "./filtering.ts";

const OUR_ERROR = 125;
/** How long pipes may stay open after the command has ended. */
const GRACE_MS = 1500;
/** The wait comes in steps, so that time spent blocked on a slow reader of ours does not use it up. */
const GRACE_STEPS = 30;

export function errorStatus(error: unknown): number {
  return error instanceof CannotStart ? error.status : OUR_ERROR;
}

/** The reading of a child's two streams. */
export interface Reading {
  done: Promise<unknown[]>;
  cancel(): Promise<unknown>;
}

async function grace(): Promise<void> {
  for (let step = 0; step < GRACE_STEPS; step++) {
    await new Promise((resolve) => setTimeout(resolve, GRACE_MS / GRACE_STEPS));
  }
}

/** The child reads our own standard input. Returns the exit status. */
export async function supervise(
  [program, ...args]: readonly string[],
  variables: Record<string, string>,
  filtering: Filtering,
  read: (child: Child) => Reading,
): Promise<number> {
  // Deno reads its own arguments as UTF-8, so the command would get other bytes than we did.
  if (args.some((argument) => argument.includes("\ufffd"))) {
    say(warning("an argument holds U+FFFD; a byte that is not UTF-8 cannot be passed on"));
  }
  let running: Child | undefined;
  relaySignals(() => running);
  const child = start(program, args, "inherit", variables);
  running = child;
  keepOnly();
  const reading = read(child);
  const { code } = await child.status;
  running = undefined;

  if (!await Promise.race([reading.done, grace()])) {
    filtering.outlet.note(
      warning(`${program} has ended, but a process that it started keeps its output open; that output is cut here`),
    );
    await Promise.all([reading.cancel(), reading.done]);
  }
  const status = filtering.end();
  return code || (status === FAILED ? OUR_ERROR : status);
}
