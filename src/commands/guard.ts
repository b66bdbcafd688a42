// `quorum-inert guard`

import { claimAgreement, claimsInReply, claimsPrompt, withClaims } from "../guard/claims.ts";
import { compileEvidence, LARGEST_EVIDENCE } from "../guard/compile.ts";
import { render } from "../guard/render.ts";
import { OTHER_PACK, verifyEvidence } from "../guard/verify.ts";
import { inertJson } from "../inert/json.ts";
import { inertLine } from "../inert/line.ts";
import { keepOnly } from "../system/process.ts";
import { stdout } from "../system/stdio.ts";
import { parseArguments } from "./cli/arguments.ts";
import { about, nameOfInput, readText } from "./cli/documents.ts";
import { say, warning } from "./cli/messages.ts";
import { printForModel } from "./cli/model_text.ts";
import type { Options } from "./cli/option_table.ts";
import { checkEncoding } from "./cli/settings.ts";

const LARGEST_RECORD = 500 * 2 ** 20;
const OTHER_PACK_STATUS = 3;

function requireOneStdin(paths: string[]): void {
  if (paths.filter((path) => path === "-").length > 1) throw new Error("only one of the inputs can be standard input");
}

async function verify(paths: string[], options: Options): Promise<number> {
  if (paths.length !== 2) throw new Error("usage: quorum-inert guard verify RECORD FILE");
  const idle = (["compact", "claims", "claims-prompt"] as const).find((name) => options[name]);
  if (idle) throw new Error(`--${idle} cannot apply to guard verify`);
  requireOneStdin(paths);
  const json = await readText(paths[0], LARGEST_RECORD);
  const record = about(`${nameOfInput(paths[0])} is not JSON`, () => JSON.parse(json));
  const verification = verifyEvidence(record, await readText(paths[1], LARGEST_EVIDENCE, options));
  const { ok, problems } = verification;
  const isOtherPack = problems[0] === OTHER_PACK;
  const lines = ok
    ? ["ok: the record describes the text"]
    : problems.map((problem) => `${isOtherPack ? "unchecked" : "failed"}: ${problem}`);
  stdout.write(`${options.json ? inertJson(verification) : lines.map((line) => inertLine(line)).join("\n")}\n`);
  if (ok) return 0;
  return isOtherPack ? OTHER_PACK_STATUS : 1;
}

export async function main(args: string[]): Promise<number> {
  const { options, operands } = await parseArguments("guard", args);
  const { claims: replies = [] } = options;
  keepOnly(...[...operands, ...replies].some((path) => path !== "-") ? ["read" as const] : []);
  checkEncoding(options.encoding);
  if (operands[0] === "verify" && !args.includes("--")) return verify(operands.slice(1), options);

  // `--claims A B FILE` is short for `--claims A --claims B FILE`.
  if (replies.length === 1 && operands.length === 2) replies.push(operands.shift()!);
  const [path = "-", ...extra] = operands;
  if (extra.length > 0 || replies.length > 2) throw new Error("guard takes one file, and at most two replies");
  requireOneStdin([path, ...replies]);
  if (options["claims-prompt"] && (options.json || replies.length > 0)) {
    throw new Error("--claims-prompt cannot be combined with --json or --claims");
  }
  if (options.compact && (options.json || options["claims-prompt"] || replies.length > 1)) {
    throw new Error("--compact applies only to the rendering, which these options do not print");
  }
  const text = await readText(path, LARGEST_EVIDENCE, options);
  if (options["claims-prompt"]) {
    printForModel(claimsPrompt(text), true);
    return 0;
  }

  const compiled = compileEvidence(text);
  const records = [];
  for (const replyPath of replies) {
    const reply = await readText(replyPath, LARGEST_EVIDENCE);
    const name = nameOfInput(replyPath);
    const record = about(name, () => withClaims(compiled, text, claimsInReply(reply)));
    if (record.droppedClaims) {
      const needs = 'each needs a "claim", and a "quote" that is in the text';
      say(warning(`${record.droppedClaims} claim(s) dropped; ${needs}`, name));
    }
    records.push(record);
  }
  const [record = compiled, second] = records;
  if (second) {
    const agreement = claimAgreement(record, second);
    stdout.write(`${options.json ? inertJson({ agreement, records }) : `agreement: ${agreement.toFixed(2)}`}\n`);
  } else if (options.json) stdout.write(`${inertJson(record)}\n`);
  else printForModel(render(record, text, true, options.compact), true);
  return 0;
}
