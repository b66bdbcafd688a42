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

function through<Chunk>(stream: TransformStream<Chunk, unknown>, chunk: Chunk): Promise<void> {
  return ReadableStream.from([chunk]).pipeThrough(stream).pipeTo(new WritableStream());
}

/** Each gets a text, prepares what it needs, and returns the call to time. */
const CALLS: Record<string, (text: string) => () => unknown> = {
  inertText: (text) => () => inert.inertText(text),
  inertJson: (text) => () => inert.inertJson({ text }),
  inertMarkdown: (text) => () => inert.inertMarkdown(text),
  inertComment: (text) => () => inert.inertComment(text),
  InertStream(text) {
    const bytes = new TextEncoder().encode(text);
    return () => through(new inert.InertStream({ onFlag() {} }), bytes);
  },
  InertTextStream: (text) => () => through(new inert.InertTextStream({ readable: true }), text),
  stripHidden: (text) => () => inert.stripHidden(text),
  showHidden: (text) => () => inert.showHidden({ text }),
  scan: (text) => () => inert.scan(text),
  flags: (text) => () => inert.flags(text),
  dataTag: (text) => () => inert.dataTag("a", text),
  fence: (text) => () => inert.fence("a", text),
  fillTemplate: (text) => () => inert.fillTemplate(`{N} ${text.replaceAll("{", "(")}`, { N: 2 }),
  checkOutput: (text) => () => inert.checkOutput(text),
  checkPrompts: (text) => () => inert.checkPrompts({ prompts: [{ name: "a", template: text }] }),
  compileEvidence: (text) => () => inert.compileEvidence(text),
  renderEvidence(text) {
    const record = inert.compileEvidence(text);
    return () => inert.renderEvidence(record, text);
  },
};

/** The rate at which a function gets through all the texts. */
async function rateOn(texts: string[], prepare: (text: string) => () => unknown): Promise<string> {
  const calls = texts.map(prepare);
  const [time] = await race(3, async () => {
    for (const call of calls) await call();
  });
  return rate(texts.length * texts[0].length, time);
}

export async function library(): Promise<void> {
  const prose = tailOf("prose.txt", 6_000_100);
  table("Function", "Texts of 1 KB", "Texts of 2 MB");
  for (const [name, prepare] of Object.entries(CALLS)) {
    const small = await rateOn(pieces(prose.slice(0, 2_000_000), 1000), prepare);
    row(`\`${name}\``, small, await rateOn(pieces(prose, 1_990_000), prepare));
  }

  const lines = tailOf("source.txt", 4_000_000).split("\n");
  const hidden = new RegExp(HIDDEN_CLASS, "gu");
  const label = (character: string) => `<U+${character.codePointAt(0)!.toString(16)}>`;
  const perLine = [inert.inertLine, (line: string) => line.replace(hidden, label), inert.scan];
  const times = await race(5, ...perLine.map((call) => () => lines.forEach((line) => call(line))));
  table("A line of code", "`inertLine`", "One `replace` of the same characters", "`scan`");
  row("Time", ...times.map((time) => `${Math.round(time * 1e6 / lines.length)} ns`));
}
