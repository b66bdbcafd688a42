// Writes src/generated/modules.ts. Run it with `deno task modules` after adding a module to the library.
//
// `deno pack` warns of each module whose types no entry point reaches, so a second entry point reaches them all.

import { writeGenerated } from "./generated.ts";

const SOURCE = new URL("../src/", import.meta.url).href;

const info = new Deno.Command(Deno.execPath(), {
  args: ["info", "--json", new URL("../mod.ts", import.meta.url).href],
});
const { modules } = JSON.parse(new TextDecoder().decode(info.outputSync().stdout)) as {
  modules: { specifier: string }[];
};
const paths = modules.map(({ specifier }) => specifier).filter((url) => url.startsWith(SOURCE))
  .map((url) => url.slice(SOURCE.length)).sort();
const lines = paths.map((path) =>
  `export type * as ${path.slice(0, -".ts".length).replaceAll("/", "_")} from "../${path}";`
);
writeGenerated(
  "generated/modules.ts",
  "tools/module_list.ts, for `deno pack` alone. It is no part of the API",
  lines.join("\n"),
);
