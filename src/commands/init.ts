// `quorum-inert init`

import { FileScanner } from "../filter/file_scanner.ts";
import { NO_POLICY, POLICY_FILE } from "../policy/settings.ts";
import { BLOCKED, BLOCKING_BY_DEFAULT, blocks, CLEAN } from "../policy/verdict.ts";
import { policyText, Proposal } from "../report/proposal.ts";
import { plural } from "../report/wording.ts";
import { createNew, forEachBlock, kindAt } from "../system/files.ts";
import { join } from "../system/paths.ts";
import { keepOnly } from "../system/process.ts";
import { stderr, stdout } from "../system/stdio.ts";
import { encodeText } from "../unicode/bytes/utf8.ts";
import { parseArguments } from "./cli/arguments.ts";
import { say } from "./cli/messages.ts";
import { policyIn } from "./cli/policy_file.ts";
import { shownPath } from "./cli/shown_path.ts";
import { checkTargets } from "./files/check_paths.ts";
import { areAllInStrings } from "./files/in_strings.ts";
import { forEachTarget, fromPolicyRoot, policyRoot } from "./files/targets.ts";

async function survey(root: string): Promise<Proposal> {
  const proposal = new Proposal();
  // The check that follows reports what cannot be read.
  const passOver = () => {};
  forEachTarget([root], NO_POLICY, {
    followsNamedLinks: true,
    onFile(file): void {
      const scan = new FileScanner({
        file,
        input: "text",
        onFinding(finding, excerpt): void {
          if (blocks(finding, BLOCKING_BY_DEFAULT)) proposal.add(finding, fromPolicyRoot(file), excerpt);
        },
      });
      forEachBlock(file, (bytes, isLast) => scan.push(bytes, isLast));
    },
    onOther: passOver,
    onIgnored: passOver,
    onError: passOver,
  });
  for (const [path, findings] of proposal.translatedCode) {
    if (!await areAllInStrings(join(policyRoot(), path), findings)) proposal.distrust(path);
  }
  return proposal;
}

export async function main(args: string[]): Promise<number> {
  const { options, operands } = await parseArguments("init", args);
  if (operands.length > 0) throw new Error("init takes no path; it scans the repository that you are in");
  const isDryRun = options["dry-run"] === true;
  keepOnly("read", "run", ...isDryRun ? [] : ["write" as const]);
  const root = shownPath(policyRoot()) || ".";
  const path = shownPath(join(policyRoot(), POLICY_FILE));
  if (kindAt(path, false)) throw new Error(`${path} exists; edit it, or move it away and run init again`);

  const entries = (await survey(root)).entries();
  const text = policyText(entries);
  const policy = policyIn(text, path);
  // In a dry run, standard output holds the policy alone.
  const output = isDryRun ? stderr : stdout;
  if (isDryRun) stdout.write(text);
  else createNew(path, encodeText(text));
  const written = `${isDryRun ? "Would write" : "Wrote"} ${path} with ${plural(entries.length, "entry", "entries")}`;
  say(`${written}. What is left for you to judge:`, output);

  const settings = { options: {}, policy, failOn: [...BLOCKING_BY_DEFAULT], isStrict: false };
  const status = await checkTargets([root], settings, { output });
  return status === BLOCKED ? CLEAN : status;
}
