import type { Stats } from "node:fs";
import { concat } from "../unicode/bytes/arrays.ts";
import { encodeText } from "../unicode/bytes/utf8.ts";
import { tooLarge, writing } from "./errors.ts";

interface Sink {
  writeSync(bytes: Uint8Array): number;
  isTerminal(): boolean;
}

export interface Source {
  read(buffer: Uint8Array): Promise<number | null>;
}

const FIRST_CHUNK = 65536;
const LARGEST_CHUNK = 1 << 20;

/** Writes at once and in full, so that two streams keep their order and a slow reader slows the input. */
export class Writer {
  readonly #sink: Sink;
  readonly #name: string;

  constructor(sink: Sink, name: string) {
    this.#sink = sink;
    this.#name = name;
  }

  get isTerminal(): boolean {
    return this.#sink.isTerminal();
  }

  /** Whether to colour under `--color auto|always|never`. */
  takesColour(choice = "auto"): boolean {
    return choice === "always" || (choice === "auto" && !Deno.noColor && this.isTerminal);
  }

  write(output: Uint8Array | string): void {
    const bytes = typeof output === "string" ? encodeText(output) : output;
    writing(this.#name, () => {
      for (let at = 0; at < bytes.length;) at += this.#writeSome(at === 0 ? bytes : bytes.subarray(at));
    });
  }

  #writeSome(bytes: Uint8Array): number {
    try {
      return this.#sink.writeSync(bytes);
    } catch (error) {
      // Another process can make a shared pipe non-blocking.
      if (!(error instanceof Deno.errors.WouldBlock)) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1);
      return 0;
    }
  }
}

/** Gathers small pieces of text into large writes. */
export class Batch {
  readonly #writer: Writer;
  #text = "";

  constructor(writer: Writer) {
    this.#writer = writer;
  }

  readonly write = (text: string): void => {
    if ((this.#text += text).length >= FIRST_CHUNK) this.flush();
  };

  flush(): void {
    const text = this.#text;
    this.#text = "";
    if (text !== "") this.#writer.write(text);
  }
}

export const stdout: Writer = new Writer(Deno.stdout, "standard output");
export const stderr: Writer = new Writer(Deno.stderr, "standard error");
export const stdin: Source & { isTerminal(): boolean } = Deno.stdin;

export const STDIN = 0;
export const STDOUT = 1;
export const STDERR = 2;

/** Deno has no call of its own for this. Loading the module takes a while, so it is put off until it is needed. */
export function statusOf(descriptor: number): Stats {
  return process.getBuiltinModule("node:fs").fstatSync(descriptor);
}

export function stdinIsPipeOrFile(): boolean {
  if (stdin.isTerminal()) return false;
  const status = statusOf(STDIN);
  return status.isFIFO() || status.isFile() || status.isSocket();
}

let isMerged: boolean | undefined;

/** Whether standard output and standard error go to one pipe, file or terminal. */
export function areMerged(): boolean {
  if (isMerged === undefined) {
    const [output, errors] = [statusOf(STDOUT), statusOf(STDERR)];
    isMerged = (output.ino === errors.ino && output.dev === errors.dev) || (stdout.isTerminal && stderr.isTerminal);
  }
  return isMerged;
}

/** Hands on each chunk as it comes, while the next is being read. A chunk is overwritten later. */
export async function forEachChunk(source: Source, visit: (chunk: Uint8Array) => void): Promise<void> {
  let filling = new Uint8Array(FIRST_CHUNK);
  let spare = new Uint8Array(0);
  for (let pending = source.read(filling), count; (count = await pending) !== null;) {
    const size = count === filling.length ? Math.min(LARGEST_CHUNK, count * 4) : filling.length;
    [filling, spare] = [spare.length < size ? new Uint8Array(size) : spare, filling];
    pending = source.read(filling);
    // If `visit` throws, nobody awaits this read.
    pending.catch(() => {});
    visit(spare.subarray(0, count));
  }
}

/** Throws a `RangeError` as soon as there are more than `limit` bytes. */
export async function readAll(source: Source, limit: number): Promise<Uint8Array> {
  const chunks: Uint8Array[] = [];
  let length = 0;
  await forEachChunk(source, (chunk) => {
    if ((length += chunk.length) > limit) throw tooLarge(limit);
    chunks.push(chunk.slice());
  });
  return concat(chunks);
}
