// `quorum-inert run -- CMD…`

import { CannotStart, start } from "../system/child.ts";
import { isClosedPipe } from "../system/errors.ts";
import { keepOnly, onSignals } from "../system/process.ts";
import { stderr, stdout, type Writer } from "../system/stdio.ts";
import { NO_BYTES } from "../unicode/utf8.ts";
import { parseArguments } from "./cli/arguments.ts";
import { Filtering, openReport } from "./stream/filtering.ts";
import { say, warning } from "./cli/messages.ts";
import { resolveSettings } from "./cli/settings.ts";

const OUR_ERROR = 125;
/** How long pipes may stay open after the command has ended. */
const GRACE_MS = 1500;
/** If our own reader was slow meanwhile, the pipes still hold output: so the grace comes in steps, which blocking delays. */
const GRACE_STEPS = 30;

export function errorStatus(error: unknown): number {
  return error instanceof CannotStart ? error.status : OUR_ERROR;
}

async function pump(
  reader: ReadableStreamDefaultReader<Uint8Array>,
  filtering: Filtering,
  writer: Writer,
): Promise<void> {
  const filter = await filtering.filter(undefined, writer);
  try {
    for (let read; !(read = await reader.read()).done;) {
      filtering.outlet.push(filter, writer, read.value, false);
      await filtering.scanned();
    }
    filtering.outlet.push(filter, writer, NO_BYTES, true);
  } catch (error) {
    if (!isClosedPipe(error)) filtering.fail(error);
    filtering.outlet.discard(writer, false);
    filtering.outlet.push(filter, writer, NO_BYTES, true);
    // The command now meets a closed pipe, as it would without us.
    await reader.cancel();
  }
}

async function grace(): Promise<void> {
  for (let step = 0; step < GRACE_STEPS; step++) {
    await new Promise((resolve) => setTimeout(resolve, GRACE_MS / GRACE_STEPS));
  }
}

export async function main(args: string[]): Promise<number> {
  const { options, operands: [program, ...programArgs] } = await parseArguments("run", args);
  const settings = await resolveSettings(options, []);
  if (program === undefined) throw new Error("run needs a command: quorum-inert run -- CMD [ARG...]");
  // Deno reads its own arguments as UTF-8, so the command would get other bytes than we did.
  if (programArgs.some((argument) => argument.includes("\ufffd"))) {
    say(warning("an argument holds U+FFFD; a byte that is not UTF-8 cannot be passed on"));
  }
  const filtering = new Filtering(settings, await openReport(options, ["-"]));

  let hasEnded = false;
  onSignals(["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"], (signal) => hasEnded || child.kill(signal));
  const child = start(program, programArgs, "inherit");
  keepOnly();
  const readers = [child.stdout.getReader(), child.stderr.getReader()];
  const pumps = Promise.all([pump(readers[0], filtering, stdout), pump(readers[1], filtering, stderr)]);
  const { code } = await child.status;
  hasEnded = true;

  if (!await Promise.race([pumps, grace()])) {
    filtering.outlet.note(
      warning(`${program} has ended, but a process that it started keeps its output open; that output is cut here`),
    );
    await Promise.all([...readers.map((reader) => reader.cancel()), pumps]);
  }
  const verdict = await filtering.end();
  return code || (verdict === 2 ? OUR_ERROR : verdict);
}
