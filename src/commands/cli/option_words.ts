import type { Options } from "./option_table.ts";

/** These options as they were given, for another command line. Those that were not given are left out. */
export function optionWords(options: Options, ...names: (keyof Options)[]): string[] {
  return names.flatMap((name) =>
    [options[name] ?? []].flat().map((value) => value === true ? `--${name}` : `--${name}=${value}`)
  );
}
