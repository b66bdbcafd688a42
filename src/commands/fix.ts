// `quorum-inert fix`

import { stagedChange } from "../git/changes.ts";
import { causeOf, isOutputError } from "../system/errors.ts";
import { exit, keepOnly, onSignals } from "../system/process.ts";
import { parseArguments } from "./cli/arguments.ts";
import { ChangedFiles } from "./files/changed_files.ts";
import { Fixing } from "./files/fixing.ts";
import { resolveSettings } from "./cli/settings.ts";
import { forEachTarget, policyOnDisk } from "./files/targets.ts";

export async function main(args: string[]): Promise<number> {
  const { options, operands } = await parseArguments("fix", args);
  if (Boolean(options.staged) === operands.length > 0 && !options["print-config"]) {
    throw new Error("give fix either paths or --staged");
  }
  if (operands.includes("-")) throw new Error("fix edits files, and cannot read standard input");
  keepOnly("read", "run", ...options["dry-run"] ? [] : ["write" as const]);
  const files = options.staged ? new ChangedFiles(stagedChange) : undefined;
  const settings = await resolveSettings(options, ["hidden-characters"], files?.policy ?? policyOnDisk);
  const fixing = new Fixing(settings);

  // With a listener, a signal is heard only between files.
  let stopStatus = 0;
  onSignals(["SIGINT", "SIGTERM", "SIGHUP"], (_, status) => stopStatus = status);
  const jobs: [string, () => void | Promise<void>][] =
    files?.change.files.map((file) => [file.path, () => fixing.fixStaged(file, files)]) ?? [];
  await forEachTarget(operands, settings.policy, {
    onFile: (path, allowance) => jobs.push([path, () => fixing.fixFile(path, allowance)]),
    onOther: () => {},
    onIgnored: () => {},
    onError: (path, cause) => fixing.fail(path, cause),
  });
  let nextPause = 0;
  for (const [path, job] of jobs) {
    if (performance.now() > nextPause) {
      await new Promise((resolve) => setTimeout(resolve)), nextPause = performance.now() + 50;
    }
    if (stopStatus) exit(stopStatus);
    try {
      await job();
    } catch (error) {
      if (isOutputError(error)) throw error;
      fixing.fail(path, causeOf(error));
    }
  }
  return fixing.end();
}
