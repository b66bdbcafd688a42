// `check --staged` and `check --range`

import { scanContent } from "../../filter/content_scan.ts";
import { type ChangedFile, SUBMODULE } from "../../git/changes.ts";
import { Tally } from "../../report/tally.ts";
import { keepOnly } from "../../system/process.ts";
import { fromNotation } from "../../unicode/hidden.ts";
import { type ChangedFiles, LARGEST_CHANGED_FILE, onlyNew, scanOptions } from "./changed_files.ts";
import { Checking } from "./checking.ts";
import { warning } from "../cli/messages.ts";
import type { Options } from "../cli/option_table.ts";
import { resolveSettings, type Settings } from "../cli/settings.ts";

async function checkFile(
  file: ChangedFile,
  files: ChangedFiles,
  settings: Settings,
  checking: Checking,
): Promise<void> {
  const { path } = file;
  if (!settings.policy.allowanceFor(path)) return void checking.ignored++;
  if (file.isUnmerged) return checking.onUnscanned(path, "it has an unresolved conflict");
  checking.progress(path);
  const { bytes, isWhole } = await files.read(file);
  const onWarning = (message: string) => checking.note(warning(message, path));
  const { found, isBinary } = scanContent(bytes, { ...scanOptions(path, settings), onWarning });
  if (isBinary || file.mode === SUBMODULE) checking.onUnscanned(path, isBinary ? "binary" : "submodule");
  else if (!isWhole) {
    checking.onUnscanned(
      path,
      `it is larger than ${LARGEST_CHANGED_FILE >> 20} MiB; check it by its path, or ignore it in the policy`,
    );
  } else checking.scanned++;
  if (found.length === 0) return;

  const tally = new Tally();
  for (
    const { finding, excerpt } of onlyNew(found, bytes, path, await files.earlierVersions(file, settings), settings)
  ) {
    checking.onFinding(finding, excerpt);
    tally.add({ rule: finding.rule, codePoints: finding.characters?.map(fromNotation) ?? [] }, finding.line);
  }
  tally.take(path, true).forEach(checking.onFlag);
}

export async function checkChange(files: ChangedFiles, options: Options): Promise<number> {
  // Under the npm launcher, loading the policy's libraries reads files.
  keepOnly("read");
  const settings = await resolveSettings(options, ["hidden-characters"], files.policy);
  keepOnly();
  const checking = await Checking.start(settings);
  for (const file of files.change.files) await checkFile(file, files, settings, checking);
  return checking.end(options.range === undefined ? "quorum-inert fix --staged" : "quorum-inert fix PATH");
}
