// `check --staged` and `check --range`

import { FileScanner } from "../../filter/file_scanner.ts";
import { type ChangedFile, SUBMODULE, SYMLINK } from "../../git/changes.ts";
import { BLOCKING_BY_DEFAULT } from "../../policy/verdict.ts";
import { keepOnly } from "../../system/process.ts";
import { NO_BYTES } from "../../unicode/bytes/utf8.ts";
import type { Options } from "../cli/option_table.ts";
import { resolveSettings, type Settings } from "../cli/settings.ts";
import { type ChangedFiles, LARGEST_CHANGED_FILE, scanOptions } from "./changed_files.ts";
import { Checking } from "./checking.ts";

const TOO_LARGE = `it is larger than ${LARGEST_CHANGED_FILE >> 20} MiB; ` +
  "check it by its path, or ignore it in the policy";
const SHORT_COMMIT_ID = 12;

class ChangeCheck {
  constructor(
    private readonly files: ChangedFiles,
    private readonly settings: Settings,
    private readonly checking: Checking,
  ) {}

  /** Returns false for text that is too large. What looks binary is searched quickly, so it has no limit. */
  async #read(file: ChangedFile, scan: FileScanner): Promise<boolean> {
    let isTooLarge = false;
    await this.files.stream(file, (chunk, isLast, size) => {
      const wantsMore = scan.push(chunk, isLast);
      const { content } = scan.text;
      isTooLarge = wantsMore && size > LARGEST_CHANGED_FILE && content !== undefined && content !== "mixed";
      if (isTooLarge && !isLast) scan.push(NO_BYTES, true);
      return wantsMore && !isTooLarge;
    });
    return !isTooLarge;
  }

  #count(file: ChangedFile, scan: FileScanner, isWhole: boolean): void {
    if (file.mode === SUBMODULE) this.checking.unscanned(file.path, "submodule");
    else if (!isWhole) this.checking.unscanned(file.path, TOO_LARGE);
    else this.checking.count(file.path, scan, file.mode !== SYMLINK);
  }

  async checkFile(file: ChangedFile): Promise<void> {
    const { files, settings, checking } = this;
    if (!settings.policy.allowanceFor(file.path)) return void checking.ignored++;
    if (file.isUnmerged) return checking.unscanned(file.path, "it has an unresolved conflict");
    checking.progress(file.path);
    const options = { ...scanOptions(file.path, settings), isChange: true };
    if (file.earlier.length === 0) {
      const scan = checking.scan(options);
      return this.#count(file, scan, await this.#read(file, scan));
    }

    // Nearly every file has no finding at all, and then its earlier versions need not be read.
    let hasFindings = false;
    const onWarning = (message: string) => checking.warn(message, file.path);
    const survey = new FileScanner({ ...options, onWarning, onFlag: () => hasFindings = true });
    const isWhole = await this.#read(file, survey);
    if (!hasFindings || !isWhole) return this.#count(file, survey, isWhole);

    const { newSince } = await import("../../filter/new_findings.ts");
    const earlier = file.earlier.map((version) => files.versionOf(version, settings));
    const counts = await newSince(files.versionOf(file, settings), earlier);
    const scan = checking.scan({ ...options, counts, onWarning: undefined });
    this.#count(file, scan, await this.#read(file, scan));
  }

  async checkMessage(commit: string): Promise<void> {
    const name = `commit ${commit.slice(0, SHORT_COMMIT_ID)}`;
    const scan = this.checking.scan({ ...scanOptions(name, this.settings), encoding: undefined });
    scan.push(await this.files.objects.messageOf(commit), true);
    this.checking.count(name, scan, false);
  }
}

export async function checkChange(files: ChangedFiles, options: Options): Promise<number> {
  // Under the npm launcher, loading the policy's libraries reads files, and so does the advice on a commit.
  keepOnly("read");
  const settings = await resolveSettings(options, BLOCKING_BY_DEFAULT, files.policy);
  const checking = await Checking.start(settings);
  const check = new ChangeCheck(files, settings, checking);
  for (const commit of files.change.commits) await check.checkMessage(commit);
  for (const file of files.change.files) await check.checkFile(file);
  return checking.end(async (fixable) => (await import("./change_advice.ts")).adviceOnChange(files, options, fixable));
}
