// `quorum-inert fix`

import { stagedChange } from "../git/changes.ts";
import { BLOCKING_BY_DEFAULT } from "../policy/verdict.ts";
import { causeOf, isOutputError } from "../system/errors.ts";
import { exit, keepOnly, onSignals } from "../system/process.ts";
import { parseArguments } from "./cli/arguments.ts";
import { ChangedFiles } from "./files/changed_files.ts";
import { Fixing } from "./files/fixing.ts";
import { resolveSettings } from "./cli/settings.ts";
import { forEachTarget, policyOnDisk } from "./files/targets.ts";

/** How long the work may go on before signals get a turn. */
const SIGNAL_CHECK_MS = 50;

export async function main(args: string[]): Promise<number> {
  const { options, operands } = await parseArguments("fix", args);
  const hasPaths = operands.length > 0;
  if (Boolean(options.staged) === hasPaths && !options["print-config"]) {
    throw new Error("give fix either paths or --staged");
  }
  if (operands.includes("-")) throw new Error("fix edits files, and cannot read standard input");
  keepOnly("read", "run", ...options["dry-run"] ? [] : ["write" as const]);
  const files = options.staged ? new ChangedFiles(stagedChange) : undefined;
  const settings = await resolveSettings(options, BLOCKING_BY_DEFAULT, files?.policy ?? policyOnDisk);

  // With a listener, a signal is heard only when the work pauses, so it never cuts a write short.
  let stopStatus = 0;
  onSignals(["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT", "SIGALRM"], (_, status) => stopStatus = status);
  let nextPause = 0;
  const stopIfAsked = async () => {
    if (performance.now() > nextPause) {
      await new Promise((resolve) => setTimeout(resolve));
      nextPause = performance.now() + SIGNAL_CHECK_MS;
    }
    if (stopStatus === 0) return;
    fixing.report.end();
    exit(stopStatus);
  };
  const fixing = new Fixing(settings, stopIfAsked);
  // A limit on the size of files then gives an error, as a full disk does.
  onSignals(["SIGXFSZ"], () => {});
  const jobs: [string, () => Promise<void>][] =
    files?.change.files.map((file) => [file.path, () => fixing.fixStaged(file, files)]) ?? [];
  forEachTarget(operands, settings.policy, {
    followsNamedLinks: true,
    onFile: (path, allowance) => jobs.push([path, () => fixing.fixFile(path, allowance)]),
    onOther: () => {},
    onIgnored: () => {},
    onError: (path, cause) => fixing.report.fail(path, cause),
  });
  for (const [path, job] of jobs) {
    await stopIfAsked();
    try {
      await job();
    } catch (error) {
      if (isOutputError(error)) throw error;
      fixing.report.fail(path, causeOf(error));
    }
  }
  return fixing.report.end();
}
