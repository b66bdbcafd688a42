// One run of `fix`: reads, repairs and writes files on disk and in the index.

import type { Allowance, Code, Finding } from "../../detect/finding.ts";
import { kindOf } from "../../detect/hidden/file_kinds.ts";

import { FileScanner, type FileScanOptions, NOT_READ_AS_UTF32 } from "../../filter/file_scanner.ts";
import { type FileVersion, newSince } from "../../filter/new_findings.ts";
import { editableText } from "../../fix/editable.ts";
import { leaveAll, type Repair, repair, type Subject } from "../../fix/repair.ts";
import { type ChangedFile, SUBMODULE, SYMLINK } from "../../git/changes.ts";
import { checkedOut, stage, storeBlob } from "../../git/staging.ts";
import { BLOCKING_BY_DEFAULT, blocks, type Judged } from "../../policy/verdict.ts";
import { tooLarge } from "../../system/errors.ts";
import { forEachBlock, kindAt, readFile, realPath } from "../../system/files.ts";
import { overwrite, SPARE_ENDING } from "../../system/overwrite.ts";
import { join } from "../../system/paths.ts";
import { areEqual } from "../../unicode/bytes/arrays.ts";
import { NO_BYTES } from "../../unicode/bytes/utf8.ts";
import type { Settings } from "../cli/settings.ts";
import { type ChangedFiles, LARGEST_CHANGED_FILE, scanOptions } from "./changed_files.ts";
import { FixReport } from "./fix_report.ts";
import { fromPolicyRoot, policyRoot } from "./targets.ts";
import { inTime } from "./tokenizer_limit.ts";

function inMemory(bytes: Uint8Array, options: FileScanOptions): FileVersion {
  return { options, read: (visit) => void visit(bytes, true) };
}

/** Each takes about a kilobyte of memory. */
export const MOST_FINDINGS_IN_A_FILE = 500_000;

/** An odd space is repaired even where it only warns. */
function needsRepair(finding: Judged & Pick<Finding, "rule">, codes: readonly Code[]): boolean {
  return blocks(finding, codes) || finding.rule === "odd-space";
}

/** Whether anything in the file blocks. Most files have nothing, and so are never held in memory. */
async function hasBlocking({ options, read }: FileVersion, codes: readonly Code[]): Promise<boolean> {
  let isFound = false;
  const scan = new FileScanner({
    ...options,
    counts: (sighting) => isFound ||= needsRepair(sighting, codes),
    // A UTF-16 file is also read as UTF-8, and what that finds comes only as a flag.
    onFlag: ({ code }) => isFound ||= codes.includes(code),
  });
  await read((chunk, isLast) => scan.push(chunk, isLast) && !isFound);
  if (scan.unscannedReason === NOT_READ_AS_UTF32) throw new Error(NOT_READ_AS_UTF32);
  return isFound;
}

/** What blocks in a file, and is in none of its `earlier` versions. */
function subjectOf(options: FileScanOptions, codes: readonly Code[], earlier: FileVersion[] = []): Subject {
  const file = options.file!;
  const findBlocking = async (bytes: Uint8Array) => {
    const counts = earlier.length > 0 ? await newSince(inMemory(bytes, options), earlier) : undefined;
    const findings: Finding[] = [];
    const onFinding = (finding: Finding) => {
      if (needsRepair(finding, codes)) findings.push(finding);
      if (findings.length > MOST_FINDINGS_IN_A_FILE) {
        throw new Error(`it has more than ${MOST_FINDINGS_IN_A_FILE} findings; split it, or ignore it in the policy`);
      }
    };
    new FileScanner({ ...options, counts, onFinding }).push(bytes, true);
    return findings;
  };
  return { file, kind: kindOf(file, options.allowanceFor?.(file)?.isProse), findBlocking, inTime };
}

function linesOf(bytes: Uint8Array, file: string): string[] {
  return editableText(bytes, file)?.split(/\r?\n/) ?? [];
}

export class Fixing {
  readonly report: FixReport;
  readonly #settings: Settings;

  /** What is repaired, or else reported as left. */
  readonly #codes: Code[];
  readonly #beforeWriting: () => Promise<void>;

  /** `beforeWriting` is the last chance to stop with a file unchanged. */
  constructor(settings: Settings, beforeWriting: () => Promise<void>) {
    this.#settings = settings;
    this.#codes = [...BLOCKING_BY_DEFAULT, ...settings.failOn];
    this.#beforeWriting = beforeWriting;
    this.report = new FixReport(settings);
  }

  #isToBeSaved({ changes }: Repair): boolean {
    return changes.length > 0 && !this.#settings.options["dry-run"];
  }

  async fixFile(path: string, allowance: Allowance): Promise<void> {
    if (path.endsWith(SPARE_ENDING)) {
      throw new Error("it is the spare copy of a run that was killed; compare it, and delete it");
    }
    const options = { ...scanOptions(path, this.#settings), allowanceFor: () => allowance };
    if (!await hasBlocking({ options, read: (visit) => forEachBlock(path, visit) }, this.#codes)) return;
    const original = readFile(path, LARGEST_CHANGED_FILE);
    const result = await repair(original, subjectOf(options, this.#codes));
    await this.#beforeWriting();
    if (this.#isToBeSaved(result)) overwrite(realPath(path), original, result.bytes);
    this.report.add(result, fromPolicyRoot(path));
  }

  /** The index and the work tree are repaired apart, so unstaged work is neither staged nor lost. */
  async fixStaged(file: ChangedFile, files: ChangedFiles): Promise<void> {
    if (file.isUnmerged) throw new Error("it has an unresolved conflict");
    const version = files.versionOf(file, this.#settings);
    if (!await hasBlocking(version, this.#codes)) return;
    const staged = file.mode === SUBMODULE ? NO_BYTES : await files.objects.read(file.blob, LARGEST_CHANGED_FILE);
    if (typeof staged === "string") throw tooLarge(LARGEST_CHANGED_FILE);

    const earlier = file.earlier.map((old) => files.versionOf(old, this.#settings));
    const subject = subjectOf(version.options, this.#codes, earlier);
    const result = file.mode === SYMLINK
      ? leaveAll(staged, await subject.findBlocking(staged), "point the link elsewhere")
      : await repair(staged, subject);
    await this.#beforeWriting();
    if (this.#isToBeSaved(result)) await this.#saveStaged(file, staged, result, subject);
    this.report.add(result, file.path);
  }

  /** The index comes last. If anything fails before, the commit is still blocked and a second run does it all. */
  async #saveStaged(file: ChangedFile, staged: Uint8Array, result: Repair, subject: Subject): Promise<void> {
    const blob = await storeBlob(result.bytes);
    const stagedLines = linesOf(staged, file.path);
    const repairedLines = new Set(result.changes.map(({ finding }) => stagedLines[finding.line! - 1]));
    await this.#fixWorkTree(file, blob, repairedLines, subject);
    stage(policyRoot(), { ...file, blob });
  }

  async #fixWorkTree(file: ChangedFile, blob: string, repairedLines: Set<string>, subject: Subject): Promise<void> {
    const root = policyRoot();
    const path = join(root, file.path);
    if (kindAt(path, false) !== "file") return;
    const working = readFile(path, LARGEST_CHANGED_FILE);
    const repaired = checkedOut(root, file.path, blob);
    if (areEqual(working, repaired)) return;
    if (areEqual(working, checkedOut(root, file.path, file.blob))) return overwrite(path, working, repaired);

    // There is unstaged work, so only the lines that are still as they were staged are repaired.
    const lines = linesOf(working, file.path);
    const findBlocking = async (bytes: Uint8Array) =>
      (await subject.findBlocking(bytes)).filter(({ line }) => line && repairedLines.has(lines[line - 1]));
    const result = await repair(working, { ...subject, findBlocking });
    if (result.changes.length > 0) overwrite(path, working, result.bytes);
    const isLeft = lines.length === 0 || new Set(lines).intersection(repairedLines).size < repairedLines.size;
    if (isLeft) this.report.leftInWorkTree(file.path);
  }
}
