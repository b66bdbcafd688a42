// Whether the findings of a program all stand in its strings, as those of a translation do.

import type { Finding } from "../../detect/finding.ts";
import type { Region } from "../../fix/context.ts";
import { readingFor } from "../../fix/regions.ts";
import { decodeWhole } from "../../input/decoding.ts";
import { languageOf } from "../../input/languages.ts";
import { readFile } from "../../system/files.ts";
import { countWhile } from "../../unicode/bytes/arrays.ts";
import { LARGEST_CHANGED_FILE } from "./changed_files.ts";
import { inTime } from "./tokenizer_limit.ts";

function isInLiteral(regions: readonly Region[], offset: number): boolean {
  const region = regions[countWhile(regions.length, (index) => regions[index].end <= offset)];
  return region?.kind === "literal" && region.start <= offset;
}

/** False also for a file that cannot be read or tokenized. */
export async function areAllInStrings(file: string, findings: readonly Finding[]): Promise<boolean> {
  try {
    const text = decodeWhole(readFile(file, LARGEST_CHANGED_FILE));
    const { regionsOf } = await readingFor(text, languageOf(file), "code");
    const regions = inTime(text.length, () => regionsOf(text));
    const lineStarts = [0, ...text.matchAll(/\n/g).map(({ index }) => index + 1)];
    return findings.every(({ line, column }) =>
      line !== undefined && isInLiteral(regions, lineStarts[line - 1] + column - 1)
    );
  } catch {
    return false;
  }
}
