// What the hook and the proxy add to a coding agent's work.

import { INERT, INPUTS, ms, race, raceCommands, row, shell, table } from "./measure.ts";

const MESSAGES = 2000;
const MESSAGE_LENGTH = 10_000;
const LF = 0x0a;

function prose(length: number): string {
  shell(`tail -c 50000000 prose.txt | head -c ${length} >sample.txt`);
  return Deno.readTextFileSync(`${INPUTS}/sample.txt`);
}

/** Milliseconds for a message to go to `command` and come back. Each waits for the one before. */
async function roundTrip(command: string, text: string): Promise<number> {
  const child = new Deno.Command("bash", { args: ["-c", command], stdin: "piped", stdout: "piped", stderr: "null" })
    .spawn();
  const writer = child.stdin.getWriter();
  const reader = child.stdout.getReader();
  let id = 0;
  const [time] = await race(MESSAGES, async () => {
    const content = [{ type: "text", text: text.slice(id * MESSAGE_LENGTH, ++id * MESSAGE_LENGTH) }];
    await writer.write(new TextEncoder().encode(`${JSON.stringify({ jsonrpc: "2.0", id, result: { content } })}\n`));
    while ((await reader.read()).value!.at(-1) !== LF);
  });
  await writer.close();
  await child.status;
  return time;
}

export async function agents(): Promise<void> {
  table("Path", "Ours", "Beside it");
  for (const [size, length] of [["10 KB", 10_000], ["1 MB", 1_000_000]] as const) {
    const event = { hook_event_name: "PostToolUse", tool_response: { stdout: prose(length) } };
    Deno.writeTextFileSync(`${INPUTS}/event.json`, JSON.stringify(event));
    const [hook, filter] = await raceCommands(21, `${INERT} agent hook claude <event.json`, `${INERT} <sample.txt`);
    row(`\`agent hook\`, a result of ${size}`, ms(hook), `the filter on its text, ${ms(filter)}`);
  }
  const text = prose(2 * MESSAGES * MESSAGE_LENGTH);
  const proxied = await roundTrip(`${INERT} mcp -- cat`, text);
  row("`mcp`, a message of 10 KB there and back", ms(proxied), `no proxy, ${ms(await roundTrip("cat", text))}`);
}
