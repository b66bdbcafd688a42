import { inertJson } from "../../inert/json.ts";
import { inertLines } from "../../inert/line.ts";
import { formatYaml, parseYaml } from "../../input/document/yaml.ts";
import { policyFrom, withIgnored } from "../../policy/policy.ts";
import { LARGEST_POLICY, type Policy } from "../../policy/settings.ts";
import { about, readText } from "./documents.ts";

export function policyIn(text: string, source: string): Policy {
  return about(source, () => policyFrom(parseYaml(text), source));
}

export async function policyAt(path: string): Promise<Policy> {
  return policyIn(await readText(path, LARGEST_POLICY), path);
}

export function excluding(policy: Policy, globs: readonly string[]): Policy {
  return about("--exclude", () => withIgnored(policy, globs));
}

/** YAML, unless making that inert would change a value. Then JSON, which has escapes and is valid YAML too. */
export function printable(data: object): string {
  const yaml = formatYaml(data);
  return inertLines(yaml) === yaml ? yaml : `${inertJson(data)}\n`;
}
