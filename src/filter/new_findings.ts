// Which findings of a file are new. An old one stays old when its line moves, or its file does.

import type { Finding } from "../detect/finding.ts";

export interface ScannedVersion {
  findings: readonly Finding[];
  lines: readonly string[];
}

/** The same text can be worse under another name, so the severity is part of what must be the same. */
function keysOf({ findings, lines }: ScannedVersion, textIds: Map<string, number>): { loose: string; exact: string }[] {
  const lineIds: number[] = [];
  const idOf = (line: number) => {
    const text = lines[line - 1] ?? "";
    return lineIds[line] ??= textIds.get(text) ?? textIds.set(text, textIds.size).size - 1;
  };
  return findings.map(({ file, line, endLine = line, column, rule, severity }) => {
    if (line === undefined) return { loose: `name ${column} ${file}`, exact: "" };
    const texts = Array.from({ length: endLine! - line + 1 }, (_, offset) => idOf(line + offset));
    const loose = `${rule} ${severity} ${column} ${texts}`;
    return { loose, exact: `${loose} ${idOf(line - 1)} ${idOf(endLine! + 1)}` };
  });
}

function takeFrom(counts: Map<string, number>, key: string): boolean {
  const count = counts.get(key) ?? 0;
  if (count > 0) counts.set(key, count - 1);
  return count > 0;
}

function countsOf(keys: string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

/** For each finding of `current`, whether no earlier version had it. */
export function areNew(current: ScannedVersion, earlier: readonly ScannedVersion[]): boolean[] {
  const textIds = new Map<string, number>();
  const keys = keysOf(current, textIds);
  const isNew = keys.map(() => true);
  for (const version of earlier) {
    const oldKeys = keysOf(version, textIds);
    const loose = countsOf(oldKeys.map((key) => key.loose)), exact = countsOf(oldKeys.map((key) => key.exact));
    // Among copies of a line, the old one is the one whose neighbours are unchanged.
    const stayed = keys.map((key) => takeFrom(exact, key.exact) && takeFrom(loose, key.loose));
    keys.forEach((key, index) => isNew[index] = !(stayed[index] || takeFrom(loose, key.loose)) && isNew[index]);
  }
  return isNew;
}
