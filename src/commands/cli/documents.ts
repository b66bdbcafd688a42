// Reads the small files that users write: policies, prompt dumps, records and replies.

import { decodeWhole } from "../../input/decoding.ts";
import { causeOf, ProblemList } from "../../system/errors.ts";
import { withFile } from "../../system/files.ts";
import { readAll, stdin } from "../../system/stdio.ts";
import { sayIfWaiting } from "./messages.ts";
import type { Options } from "./option_table.ts";

export function nameOfInput(path: string): string {
  return path === "-" ? "standard input" : path;
}

/** Runs `read`, and puts the file's name before each problem that it finds. */
export function about<Result>(name: string, read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    const problems = (error as { problems?: string[] }).problems ?? [causeOf(error)];
    throw new ProblemList(problems.map((problem) => `${name}: ${problem}`));
  }
}

/** `options` is absent for a file that `--encoding` does not apply to. */
export function textOf(bytes: Uint8Array, name: string, options?: Pick<Options, "encoding">): string {
  try {
    return decodeWhole(bytes, options?.encoding);
  } catch {
    const otherwise = options ? ", or name the text's encoding with --encoding" : "";
    throw new Error(`${name} is not valid ${options?.encoding ?? "UTF-8"}; save it as UTF-8${otherwise}`);
  }
}

/** A file's text, or standard input's for `-`. */
export async function readText(path: string, limit: number, options?: Pick<Options, "encoding">): Promise<string> {
  if (path === "-") sayIfWaiting();
  const bytes = await (path === "-" ? readAll(stdin, limit) : withFile(path, (file) => readAll(file, limit)))
    .catch((error) => Promise.reject(new Error(`cannot read ${nameOfInput(path)}: ${causeOf(error)}`)));
  return textOf(bytes, nameOfInput(path), options);
}
