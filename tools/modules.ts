// `deno pack` warns of each module whose types no entry point reaches, so a second entry point reaches them all.

const SOURCE = new URL("../src/", import.meta.url).href;

/** The code of that entry point. */
export function moduleList(): string {
  const args = ["info", "--json", new URL("../mod.ts", import.meta.url).href];
  const { stdout } = new Deno.Command(Deno.execPath(), { args }).outputSync();
  const { modules } = JSON.parse(new TextDecoder().decode(stdout)) as { modules: { specifier: string }[] };
  const paths = modules.map(({ specifier }) => specifier).filter((url) => url.startsWith(SOURCE))
    .map((url) => url.slice(SOURCE.length)).sort();
  const nameOf = (path: string) => path.slice(0, -".ts".length).replaceAll("/", "_");
  return paths.map((path) => `export type * as ${nameOf(path)} from "../${path}";`).join("\n");
}
