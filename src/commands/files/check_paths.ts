// `check PATH…` and `check -`

import type { Allowance } from "../../detect/detector.ts";
import { type ContentOptions, ContentScan } from "../../filter/content_scan.ts";
import { NO_POLICY } from "../../policy/settings.ts";
import { STDIN_NAME } from "../../report/reporter.ts";
import { forEachBlock, kindAt } from "../../system/files.ts";
import { keepOnly } from "../../system/process.ts";
import { forEachChunk, stdin } from "../../system/stdio.ts";
import { NO_BYTES } from "../../unicode/utf8.ts";
import { Checking } from "./checking.ts";
import { GUESS_HIDES_FINDINGS, sayIfWaiting, warning } from "../cli/messages.ts";
import type { Options } from "../cli/option_table.ts";
import { resolveSettings, type Settings } from "../cli/settings.ts";
import { forEachTarget, fromPolicyRoot, policyOnDisk } from "./targets.ts";

function startScan(settings: Settings, checking: Checking, own: Partial<ContentOptions>): ContentScan {
  const { options, isStrict, policy, failOn } = settings;
  return new ContentScan({
    input: options.input ?? (own.file === undefined ? "auto" : "text"),
    isStrict,
    encoding: options.encoding,
    scansMessages: options.messages,
    doubtsGuess: failOn.length > 0,
    allowanceFor: policy.allowanceFor,
    onFinding: checking.onFinding,
    onFlag: checking.onFlag,
    onUnscanned: checking.onUnscanned,
    onWarning: (message) => checking.note(warning(message, own.file)),
    ...own,
  });
}

function count(scan: ContentScan, name: string, { failOn }: Settings, checking: Checking): void {
  if (scan.isBinary) checking.onUnscanned(name, "binary");
  else checking.scanned++;
  const { omittedBlocking } = scan.scanner;
  if (!checking.blocks && omittedBlocking.some((code) => failOn.includes(code))) checking.fail(GUESS_HIDES_FINDINGS);
}

async function checkStdin(settings: Settings, checking: Checking, mayBeEmpty: boolean): Promise<void> {
  sayIfWaiting();
  const scan = startScan(settings, checking, {});
  let isEmpty = true;
  await forEachChunk(stdin, (chunk) => {
    isEmpty = false;
    scan.push(chunk, false);
  });
  if (isEmpty && !mayBeEmpty) {
    throw new Error("standard input is empty; pass - to check it all the same, or . to check this folder");
  }
  scan.push(NO_BYTES, true);
  count(scan, STDIN_NAME, settings, checking);
}

/** With no paths, checks standard input, which must then hold something. */
export async function checkPaths(operands: string[], options: Options): Promise<number> {
  const paths = operands.filter((path) => path !== "-");
  // Only a folder needs git, to know what is ignored.
  const needsGit = paths.some((path) => kindAt(path) === "folder");
  keepOnly("read", ...needsGit ? ["run" as const] : []);
  const settings = await resolveSettings(options, ["hidden-characters"], paths.length > 0 ? policyOnDisk : undefined);
  if (paths.length === 0) keepOnly();
  const checking = await Checking.start(settings, paths.length > 0 ? fromPolicyRoot : undefined);
  if (paths.length === 0 || paths.length < operands.length) {
    const policy = options.config === undefined ? NO_POLICY : settings.policy;
    await checkStdin({ ...settings, policy }, checking, operands.length > 0);
  }

  const begin = (file: string, allowance: Allowance) =>
    startScan(settings, checking, {
      file,
      allowanceFor: (name) => name === file ? allowance : settings.policy.allowanceFor(name),
    });
  await forEachTarget(paths, settings.policy, {
    onFile(path, allowance): void {
      const scan = begin(path, allowance);
      forEachBlock(path, (bytes, isLast) => (checking.progress(path), scan.push(bytes, isLast)));
      count(scan, path, settings, checking);
    },
    onOther(path, allowance, kind): void {
      begin(path, allowance).push(NO_BYTES, true);
      checking.onUnscanned(path, kind === "other" ? "it is no regular file" : kind);
    },
    onIgnored: () => checking.ignored++,
    onError: checking.onUnscanned,
  });
  return checking.end(paths.length > 0 ? "quorum-inert fix PATH" : undefined);
}
