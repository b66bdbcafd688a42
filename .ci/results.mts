// Prints the library's results for each line of standard input, so that two runtimes can be compared.

import { compileEvidence, type Finding, inertText, scan } from "@quorum/inert";

// The npm package brings no types for Node's globals.
const { stdin } =
  (globalThis as unknown as { process: { stdin: { setEncoding(name: string): AsyncIterable<string> } } }).process;
let input = "";
for await (const chunk of stdin.setEncoding("utf8")) input += chunk;

for (const line of input.split("\n")) {
  const text = `${line.replaceAll("e", "\u0435")} \u05d0\u200f1 &lt;\u{1f469}\u200d\u{1f4bb}\u200b`;
  const findings: Finding[] = scan(text);
  console.log(JSON.stringify([findings, inertText(text, { readable: true }), compileEvidence(text).sha256]));
}
