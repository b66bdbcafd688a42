// `quorum-inert [FILE…]`

import { Pacer, type Pause } from "../filter/pacer.ts";
import type { Stage } from "../inert/stage.ts";
import { Decoding } from "../input/decoding.ts";
import { causeOf, isClosedPipe, isNotFound, isOutputError } from "../system/errors.ts";
import { isOutputFile, withFile } from "../system/files.ts";
import { environment, exit, keepOnly, onSignals } from "../system/process.ts";
import { forEachChunk, type Source, stdin, stdout } from "../system/stdio.ts";
import { ParallelQueue } from "../system/workers/parallel_queue.ts";
import { NO_BYTES } from "../unicode/bytes/utf8.ts";
import { sayIfWaiting } from "./cli/messages.ts";
import type { Options } from "./cli/option_table.ts";
import { resolveSettings } from "./cli/settings.ts";
import { Filtering, isReadableMode, type Mode, openReport } from "./stream/filtering.ts";

const CLOSED_PIPE_STATUS = 141;

/** Takes one input. */
interface Intake {
  push(chunk: Uint8Array, isLast: boolean): void;
  pause?(pause: Pause): void;
}

function modeOf(options: Options): Mode {
  if (options.as === "json" && options.readable) {
    throw new Error("--as json keeps every character, so it cannot be --readable");
  }
  if (options.as === "json" && options.ci) throw new Error("--as json keeps every value, so --ci cannot apply");
  if (options.as === "comment" && options.exact) {
    throw new Error("--as comment keeps tabs and emoji, so it cannot be --exact");
  }
  if (options["allow-host"] && options.as !== "comment") throw new Error("--allow-host needs --as comment");
  return {
    isReadable: isReadableMode(options, options.as === undefined ? stdout.isTerminal : options.as === "comment"),
    masksSecrets: Boolean(environment("GITHUB_ACTIONS") || environment("TF_BUILD")),
  };
}

async function formatStage(options: Options): Promise<Stage | undefined> {
  if (options.as === undefined) return undefined;
  if (options.as === "markdown") return (await import("../inert/markdown.ts")).markdownStage();
  return new (await import("../inert/comment/comment.ts")).CommentWriter(options["allow-host"] ?? [], options.ci);
}

async function textIntake(filtering: Filtering, file: string | undefined, options: Options): Promise<Intake> {
  const channel = filtering.channel(file, stdout, await formatStage(options));
  return {
    push: (chunk, isLast) => filtering.outlet.push(channel, chunk, isLast),
    pause: (pause) => filtering.outlet.pause(channel, pause),
  };
}

async function jsonIntake(filtering: Filtering, file: string | undefined, options: Options): Promise<Intake> {
  const { JsonFilter } = await import("../filter/json_filter.ts");
  const { JsonWriter } = await import("../filter/json_writer.ts");
  const decoding = new Decoding(options.encoding);
  const scanner = filtering.scanner(file, true);
  const writer = new JsonWriter((output) => filtering.outlet.write(stdout, output), filtering.secrets);
  const json = new JsonFilter(writer, (text) => scanner?.push(text, false));
  let hasFailed = false;
  return {
    push(chunk, isLast): void {
      try {
        if (!hasFailed) json.push(decoding.push(chunk, isLast), isLast);
      } catch (error) {
        hasFailed = true;
        throw error;
      } finally {
        if (isLast) scanner?.push(NO_BYTES, true);
      }
    },
  };
}

/** Ends an input where it is, so that its flags are not lost. */
function cutShort(intake: Intake | undefined): void {
  try {
    intake?.push(NO_BYTES, true);
  } catch {
    // The cause of the early end has been reported, or is a signal.
  }
}

/** A first argument that names no file may be a misspelt command. */
async function commandLike(word: string): Promise<string> {
  if (word === "help") return '; did you mean "--help"?';
  const { COMMANDS } = await import("./cli/option_table.ts");
  const hint = (await import("../input/document/suggest.ts")).suggestion(
    word,
    COMMANDS.filter((name) => name !== "filter"),
  );
  return /^[a-z]{4,}$/.test(word) && hint.endsWith("?") ? hint : "";
}

function once(action: () => void): () => void {
  let isDone = false;
  return () => {
    if (!isDone) action();
    isDone = true;
  };
}

/** `onNoBulk` hears that the input is slow. An error during a pause ends the reading, even if no more comes. */
function readInto(intake: Intake, source: Source, onNoBulk: () => void): Promise<void> {
  return new Promise((resolve, reject) => {
    const pacer = new Pacer((pause) => {
      if (pause === "idle") onNoBulk();
      try {
        intake.pause?.(pause);
      } catch (error) {
        reject(error);
      }
    }, true);
    forEachChunk(source, (chunk) => {
      intake.push(chunk, false);
      pacer.saw(chunk.length);
    }).finally(() => pacer.stop()).then(resolve, reject);
  });
}

export async function main(args: string[]): Promise<number> {
  // Most runs have no argument, and need not load the parser.
  const { options, operands } = args.length > 0
    ? await (await import("./cli/arguments.ts")).parseArguments("filter", args)
    : { options: {} as Options, operands: [] };
  const mode = modeOf(options);
  const paths = operands.length > 0 ? operands : ["-"];
  if (options.as === "comment" && paths.length > 1) {
    throw new Error("--as comment takes one input; join the files with cat");
  }
  const settings = await resolveSettings(options, []);
  const report = await openReport(options, paths);
  // Starting a worker needs permission to read, so that goes last: when the workers run, or will not be needed.
  keepOnly("read");
  const settleOnThreads = once(() => paths.every((path) => path === "-") && keepOnly());
  const filtering = new Filtering(
    settings,
    { ...mode, queue: new ParallelQueue({ onStarted: settleOnThreads }) },
    report,
  );

  let current: Intake | undefined;
  onSignals(["SIGINT", "SIGTERM"], (_, status) => {
    cutShort(current);
    filtering.end();
    exit(status);
  });

  for (const path of paths) {
    const file = path === "-" ? undefined : (await import("./cli/shown_path.ts")).shownPath(path) || path;
    const intake = await (options.as === "json" ? jsonIntake : textIntake)(filtering, file, options);
    const read = async (source: Source) => {
      if (isOutputFile(path)) throw new Error("it is also the output file");
      current = intake;
      await readInto(intake, source, settleOnThreads);
      settleOnThreads();
      intake.push(NO_BYTES, true);
    };
    if (path === "-") sayIfWaiting("; --help shows usage");
    try {
      await (path === "-" ? read(stdin) : withFile(path, read));
    } catch (error) {
      const isOutputLost = isOutputError(error);
      if (isOutputLost) filtering.outlet.discard(stdout, isClosedPipe(error));
      cutShort(current);
      // The rest of the input was not read, so a gate must not call it clean.
      if (isClosedPipe(error)) return filtering.end() || (settings.failOn.length > 0 ? CLOSED_PIPE_STATUS : 0);
      const hint = path === args[0] && isNotFound(error) ? await commandLike(path) : "";
      filtering.fail(isOutputLost ? error : `cannot read ${file ?? "standard input"}: ${causeOf(error)}${hint}`, file);
      if (isOutputLost) break;
    }
    current = undefined;
  }
  return filtering.end();
}
