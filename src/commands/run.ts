// `quorum-inert run -- CMD…`

import { FAILED } from "../policy/verdict.ts";
import { CannotStart, type Child, start } from "../system/child.ts";
import { environment, keepOnly } from "../system/process.ts";
import { relaySignals } from "../system/signal_relay.ts";
import { stderr, stdout } from "../system/stdio.ts";
import { parseArguments } from "./cli/arguments.ts";
import { say, warning } from "./cli/messages.ts";
import { resolveSettings } from "./cli/settings.ts";
import { Filtering, isReadableMode, openReport } from "./stream/filtering.ts";
import { Pump } from "./stream/pump.ts";

const OUR_ERROR = 125;
/** How long pipes may stay open after the command has ended. */
const GRACE_MS = 1500;
/** If our own reader was slow meanwhile, the pipes still hold output: so the grace comes in steps, which blocking delays. */
const GRACE_STEPS = 30;

export function errorStatus(error: unknown): number {
  return error instanceof CannotStart ? error.status : OUR_ERROR;
}

/** What makes common tools write colours into a pipe. */
const ASKS_FOR_COLOUR = {
  FORCE_COLOR: "1",
  CLICOLOR_FORCE: "1",
  CARGO_TERM_COLOR: "always",
  PY_COLORS: "1",
  npm_config_color: "always",
};

/** A variable that is set already stays, but `--color always` says more than `NO_COLOR` does. */
function colourVariables(): Record<string, string> {
  const unset = Object.entries(ASKS_FOR_COLOUR).filter(([name]) => environment(name) === undefined);
  return { ...Object.fromEntries(unset), ...(environment("NO_COLOR") && { NO_COLOR: "" }) };
}

/** The files that a command's words may name, also as in `--output=FILE`. */
function namedIn(words: string[]): string[] {
  return words.flatMap((word) => [word, word.slice(word.indexOf("=") + 1)]);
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
  const mode = { isReadable: isReadableMode(options, true), masksSecrets: true };
  const filtering = new Filtering(
    settings,
    mode,
    await openReport(options, ["-", ...namedIn([program, ...programArgs])]),
  );

  let running: Child | undefined;
  relaySignals(() => running);
  const variables = mode.isReadable && options.color === "always" ? colourVariables() : {};
  const child = running = start(program, programArgs, "inherit", variables);
  keepOnly();
  const output = new Pump(child.stdout, filtering, stdout), errors = new Pump(child.stderr, filtering, stderr);
  const pumps = Promise.all([output.run(errors), errors.run(output)]);
  const { code } = await child.status;
  running = undefined;

  if (!await Promise.race([pumps, grace()])) {
    filtering.outlet.note(
      warning(`${program} has ended, but a process that it started keeps its output open; that output is cut here`),
    );
    await Promise.all([output.cancel(), errors.cancel(), pumps]);
  }
  const status = filtering.end();
  return code || (status === FAILED ? OUR_ERROR : status);
}
