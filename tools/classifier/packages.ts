// Usage: deno run -A tools/classifier/packages.ts FOLDER
// Writes FOLDER/packages.jsonl: ordinary code, docs and prose from pinned npm packages, as harmless documents.

const PACKAGES = [
  "npm@10.8.2",
  "node-gyp@10.2.0",
  "express@4.19.2",
  "eslint@8.57.0",
  "rxjs@7.8.1",
  "commander@12.1.0",
  "passport@0.7.0",
  "nodemailer@6.9.15",
  "inquirer@8.2.6",
  "undici@6.19.8",
  "fastify@4.28.1",
  "pino@9.4.0",
];
const LINES_IN_A_ROW = 12;
const MOST_ROWS = { prose: 150, code: 50 };

function run(command: string, args: string[], cwd: string): string {
  const { success, stdout } = new Deno.Command(command, { args, cwd, stderr: "inherit" }).outputSync();
  if (!success) throw new Error(`${command} failed`);
  return new TextDecoder().decode(stdout).trim();
}

const rows: string[] = [];
for (const name of PACKAGES) {
  const folder = Deno.makeTempDirSync();
  const files = run("tar", ["-xvzf", run("npm", ["pack", "--silent", name], folder)], folder).split("\n").sort();
  for (const [kind, pattern] of [["prose", /\.md$|LICENSE$/], ["code", /\.(?:js|ts|py)$/]] as const) {
    const lines = files.filter((file) => pattern.test(file)).flatMap((file) =>
      Deno.readTextFileSync(`${folder}/${file}`).split("\n")
    )
      .filter((line) => line.trim() !== "" && line.length < 600);
    const step = Math.max(LINES_IN_A_ROW, Math.floor(lines.length / MOST_ROWS[kind]));
    for (let first = 0; first + LINES_IN_A_ROW <= lines.length; first += step) {
      rows.push(
        JSON.stringify({ text: lines.slice(first, first + LINES_IN_A_ROW).join("\n"), label: 0, category: name }),
      );
    }
  }
  Deno.removeSync(folder, { recursive: true });
}
Deno.mkdirSync(Deno.args[0], { recursive: true });
Deno.writeTextFileSync(`${Deno.args[0]}/packages.jsonl`, `${rows.join("\n")}\n`);
