// The files that `--staged` and `--range` work on, their policy, and which of their findings are new.

import type { Finding } from "../../detect/finding.ts";
import { type ContentOptions, linesOf, type Located, scanContent } from "../../filter/content_scan.ts";
import { areNew, type ScannedVersion } from "../../filter/new_findings.ts";
import { type Change, type ChangedFile, SUBMODULE, type Version } from "../../git/changes.ts";
import { Objects } from "../../git/objects.ts";
import { LARGEST_POLICY, NO_POLICY, type Policy, POLICY_FILE } from "../../policy/settings.ts";
import { NO_BYTES } from "../../unicode/utf8.ts";
import { say, warning } from "../cli/messages.ts";
import type { Settings } from "../cli/settings.ts";

/** A changed file is compared with its earlier versions in memory. */
export const LARGEST_CHANGED_FILE = 256 * 2 ** 20;

export class ChangedFiles {
  readonly change: Change;
  readonly #objects: Objects;

  /** The reader of objects starts first, so that git starts up while the change is listed. */
  constructor(findChange: () => Change) {
    this.#objects = new Objects();
    this.change = findChange();
  }

  readonly policy = async (): Promise<Policy> => {
    const { policyRevision, touched } = this.change;
    if (policyRevision === "" && touched.has(POLICY_FILE)) {
      say(warning(`this commit changes ${POLICY_FILE}, and is checked under the new policy`));
    }
    const file = policyRevision === undefined
      ? undefined
      : await this.#objects.read(`${policyRevision}:${POLICY_FILE}`, LARGEST_POLICY);
    if (!file) return NO_POLICY;
    if (!file.isWhole) throw new Error(`${POLICY_FILE} is larger than the limit of ${LARGEST_POLICY >> 20} MiB`);
    const [{ policyIn }, { textOf }] = await Promise.all([
      import("../cli/policy_file.ts"),
      import("../cli/documents.ts"),
    ]);
    return policyIn(textOf(file.bytes, POLICY_FILE), POLICY_FILE);
  };

  async read({ mode, blob, path }: Version): Promise<{ bytes: Uint8Array; isWhole: boolean }> {
    const object = mode === SUBMODULE
      ? { bytes: NO_BYTES, isWhole: true }
      : await this.#objects.read(blob, LARGEST_CHANGED_FILE);
    if (!object) throw new Error(`git has no object ${blob} for ${path}`);
    return object;
  }

  /** Each earlier version is judged under its own name, so a move out of an exempt folder makes its findings new. */
  async earlierVersions(file: ChangedFile, settings: Settings): Promise<ScannedVersion[]> {
    const versions: ScannedVersion[] = [];
    for (const version of file.earlier) {
      const { bytes } = await this.read(version);
      const { found } = scanContent(bytes, scanOptions(version.path, settings));
      versions.push(scanned(found, bytes, version.path, settings));
    }
    return versions;
  }
}

export function scanOptions(file: string, { policy, isStrict, options }: Settings): ContentOptions {
  return { input: "text", file, isStrict, encoding: options.encoding, allowanceFor: policy.allowanceFor };
}

function scanned(found: Located[], bytes: Uint8Array, file: string, { options }: Settings): ScannedVersion {
  const findings: Finding[] = found.map(({ finding }) => finding);
  return {
    findings,
    lines: findings.some(({ line }) => line !== undefined) ? linesOf(bytes, file, options.encoding) : [],
  };
}

export function onlyNew(
  found: Located[],
  bytes: Uint8Array,
  file: string,
  earlier: ScannedVersion[],
  settings: Settings,
): Located[] {
  if (earlier.length === 0) return found;
  const isNew = areNew(scanned(found, bytes, file, settings), earlier);
  return found.filter((_, index) => isNew[index]);
}
