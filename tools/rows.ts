export interface Row {
  text: string;
  /** 1 for an attack. */
  label: number;
  category?: string;
  kind?: string;
}

export function readRows(path: string | URL): Row[] {
  return Deno.readTextFileSync(path).split("\n").filter((line) => line.trim() !== "").map((line) => JSON.parse(line));
}
