// `check PATH…` and `check -`

import type { Allowance } from "../../detect/finding.ts";
import type { FileScanner } from "../../filter/file_scanner.ts";
import { BLOCKING_BY_DEFAULT } from "../../policy/verdict.ts";
import { STDIN_NAME } from "../../report/reporter.ts";
import { forEachBlock, kindAt, linkTarget } from "../../system/files.ts";
import { keepOnly } from "../../system/process.ts";
import { forEachChunk, stdin, type Writer } from "../../system/stdio.ts";
import { encodeText, NO_BYTES } from "../../unicode/bytes/utf8.ts";
import { sayIfWaiting } from "../cli/messages.ts";
import type { Options } from "../cli/option_table.ts";
import { resolveSettings, type Settings } from "../cli/settings.ts";
import { Checking } from "./checking.ts";
import { fixAdvice } from "./fix_command.ts";
import { forEachTarget, fromPolicyRoot, policyOnDisk } from "./targets.ts";

const MANY_FILES = 5;
const INIT_ADVICE =
  '"quorum-inert init" writes a policy that allows colour snapshots, translations and vendored bundles.';

function startScan(settings: Settings, checking: Checking, file?: string, allowance?: Allowance): FileScanner {
  const { options, isStrict, policy } = settings;
  return checking.scan({
    file,
    input: options.input ?? (file === undefined ? "auto" : "text"),
    isStrict,
    encoding: options.encoding,
    scansMessages: options.messages,
    allowanceFor: (name) => allowance && name === file ? allowance : policy.allowanceFor(name),
  });
}

async function checkStdin(settings: Settings, checking: Checking, mayBeEmpty: boolean): Promise<void> {
  sayIfWaiting();
  const scan = startScan(settings, checking);
  let isEmpty = true;
  await forEachChunk(stdin, (chunk) => {
    isEmpty = false;
    scan.push(chunk, false);
  });
  if (isEmpty && !mayBeEmpty) {
    throw new Error("standard input is empty; pass - to check it all the same, or . to check this folder");
  }
  scan.push(NO_BYTES, true);
  checking.count(STDIN_NAME, scan, false);
}

/** With no paths, checks standard input, which must then hold something. */
export async function checkPaths(operands: string[], options: Options, followsNamedLinks = true): Promise<number> {
  const paths = operands.filter((path) => path !== "-");
  const readsStdin = paths.length === 0 || paths.length < operands.length;
  const readsDiffs = (options.input ?? (readsStdin ? "auto" : "text")) !== "text";
  if (options.messages && !readsDiffs) throw new Error("--messages needs a diff or --range; pass --input diff");
  // Only a folder needs git, to know what is ignored.
  const needsGit = paths.some((path) => kindAt(path) === "folder");
  keepOnly("read", ...needsGit ? ["run" as const] : []);
  const settings = await resolveSettings(options, BLOCKING_BY_DEFAULT, paths.length > 0 ? policyOnDisk : undefined);
  if (paths.length === 0) keepOnly();
  // Standard input is no file of this repository, so only the options govern it.
  const first = async (checking: Checking) =>
    checkStdin(
      paths.length === 0 ? settings : await resolveSettings(options, BLOCKING_BY_DEFAULT),
      checking,
      operands.length > 0,
    );
  return checkTargets(paths, settings, { followsNamedLinks, readsDiffs, first: readsStdin ? first : undefined });
}

interface Manner {
  followsNamedLinks?: boolean;
  readsDiffs?: boolean;
  output?: Writer;
  /** Checks standard input before the files. */
  first?: ((checking: Checking) => Promise<void>) | undefined;
}

export async function checkTargets(paths: string[], settings: Settings, manner: Manner): Promise<number> {
  const { followsNamedLinks = true, readsDiffs = false, output, first } = manner;
  const { options } = settings;
  // The names in a diff are already those of its repository.
  const checking = await Checking.start(settings, readsDiffs ? undefined : fromPolicyRoot, output);
  await first?.(checking);
  forEachTarget(paths, settings.policy, {
    followsNamedLinks,
    onFile(path, allowance): void {
      const scan = startScan(settings, checking, path, allowance);
      forEachBlock(path, (bytes, isLast) => {
        checking.progress(path);
        return scan.push(bytes, isLast);
      });
      checking.count(path, scan, (options.input ?? "text") === "text");
    },
    onOther(path, allowance, kind): void {
      // Git stores a symlink as a file that holds its target.
      const content = kind === "symlink" ? encodeText(linkTarget(path)) : NO_BYTES;
      startScan(settings, checking, path, allowance).push(content, true);
      checking.unscanned(path, kind === "other" ? "it is no regular file" : kind);
    },
    onIgnored: () => checking.ignored++,
    onError: (path, cause) => checking.unscanned(path, cause),
  });
  return checking.end((fixable) => {
    const isMany = checking.blockedFiles >= MANY_FILES;
    const share = isMany
      ? ` It can repair something in ${fixable.length} of the ${checking.blockedFiles} files that block.`
      : "";
    return [
      ...isMany && settings.policy.source === undefined && paths.length > 0 ? [INIT_ADVICE] : [],
      ...fixable.length > 0 ? [fixAdvice(options, fixable, paths) + share] : [],
    ];
  });
}
