// `quorum-inert [FILE…]`

import { Decoding } from "../input/decoding.ts";
import { causeOf, isClosedPipe, isOutputError } from "../system/errors.ts";
import { withFile } from "../system/files.ts";
import { exit, keepOnly, onSignals } from "../system/process.ts";
import { forEachChunk, type Source, stdin, stdout } from "../system/stdio.ts";
import { NO_BYTES } from "../unicode/utf8.ts";
import { Filtering, openReport } from "./stream/filtering.ts";
import { sayIfWaiting } from "./cli/messages.ts";
import type { Options } from "./cli/option_table.ts";
import { resolveSettings } from "./cli/settings.ts";

const CLOSED_PIPE_STATUS = 141;

type Push = (chunk: Uint8Array, isLast: boolean) => void;

async function textPush(filtering: Filtering, file: string | undefined): Promise<Push> {
  const filter = await filtering.filter(file, stdout);
  return (chunk, isLast) => filtering.outlet.push(filter, stdout, chunk, isLast);
}

async function jsonPush(filtering: Filtering, file: string | undefined, options: Options): Promise<Push> {
  const { JsonFilter } = await import("../filter/json_filter.ts");
  const decoding = new Decoding(options.encoding), scanner = filtering.scanner(file, true);
  const json = new JsonFilter((output) => filtering.outlet.write(stdout, output), (text) => scanner?.push(text, false));
  let hasFailed = false;
  return (chunk, isLast) => {
    try {
      if (!hasFailed) json.push(decoding.push(chunk, isLast), isLast);
    } catch (error) {
      hasFailed = true;
      throw error;
    } finally {
      if (isLast) scanner?.push(NO_BYTES, true);
    }
  };
}

export async function main(args: string[]): Promise<number> {
  // Most runs have no argument, and need not load the parser.
  const { options, operands } = args.length > 0
    ? await (await import("./cli/arguments.ts")).parseArguments("filter", args)
    : { options: {} as Options, operands: [] };
  if (options.as === "json" && options.readable) {
    throw new Error("--as json keeps every character, so it cannot be --readable");
  }
  const paths = operands.length > 0 ? operands : ["-"];
  const settings = await resolveSettings(options, []);
  const filtering = new Filtering(settings, await openReport(options, paths));
  keepOnly(...paths.every((path) => path === "-") ? [] : ["read" as const]);

  let push: Push | undefined;
  /** Ends the current input where it is, so that its flags are not lost. */
  const cutShort = () => {
    try {
      push?.(NO_BYTES, true);
    } catch {
      // The cause of the early end has been reported, or is a signal.
    }
    push = undefined;
  };
  onSignals(["SIGINT", "SIGTERM"], async (_, status) => {
    cutShort();
    await filtering.end();
    exit(status);
  });

  for (const path of paths) {
    const file = path === "-" ? undefined : (await import("./cli/shown_path.ts")).shownPath(path) || path;
    const read = async (source: Source) => {
      push = await (options.as === "json" ? jsonPush(filtering, file, options) : textPush(filtering, file));
      await forEachChunk(source, (chunk) => (push?.(chunk, false), filtering.scanned()));
      push?.(NO_BYTES, true);
      push = undefined;
    };
    if (path === "-") sayIfWaiting("; --help shows usage");
    try {
      await (path === "-" ? read(stdin) : withFile(path, read));
    } catch (error) {
      const isOutputLost = isOutputError(error);
      if (isOutputLost) filtering.outlet.discard(stdout, isClosedPipe(error));
      cutShort();
      // The rest of the input was not read, so a gate must not call it clean.
      if (isClosedPipe(error)) return await filtering.end() || (settings.failOn.length > 0 ? CLOSED_PIPE_STATUS : 0);
      filtering.fail(isOutputLost ? error : `cannot read ${file ?? "standard input"}: ${causeOf(error)}`, file);
      if (isOutputLost) break;
    }
    await filtering.settle();
  }
  return filtering.end();
}
