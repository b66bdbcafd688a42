// Usage: deno task bench [filter] [stages] [paths] [commands] [agents] [memory] [shapes] [library]
// Prints the tables of docs/performance.md. The first run builds its inputs, in BENCH_INPUTS if that is set.

import { existsSync } from "node:fs";
import { agents } from "./agents.ts";
import { commands, filter, memory, paths, shapes } from "./commands.ts";
import { library } from "./library.ts";
import { INPUTS, ROOT } from "./measure.ts";
import { stages } from "./stages.ts";

if (!existsSync(`${INPUTS}/ready`)) {
  const { success } = await new Deno.Command("bash", { args: [`${ROOT}tools/bench/inputs.sh`, INPUTS] }).spawn().status;
  if (!success) throw new Error("The inputs could not be built");
}
for (const [name, part] of Object.entries({ filter, stages, paths, commands, agents, memory, shapes, library })) {
  if (Deno.args.length === 0 || Deno.args.includes(name)) await part();
}
