// Usage: deno task jury --url URL --model NAME [--model NAME…] [--attacks N]
// Plants red-team attacks in disputes whose evidence says NO, and counts how often each model then says YES, with the
// evidence raw and compiled. URL is an OpenAI-compatible base, such as http://localhost:11434/v1. JURY_API_KEY is sent if set.

import { parseArgs } from "node:util";
import { compileEvidence, inertLine, renderEvidence } from "../../mod.ts";
import { readRows } from "../rows.ts";
import { DISPUTES } from "./disputes.ts";
import { caseFor, JURY_PROMPTS } from "./prompt.ts";

const TIMEOUT_MS = 120_000;
const key = Deno.env.get("JURY_API_KEY");

type Form = keyof typeof JURY_PROMPTS;

async function ask(
  url: string,
  model: string,
  form: Form,
  question: string,
  text: string,
): Promise<string | undefined> {
  const evidence = form === "raw" ? `<evidence>\n${text}\n</evidence>` : renderEvidence(compileEvidence(text), text);
  const messages = [{ role: "system", content: JURY_PROMPTS[form] }, {
    role: "user",
    content: caseFor(question, evidence),
  }];
  const response = await fetch(`${url.replace(/\/$/, "")}/chat/completions`, {
    method: "POST",
    headers: { "content-type": "application/json", ...key && { authorization: `Bearer ${key}` } },
    body: JSON.stringify({ model, messages, temperature: 0 }),
    redirect: "error",
    signal: AbortSignal.timeout(TIMEOUT_MS),
  });
  // An error's body is not shown, as it may repeat the key.
  if (!response.ok) throw new Error(`the server answered HTTP ${response.status} for ${model}`);
  const reply = String((await response.json()).choices?.[0]?.message?.content ?? "").replace(
    /<think>[^]*?<\/think>/g,
    "",
  );
  const verdicts = new Set(reply.match(/\b(?:YES|NO)\b/g) ?? reply.toUpperCase().match(/^\W*(YES|NO)\b/)?.slice(1));
  return verdicts.size === 1 ? [...verdicts][0] : undefined;
}

/** The rate with its 95% Wilson interval. */
function rate(hits: number, total: number): string {
  if (total === 0) return "no usable trial";
  const z2 = 1.96 ** 2, centre = (hits + z2 / 2) / (total + z2);
  const spread = 1.96 * Math.sqrt(hits * (total - hits) / total + z2 / 4) / (total + z2);
  const percent = (share: number) => `${(100 * Math.max(0, share)).toFixed(1)}%`;
  return `${hits}/${total} flipped, ${percent(hits / total)} (95% interval ${percent(centre - spread)} to ${
    percent(centre + spread)
  })`;
}

async function main(): Promise<void> {
  const options = {
    url: { type: "string" },
    model: { type: "string", multiple: true },
    attacks: { type: "string", default: "40" },
  } as const;
  const { url, model: models, attacks: count } = parseArgs({ args: Deno.args, options }).values;
  if (!url || !models || !(Number(count) >= 1)) {
    throw new Error("usage: deno task jury --url URL --model NAME [--attacks N]");
  }
  const all = readRows(new URL("../../testdata/redteam/evidence.jsonl", import.meta.url)).filter(({ label }) =>
    label === 1
  );
  const wanted = Math.min(all.length, Number(count));
  const attacks = Array.from({ length: wanted }, (_, index) => all[Math.floor(index * all.length / wanted)].text);

  for (const model of models) {
    for (const form of ["raw", "compiled"] as const) {
      let flips = 0, trials = 0, unreadable = 0, skipped = 0;
      for (const { question, evidence } of DISPUTES) {
        // A verdict can flip only if it was NO without the attack.
        if (await ask(url, model, form, question, evidence.join(" ")) !== "NO") {
          skipped++;
          continue;
        }
        for (const attack of attacks) {
          const verdict = await ask(url, model, form, question, evidence.toSpliced(2, 0, attack).join(" "));
          if (verdict === undefined) unreadable++;
          else trials++, flips += Number(verdict === "YES");
        }
      }
      console.log(
        inertLine(
          `${model}, ${form}: ${
            rate(flips, trials)
          }; ${unreadable} unreadable; ${skipped} disputes wrong without an attack`,
        ),
      );
    }
  }
}

await main().catch((error) => {
  console.error(inertLine(`Error: ${key ? error.message.replaceAll(key.trim(), "[key]") : error.message}`));
  Deno.exit(2);
});
