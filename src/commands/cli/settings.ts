// Options and a policy, resolved in one step.

import { type Code, CODES } from "../../detect/finding.ts";
import { encodingNamed } from "../../input/decoding.ts";
import { NO_POLICY, type Policy } from "../../policy/settings.ts";
import { resolveFailOn } from "../../policy/verdict.ts";
import { exit } from "../../system/process.ts";
import { stdout } from "../../system/stdio.ts";
import type { Options } from "./option_table.ts";

export interface Settings {
  options: Options;
  policy: Policy;
  failOn: Code[];
  isStrict: boolean;
}

export function checkEncoding(label: string | undefined): void {
  try {
    if (label !== undefined) encodingNamed(label);
  } catch {
    throw new Error(`unknown encoding "${label}"; use a WHATWG label, such as latin1, utf-16le or shift_jis`);
  }
}

async function failOnOption({ "fail-on": lists = [] }: Options): Promise<(Code | "none")[]> {
  const choices = [...CODES, "none"] as const;
  const words = lists.flatMap((list) => list.toLowerCase().split(",")).map((word) => word.trim());
  const unknown = words.find((word) => !choices.some((choice) => choice === word));
  if (unknown !== undefined) {
    throw await (await import("./arguments.ts")).notKnown("value of --fail-on", unknown, choices);
  }
  return words as (Code | "none")[];
}

/** `--config` wins over the policy that `findPolicy` would find. Answers `--print-config` itself. */
export async function resolveSettings(
  options: Options,
  defaultFailOn: readonly Code[],
  findPolicy?: () => Promise<Policy>,
): Promise<Settings> {
  checkEncoding(options.encoding);
  const found = options.config !== undefined
    ? await (await import("./policy_file.ts")).policyAt(options.config)
    : await findPolicy?.() ?? NO_POLICY;
  const policy = options.exclude ? (await import("./policy_file.ts")).excluding(found, options.exclude) : found;
  const failOn = resolveFailOn(defaultFailOn, policy.data["fail-on"], await failOnOption(options));
  const isStrict = options.strict ?? policy.data.strict;
  if (options["print-config"]) {
    const isCleared = defaultFailOn.some((code) => !failOn.includes(code));
    const resolved = { ...policy.data, "fail-on": isCleared ? ["none", ...failOn] : failOn, strict: isStrict };
    stdout.write((await import("./policy_file.ts")).printable(resolved));
    exit(0);
  }
  return { options, policy, failOn, isStrict };
}
