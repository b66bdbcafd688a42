// `quorum-inert run -- CMD…`

import { environment } from "../system/process.ts";
import { stderr, stdout } from "../system/stdio.ts";
import { parseArguments } from "./cli/arguments.ts";
import { resolveSettings } from "./cli/settings.ts";
import { Filtering, isReadableMode, openReport } from "./stream/filtering.ts";
import { Pump } from "./stream/pump.ts";
import { supervise } from "./stream/supervision.ts";

export { errorStatus } from "./stream/supervision.ts";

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

export async function main(args: string[]): Promise<number> {
  const { options, operands } = await parseArguments("run", args);
  const settings = await resolveSettings(options, []);
  if (operands.length === 0) throw new Error("run needs a command: quorum-inert run -- CMD [ARG...]");
  const mode = { isReadable: isReadableMode(options, true), masksSecrets: true };
  const filtering = new Filtering(settings, mode, await openReport(options, ["-", ...namedIn(operands)]));
  const variables = mode.isReadable && options.color === "always" ? colourVariables() : {};

  return supervise(operands, variables, filtering, (child) => {
    const output = new Pump(child.stdout, filtering, stdout);
    const errors = new Pump(child.stderr, filtering, stderr);
    return {
      done: Promise.all([output.run(errors), errors.run(output)]),
      cancel: () => Promise.all([output.cancel(), errors.cancel()]),
    };
  });
}
