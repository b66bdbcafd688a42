import { escapeJson } from "../inert/json.ts";
import type { Write } from "./reporter.ts";

/** Writes a JSON array an item at a time, one a line. */
export class JsonList {
  readonly #write: Write;
  readonly #indent: string;
  #isEmpty = true;

  constructor(write: Write, depth: number) {
    this.#write = write;
    this.#indent = "  ".repeat(depth);
    write("[");
  }

  add(item: unknown): void {
    this.#write(`${this.#isEmpty ? "" : ","}\n${this.#indent}  ${escapeJson(JSON.stringify(item))}`);
    this.#isEmpty = false;
  }

  end(): void {
    this.#write(this.#isEmpty ? "]" : `\n${this.#indent}]`);
  }
}
