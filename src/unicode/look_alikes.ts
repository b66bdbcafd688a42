import { LOOK_ALIKES } from "./generated/look_alikes.ts";

export interface LookAlike {
  /** The ASCII character that it passes for. */
  ascii: string;
  /** It is drawn just as that is, and not only much like it. */
  isTwin: boolean;
}

let table: Map<number, LookAlike> | undefined;

function unpack(): Map<number, LookAlike> {
  return new Map(
    LOOK_ALIKES.split("\n").map((row) => [parseInt(row, 36), { ascii: row.at(-1)!, isTwin: row.at(-2) === "1" }]),
  );
}

/** For a character that has the trait `LOOK_ALIKE`. */
export function lookAlikeOf(codePoint: number): LookAlike {
  return (table ??= unpack()).get(codePoint)!;
}
