// Runs the real command, and real git, in scratch folders.

import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const PERMISSIONS = ["--allow-read", "--allow-write", "--allow-run", "--allow-env"];
export const DENO_ARGS = ["run", "--quiet", "--no-prompt", "--config", `${ROOT}deno.json`];
export const COMMAND = [Deno.execPath(), ...DENO_ARGS, ...PERMISSIONS, `${ROOT}cli.ts`];

const { denoDir } = JSON.parse(
  new TextDecoder().decode(new Deno.Command(Deno.execPath(), { args: ["info", "--json"] }).outputSync().stdout),
);

const ENV = {
  // A test that moves HOME must not make Deno download the libraries again.
  DENO_DIR: denoDir,
  GITHUB_ACTIONS: "",
  TF_BUILD: "",
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "Test",
  GIT_AUTHOR_EMAIL: "test@example.invalid",
  GIT_COMMITTER_NAME: "Test",
  GIT_COMMITTER_EMAIL: "test@example.invalid",
};

export const bytes = (data) => typeof data === "string" ? new TextEncoder().encode(data) : data;
export const text = (data) => new TextDecoder("utf-8", { ignoreBOM: true }).decode(data);
export const latin1 = (string) => Uint8Array.from(string, (character) => character.charCodeAt(0));
export const utf16 = (string) =>
  new Uint8Array(Uint16Array.from(`\ufeff${string}`.split(""), (unit) => unit.charCodeAt(0)).buffer);

export function spawn([program, ...args], { cwd, env, stdin = "piped" } = {}) {
  return new Deno.Command(program, { args, cwd, env: { ...ENV, ...env }, stdin, stdout: "piped", stderr: "piped" })
    .spawn();
}

export async function exec(command, { input, ...options } = {}) {
  const child = spawn(command, { ...options, stdin: input === undefined ? "null" : "piped" });
  const writer = input === undefined ? undefined : child.stdin.getWriter();
  const [{ code, stdout, stderr }] = await Promise.all([
    child.output(),
    writer?.write(bytes(input)).then(() => writer.close()).catch(() => {}),
  ]);
  return { code, out: text(stdout), err: text(stderr) };
}

export const inert = (args, options) => exec([...COMMAND, ...args], options);

/** Runs a shell script in which `qi` is the command. */
export function shell(script, options) {
  return exec(["bash", "-c", `qi() { ${COMMAND.map((word) => `'${word}'`).join(" ")} "$@"; }\n${script}`], options);
}

export async function inFolder(files, use) {
  const cwd = Deno.realPathSync(Deno.makeTempDirSync());
  const folder = {
    cwd,
    write(more) {
      for (const [name, content] of Object.entries(more)) {
        Deno.mkdirSync(`${cwd}/${name}`.replace(/\/[^/]*$/, ""), { recursive: true });
        Deno.writeFileSync(`${cwd}/${name}`, bytes(content));
      }
    },
    read: (name) => Deno.readFileSync(`${cwd}/${name}`),
    inert: (args, options) => inert(args, { cwd, ...options }),
    shell: (script, options) => shell(script, { cwd, ...options }),
    async must(script) {
      const { code, out, err } = await folder.shell(`set -e\n${script}`);
      if (code !== 0) throw new Error(`${script} failed: ${out}${err}`);
      return out;
    },
    async report(args, options) {
      const { code, out, err } = await folder.inert(["check", "--format", "json", ...args], options);
      const report = JSON.parse(out);
      return { code, err, ...report, places: report.findings.map(({ file, line }) => `${file}:${line}`) };
    },
  };
  try {
    folder.write(files);
    return await use(folder);
  } finally {
    Deno.removeSync(cwd, { recursive: true });
  }
}

/** The files are committed first, unless there are none. */
export function inRepository(files, use) {
  return inFolder(files, async (folder) => {
    await folder.must(`git init -q -b main${Object.keys(files).length > 0 ? "; git add -A; git commit -qm base" : ""}`);
    return use(folder);
  });
}
