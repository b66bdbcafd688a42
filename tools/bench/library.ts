// The library's functions, warm, in one process.

import * as inert from "../../mod.ts";
import { HIDDEN_CLASS } from "../../src/unicode/hidden.ts";
import { INPUTS, race, rate, row, table } from "./measure.ts";

function tailOf(file: string, length: number): string {
  return new TextDecoder().decode(Deno.readFileSync(`${INPUTS}/${file}`).subarray(-length));
}

function pieces(text: string, length: number): string[] {
  return Array.from(
    { length: text.length / length },
    (_, index) => text.slice(index * length, (index + 1) * length).toWellFormed(),
  );
}

export async function library(): Promise<void> {
  const prose = tailOf("prose.txt", 10_000_000);
  const lines = tailOf("source.txt", 4_000_000).split("\n");
  const hidden = new RegExp(HIDDEN_CLASS, "gu");
  table("Call", "Result", "Target");

  const replace = (line: string) =>
    line.replace(hidden, (character) => `<U+${character.codePointAt(0)!.toString(16)}>`);
  const perLine = await race(
    5,
    ...[inert.inertLine, replace, inert.scan].map((call) => () => lines.forEach((line) => call(line))),
  );
  const [ours, theirs, scanning] = perLine.map((time) => `${Math.round(time * 1e6 / lines.length)} ns`);
  row("`inertLine`, a line of code", ours, `one \`replace\`: ${theirs}`);
  row("`scan`, a line of code", scanning, "");

  const stream = () =>
    new Response(new Response(prose).body!.pipeThrough(new inert.InertStream({ onFlag() {} }))).arrayBuffer();
  const wholes = {
    inertText: () => inert.inertText(prose),
    scan: () => inert.scan(prose),
    InertStream: stream,
    dataTag: () => inert.dataTag("a", prose),
  };
  for (const [name, call] of Object.entries(wholes)) {
    row(`\`${name}\`, 10 MB of prose`, rate(prose.length, (await race(3, call))[0]), "");
  }

  for (const [size, total, target] of [[500, 1e6, 0.15], [10_000, 2e6, 0.06], [10_000_000, 1e7, 0.06]]) {
    const texts = pieces(prose.padEnd(total).slice(0, total), size);
    const [time] = await race(3, () => texts.forEach((text) => inert.compileEvidence(text)));
    row(`\`compileEvidence\`, ${size / 1000} KB`, `${(time * 1000 / total).toFixed(3)} ms/KB`, `${target} ms/KB`);
  }

  const prompts = pieces(prose.replace(/[<>]/g, " "), 10_000).map((text, index) => ({
    name: `p${index}`,
    template: `<role>Pick {N}. ${text}</role>`,
  }));
  row(
    `\`checkPrompts\`, ${prompts.length} of 10 KB`,
    `${Math.round((await race(1, () => inert.checkPrompts({ constants: { N: 2 }, prompts })))[0])} ms`,
    "about 1 s",
  );
}
