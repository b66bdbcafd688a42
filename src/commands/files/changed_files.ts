// The files that `--staged` and `--range` work on, their earlier versions, and their policy.

import type { FileScanOptions } from "../../filter/file_scanner.ts";
import type { FileVersion } from "../../filter/new_findings.ts";
import { type Change, SUBMODULE, type Version } from "../../git/changes.ts";
import { type ChunkVisitor, Objects } from "../../git/objects.ts";
import {
  LARGEST_POLICY,
  MISNAMED_POLICY,
  MISNAMED_POLICY_WARNING,
  NO_POLICY,
  type Policy,
  POLICY_FILE,
} from "../../policy/settings.ts";
import { decodeText, NO_BYTES } from "../../unicode/bytes/utf8.ts";
import { say, warning } from "../cli/messages.ts";
import type { Settings } from "../cli/settings.ts";

/** A larger text file is refused: a commit should not wait for it, and `fix` holds a file in memory. */
export const LARGEST_CHANGED_FILE = 256 * 2 ** 20;

/** Git stores a symlink as its target's path alone, which no policy can be. */
const LINK = /^(?:\.\/)?([^\r\n:#{]*\w)$/;
const LEAVES_REPOSITORY = /^\.{0,2}\//;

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
    const file = await this.#readPolicy(POLICY_FILE);
    if (file === undefined) {
      if (await this.#read(MISNAMED_POLICY)) say(warning(MISNAMED_POLICY_WARNING));
      return NO_POLICY;
    }
    const [{ policyIn }, { textOf }] = await Promise.all([
      import("../cli/policy_file.ts"),
      import("../cli/documents.ts"),
    ]);
    this.policyText = textOf(file, POLICY_FILE);
    return policyIn(this.policyText, POLICY_FILE);
  };

  /** A small file of the revision whose policy counts. */
  async #read(path: string): Promise<Uint8Array | undefined> {
    const { policyRevision } = this.change;
    if (policyRevision === undefined) return undefined;
    const file = await this.objects.read(`${policyRevision}:${path}`, LARGEST_POLICY);
    if (file === "too large") throw new Error(`${path} is larger than the limit of ${LARGEST_POLICY >> 20} MiB`);
    return file === "missing" ? undefined : file;
  }

  async #readPolicy(path: string): Promise<Uint8Array | undefined> {
    const { policyRevision, touched } = this.change;
    if (touched.has(path)) {
      say(warning(
        policyRevision === ""
          ? `this commit changes ${path}, and is checked under the new policy`
          : `this range changes ${path}, but is checked under the policy from before it; merge the policy first`,
      ));
    }
    const file = await this.#read(path);
    const target = file && path === POLICY_FILE ? LINK.exec(decodeText(file))?.[1] : undefined;
    if (target === undefined) return file;
    const linked = LEAVES_REPOSITORY.test(target) || target === path ? undefined : await this.#readPolicy(target);
    if (!linked) throw new Error(`${path} is a link to ${target}, which git does not track here; add that, or copy it`);
    return linked;
  }

  async stream({ mode, blob, path }: Version, visit: ChunkVisitor): Promise<void> {
    if (mode === SUBMODULE) visit(NO_BYTES, true, 0);
    else if (!await this.objects.stream(blob, visit)) throw new Error(`git has no object ${blob} for ${path}`);
  }

  /** Each version is judged under its own name, so a move out of an exempt folder makes its findings new. */
  versionOf(version: Version, settings: Settings): FileVersion {
    return { options: scanOptions(version.path, settings), read: (visit) => this.stream(version, visit) };
  }
}
