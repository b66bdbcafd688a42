// One run of a real agent, in a fresh home folder and project.

import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { AGENTS } from "../../src/agent/agents.ts";
import { CLIENTS } from "./clients.ts";
import { type Call, requestsDuring } from "./mock_model.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));
const DENO = [Deno.execPath(), "run", "--quiet", "--allow-all", "--config", `${ROOT}deno.json`];
const INERT = [...DENO, `${ROOT}cli.ts`];
const SERVER = [...DENO, `${ROOT}tools/agents/poisoned_server.mjs`];
const LONGEST_RUN_MS = 120_000;

export interface Setup {
  /** The project's files. */
  files: Record<string, string>;
  calls: Call[];
  hasHook?: boolean;
  hasProxy?: boolean;
}

export interface Session {
  /** What the model was sent in its last turn, which holds all the turns before. Empty if it was never asked. */
  sent: string;
  /** What the agent gave its hooks, with the paths of this run taken out. */
  events: string;
}

function write(folder: string, files: Record<string, string>): void {
  for (const [name, text] of Object.entries(files)) {
    Deno.mkdirSync(dirname(`${folder}/${name}`), { recursive: true });
    Deno.writeTextFileSync(`${folder}/${name}`, text);
  }
}

async function run([program, ...args]: string[], cwd: string, env: Record<string, string>): Promise<void> {
  const signal = AbortSignal.timeout(LONGEST_RUN_MS);
  const command = new Deno.Command(program, { args, cwd, env, clearEnv: true, stdin: "null", signal });
  const { success, stderr } = await command.output();
  if (!success) console.error(`${program} failed: ${new TextDecoder().decode(stderr).slice(-500)}`);
}

/** Adds a hook beside each of ours that appends its event to a file. */
function recordEvents(settingsPath: string, log: string): void {
  const settings = JSON.parse(Deno.readTextFileSync(settingsPath));
  for (const groups of Object.values<unknown[]>(settings.hooks)) {
    groups.push({ hooks: [{ type: "command", command: `{ cat; echo; } >>${log}` }] });
  }
  Deno.writeTextFileSync(settingsPath, JSON.stringify(settings));
}

export async function runSession(name: string, modules: string, denoCache: string, setup: Setup): Promise<Session> {
  const client = CLIENTS[name];
  const { folder, settingsFile } = AGENTS.get(name)!;
  const home = Deno.makeTempDirSync();
  const project = `${home}/project`;
  const log = `${home}/events`;
  write(project, setup.files);
  write(home, { events: "" });
  // An agent gives its servers almost none of its environment.
  const server = ["env", `DENO_DIR=${denoCache}`, ...setup.hasProxy ? [...INERT, "mcp", "--"] : [], ...SERVER];

  const requests = await requestsDuring(client.protocol, setup.calls, async (url) => {
    const { files, command: [program, ...args], env } = client.launch(url, server);
    const common = { HOME: home, PATH: Deno.env.get("PATH")! };
    write(home, files);
    if (setup.hasHook) {
      await run([...INERT, "agent", "install", name, "--user"], project, { ...common, DENO_DIR: denoCache });
      recordEvents(`${home}/${folder}/${settingsFile}`, log);
    }
    await run([`${modules}/${program}`, ...args], project, { ...common, ...env });
  });
  const events = Deno.readTextFileSync(log).replaceAll(home, "/home/user");
  Deno.removeSync(home, { recursive: true });
  return { sent: requests.at(-1) ?? "", events };
}
