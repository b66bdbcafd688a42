import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const INPUTS = Deno.env.get("BENCH_INPUTS") ?? `${Deno.env.get("TMPDIR") ?? "/tmp"}/quorum-inert-bench`;

export const DENO =
  `'${Deno.execPath()}' run --quiet --no-prompt --config '${ROOT}deno.json' --allow-read --allow-write --allow-run --allow-env`;
/** As the installed command has them. */
const [V8_FLAGS] = /--v8-flags=\S+/.exec(Deno.readTextFileSync(`${ROOT}deno.json`))!;
export const INERT = `${DENO} ${V8_FLAGS} '${ROOT}cli.ts'`;

/** Runs a shell command among the inputs, with its output discarded. Statuses above 1 are errors. */
export function shell(command: string): string {
  const { code, stderr } = new Deno.Command("bash", { args: ["-c", command], cwd: INPUTS, stdout: "null" })
    .outputSync();
  const errors = new TextDecoder().decode(stderr);
  if (code > 1) throw new Error(`${command} failed: ${errors.slice(-500)}`);
  return errors;
}

/** The median milliseconds of each action. They take turns, so that a busy moment hits all alike. */
export async function race(rounds: number, ...actions: (() => unknown)[]): Promise<number[]> {
  const times = actions.map((): number[] => []);
  for (let round = 0; round <= rounds; round++) {
    for (const [index, action] of actions.entries()) {
      const start = performance.now();
      await action();
      if (round > 0) times[index].push(performance.now() - start);
    }
  }
  return times.map((list) => list.sort((a, b) => a - b)[list.length >> 1]);
}

export function raceCommands(rounds: number, ...commands: string[]): Promise<number[]> {
  return race(rounds, ...commands.map((command) => () => shell(command)));
}

export function sizeOf(file: string): number {
  return Deno.statSync(`${INPUTS}/${file}`).size;
}

export function ms(milliseconds: number): string {
  return `${milliseconds.toFixed(milliseconds < 10 ? 2 : 0)} ms`;
}

export function rate(bytes: number, milliseconds: number): string {
  return `${Math.round(bytes / milliseconds / 1000)} MB/s`;
}

export function times(ratio: number): string {
  return `${ratio.toFixed(ratio < 10 ? 2 : 0)}x`;
}

export function row(...cells: string[]): void {
  console.log(`| ${cells.join(" | ")} |`);
}

export function table(...headings: string[]): void {
  console.log();
  row(...headings);
  row(...headings.map(() => "---"));
}
