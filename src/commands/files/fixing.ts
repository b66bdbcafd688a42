// One run of `fix`: its edits, its report and its verdict.

import type { Allowance } from "../../detect/detector.ts";
import type { Finding } from "../../detect/finding.ts";
import { linesOf, type Located, scanContent } from "../../filter/content_scan.ts";
import { type Repair, repair } from "../../fix/removal.ts";
import { type ChangedFile, SYMLINK } from "../../git/changes.ts";
import { stage } from "../../git/staging.ts";
import { inertLine } from "../../inert/line.ts";
import { howToAllow, howToFix } from "../../report/advice.ts";
import { nameCharacters, placeOf, plural } from "../../report/text.ts";
import { tooLarge } from "../../system/errors.ts";
import { kindAt, readFile, realPath, replaceFile } from "../../system/files.ts";
import { join } from "../../system/paths.ts";
import { Batch, stdout } from "../../system/stdio.ts";
import { type ChangedFiles, LARGEST_CHANGED_FILE, onlyNew, scanOptions } from "./changed_files.ts";
import { say } from "../cli/messages.ts";
import type { Settings } from "../cli/settings.ts";
import { fromPolicyRoot, policyRoot } from "./targets.ts";

function blocking(found: Located[]): Finding[] {
  return found.map(({ finding }) => finding).filter(({ severity }) => severity === "error");
}

export class Fixing {
  readonly #settings: Settings;
  readonly #output = new Batch(stdout);
  #removed = 0;
  #files = 0;
  #remaining = 0;
  #hasFailed = false;

  constructor(settings: Settings) {
    this.#settings = settings;
  }

  #line(text: string): void {
    this.#output.write(`${inertLine(text)}\n`);
  }

  #print({ removals, remaining, obstacle }: Repair, policyPath: string): void {
    const verb = this.#settings.options["dry-run"] ? "would remove" : "removed";
    for (const { finding, count } of removals) {
      const spelled = finding.decoded === undefined ? "" : `, which spelled ${JSON.stringify(finding.decoded)}`;
      this.#line(
        `${placeOf(finding)}: ${verb} ${nameCharacters(finding.characters!)}${
          count > 1 ? ` (${count} characters)` : ""
        }${spelled}`,
      );
      this.#removed += count;
    }
    for (const finding of remaining) {
      const advice = obstacle && finding.line ? obstacle : `${howToFix(finding)}, ${howToAllow(finding, policyPath)}`;
      this.#line(`${placeOf(finding)}: left ${nameCharacters(finding.characters!)}: ${advice}`);
    }
    this.#remaining += remaining.length;
    if (removals.length > 0) this.#files++;
    this.#output.flush();
  }

  #save(path: string, { removals, bytes }: Repair): void {
    if (removals.length > 0 && !this.#settings.options["dry-run"]) replaceFile(realPath(path), bytes);
  }

  fail(path: string, cause: string): void {
    this.#hasFailed = true;
    say(`Error: cannot fix ${path}: ${cause}`);
  }

  fixFile(path: string, allowance: Allowance): void {
    const options = { ...scanOptions(path, this.#settings), allowanceFor: () => allowance };
    const result = repair(
      readFile(path, LARGEST_CHANGED_FILE),
      path,
      (bytes) => blocking(scanContent(bytes, options).found),
    );
    this.#save(path, result);
    this.#print(result, fromPolicyRoot(path));
  }

  /** The index and the work tree are each repaired from their own content, so unstaged work is neither staged nor lost. */
  async fixStaged(file: ChangedFile, files: ChangedFiles): Promise<void> {
    const settings = this.#settings, { path } = file;
    if (file.isUnmerged) throw new Error("it has an unresolved conflict");
    const { bytes: staged, isWhole } = await files.read(file);
    const { found, isBinary } = scanContent(staged, scanOptions(path, settings));
    if (!isWhole && !isBinary) throw tooLarge(LARGEST_CHANGED_FILE);
    if (blocking(found).length === 0) return;
    const earlier = await files.earlierVersions(file, settings);
    const findNew = (bytes: Uint8Array) => {
      const all = bytes === staged ? found : scanContent(bytes, scanOptions(path, settings)).found;
      return blocking(onlyNew(all, bytes, path, earlier, settings));
    };
    if (file.mode === SYMLINK) {
      return this.#print({
        bytes: staged,
        removals: [],
        remaining: findNew(staged),
        obstacle: "point the link elsewhere",
      }, path);
    }
    const result = repair(staged, path, findNew);
    if (result.removals.length > 0 && !settings.options["dry-run"]) {
      await stage(file, result.bytes);
      const stagedLines = linesOf(staged, path);
      this.#fixWorkTree(
        join(policyRoot(), path),
        new Set(result.removals.map(({ finding }) => stagedLines[finding.line! - 1])),
        findNew,
      );
    }
    this.#print(result, path);
  }

  /** Repairs the lines that are still as they were staged. */
  #fixWorkTree(path: string, stagedLines: Set<string>, findNew: (bytes: Uint8Array) => Finding[]): void {
    if (kindAt(path, false) !== "file") return;
    const working = readFile(path, LARGEST_CHANGED_FILE), lines = linesOf(working, path);
    this.#save(
      path,
      repair(working, path, (bytes) => findNew(bytes).filter(({ line }) => line && stagedLines.has(lines[line - 1]))),
    );
  }

  end(): number {
    const verb = this.#settings.options["dry-run"] ? "Would remove" : "Removed";
    const policy = this.#settings.policy.source ? ` (policy: ${this.#settings.policy.source})` : "";
    this.#line(
      `${verb} ${plural(this.#removed, "character")} from ${plural(this.#files, "file")}; ${
        plural(this.#remaining, "blocking finding")
      } left${policy}.`,
    );
    this.#output.flush();
    return this.#hasFailed ? 2 : Number(this.#remaining > 0);
  }
}
