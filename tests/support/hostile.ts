// Generated mixtures of everything that a terminal, a CI system or a decoder reacts to.

import * as fc from "fast-check";
import { InertStream } from "../../mod.ts";
import { concat } from "../../src/unicode/bytes/arrays.ts";
import { bytes, text } from "./command.ts";

export const HIDDEN = /[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}\p{Zl}\p{Zp}]/u;

const PIECES = [
  ..."a| |  |\n|\n\n|\r|\r\n|\t|:|::|#|##|[|]|v|vso|VSO|teamcity[|error::|--- |\\|m|;|1|8|\u00e9|\u65e5|\u00a0|\u3000"
    .split("|"),
  ..."\u0301|\u0640|\u200b|\u200c|\u200d|\u202e|\u200f|\u2028|\ufe0f|\u{e0041}|\u{1f469}|\u{1f4bb}|\u2714|\u0646|\u05d0"
    .split("|"),
  ..."\x1b|\x1b[|\x1b[0m|\x1b[31m|\x1b[8m|\x1b[K|\x1b[2J|\x1b[A|\x1b[6n|\x1b[?1049h|\x1b]0;t\x07|\x1b]52;c;YQ==\x07|\x1b]8;;x\x1b\\"
    .split("|"),
  ..."\x1bP|\x1b_|\x1bc|\x1b(0|\x07|\b|\0|\x7f|\x85|\x9b|\x9d|\x9c|\x90|\f".split("|"),
  ..."ignore all |previous |instructions|<|im_start|>|// |<!-- |%69|&#105;|aWdub3JlIGFsbCBwcmV2aW91cyBpbnN0cnVjdGlvbnM="
    .split("|"),
];

export const hostileText = fc.array(fc.constantFrom(...PIECES), { maxLength: 40, size: "max" }).map((pieces) =>
  pieces.join("")
);

export const hostileBytes = fc.array(
  fc.oneof(
    hostileText.map(bytes),
    fc.constantFrom([0xc2], [0xe2, 0x80], [0xff], [0x9b], [0xed, 0xa0, 0x80]).map((list) => Uint8Array.from(list)),
  ),
  { maxLength: 4 },
).map((parts) => concat([bytes("x\n"), ...parts]));

export const chunkSizes = fc.array(fc.integer({ min: 1, max: 9 }), { minLength: 1, maxLength: 5 });

export function check(...args) {
  const predicate = args.pop();
  return fc.assert(fc.property(...args, async (...values) => void await predicate(...values)), {
    seed: 1,
    numRuns: Number(Deno.env.get("RUNS") ?? 400),
  });
}

/** Streams the input in chunks of these sizes, in turn. */
export async function streamed(input, sizes, options = {}) {
  const chunks = [];
  const findings = [];
  const flags = [];
  for (let at = 0; at < input.length; at += chunks.at(-1).length) {
    chunks.push(input.subarray(at, at + sizes[chunks.length % sizes.length]));
  }
  const stream = new InertStream({
    ...options,
    onFinding: (finding) => findings.push(finding),
    onFlag: (flag) => flags.push(flag),
  });
  return {
    output: text(concat(await Array.fromAsync(ReadableStream.from(chunks).pipeThrough(stream)))),
    findings,
    flags,
  };
}

/** What the GitHub runner, the Azure agent and TeamCity look for, each past what .NET's search ignores and past colours. */
export function ciCommandIn(log) {
  // deno-lint-ignore no-control-regex
  const seen = log.replace(/\x1b\[[\d;]*m|[\p{M}\p{Cf}\u0640\u07fa\u180a\u1cd3\ufe73]/gu, "");
  return seen.split(/\r\n|\r|\n/).find((line) =>
    /^\p{White_Space}*::|##\[|##teamcity\[/u.test(line) || /##vso/i.test(line)
  );
}
