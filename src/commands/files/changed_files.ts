// The files that `--staged` and `--range` work on, their earlier versions, and their policy.

import type { FileScanOptions } from "../../filter/file_scanner.ts";
import type { FileVersion } from "../../filter/new_findings.ts";
import { type Change, SUBMODULE, type Version } from "../../git/changes.ts";
import { type ChunkVisitor, Objects } from "../../git/objects.ts";
import { LARGEST_POLICY, NO_POLICY, type Policy, POLICY_FILE } from "../../policy/settings.ts";
import { NO_BYTES } from "../../unicode/bytes/utf8.ts";
import { say, warning } from "../cli/messages.ts";
import type { Settings } from "../cli/settings.ts";

/** A larger text file is refused: a commit should not wait for it, and `fix` holds a file in memory. */
export const LARGEST_CHANGED_FILE = 256 * 2 ** 20;

export function scanOptions(file: string, { policy, isStrict, options }: Settings): FileScanOptions {
  return { input: "text", file, isStrict, encoding: options.encoding, allowanceFor: policy.allowanceFor };
}

export class ChangedFiles {
  readonly change: Change;
  readonly objects: Objects;
  /** The text of the policy in force, once `policy` has found one. */
  policyText: string | undefined;

  /** The reader of objects starts first, so that git starts up while the change is listed. */
  constructor(findChange: () => Change) {
    this.objects = new Objects();
    this.change = findChange();
  }

  readonly policy = async (): Promise<Policy> => {
    const { policyRevision, touched } = this.change;
    if (touched.has(POLICY_FILE)) {
      say(warning(
        policyRevision === ""
          ? `this commit changes ${POLICY_FILE}, and is checked under the new policy`
          : `this range changes ${POLICY_FILE}, but is checked under the policy from before it; merge the policy first`,
      ));
    }
    if (policyRevision === undefined) return NO_POLICY;
    const file = await this.objects.read(`${policyRevision}:${POLICY_FILE}`, LARGEST_POLICY);
    if (file === "missing") return NO_POLICY;
    if (file === "too large") throw new Error(`${POLICY_FILE} is larger than the limit of ${LARGEST_POLICY >> 20} MiB`);
    const [{ policyIn }, { textOf }] = await Promise.all([
      import("../cli/policy_file.ts"),
      import("../cli/documents.ts"),
    ]);
    this.policyText = textOf(file, POLICY_FILE);
    return policyIn(this.policyText, POLICY_FILE);
  };

  async stream({ mode, blob, path }: Version, visit: ChunkVisitor): Promise<void> {
    if (mode === SUBMODULE) visit(NO_BYTES, true, 0);
    else if (!await this.objects.stream(blob, visit)) throw new Error(`git has no object ${blob} for ${path}`);
  }

  /** Each version is judged under its own name, so a move out of an exempt folder makes its findings new. */
  versionOf(version: Version, settings: Settings): FileVersion {
    return { options: scanOptions(version.path, settings), read: (visit) => this.stream(version, visit) };
  }
}
