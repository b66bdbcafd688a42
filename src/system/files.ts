import { isNotFound, tooLarge, writing } from "./errors.ts";
import { type Source, statusOf, STDIN, stdin, STDOUT, stdout, Writer } from "./stdio.ts";

export type Kind = "file" | "folder" | "symlink" | "other";

const OWNER_MAY_RUN = 0o100;

function kindFrom(entry: { isFile: boolean; isDirectory: boolean; isSymlink: boolean }): Kind {
  if (entry.isSymlink) return "symlink";
  if (entry.isFile) return "file";
  return entry.isDirectory ? "folder" : "other";
}

/** `undefined` if nothing is there. */
export function kindAt(path: string, followsLinks = true): Kind | undefined {
  try {
    return kindFrom(followsLinks ? Deno.statSync(path) : Deno.lstatSync(path));
  } catch (error) {
    if (isNotFound(error)) return undefined;
    throw error;
  }
}

export function entriesOf(folder: string): { name: string; kind: Kind }[] {
  return [...Deno.readDirSync(folder)].map((entry) => ({ name: entry.name, kind: kindFrom(entry) }))
    .sort((a, b) => a.name < b.name ? -1 : 1);
}

export async function withFile<Result>(path: string, use: (file: Source) => Promise<Result>): Promise<Result> {
  // Opening a named pipe waits for its writer, and a signal must be heard meanwhile.
  const file = await Deno.open(path);
  try {
    return await use(file);
  } finally {
    file.close();
  }
}

const BLOCK_LENGTH = 2 ** 18;
let block: Uint8Array | undefined;

/** Reads a file in full blocks, until `visit` returns false. A block is overwritten later. */
export function forEachBlock(path: string, visit: (bytes: Uint8Array, isLast: boolean) => boolean): void {
  const buffer = block ??= new Uint8Array(BLOCK_LENGTH);
  const file = Deno.openSync(path);
  try {
    for (let isLast = false; !isLast;) {
      let length = 0;
      while (length < buffer.length && !isLast) {
        const count = file.readSync(length === 0 ? buffer : buffer.subarray(length));
        length += count ?? 0;
        isLast = count === null;
      }
      if (!visit(buffer.subarray(0, length), isLast)) return;
    }
  } finally {
    file.close();
  }
}

/** Throws a `RangeError` for a file of more than `limit` bytes. */
export function readFile(path: string | URL, limit: number): Uint8Array {
  if (Deno.statSync(path).size > limit) throw tooLarge(limit);
  return Deno.readFileSync(path);
}

export function createFile(path: string): Writer {
  return new Writer(
    writing(path, () => Deno.openSync(path, { write: true, create: true, truncate: true })),
    path,
  );
}

/** What tells a regular file from all others. `-` is standard input. */
function identityOf(path: string | typeof STDOUT): string | undefined {
  try {
    const status = typeof path === "number" || path === "-"
      ? statusOf(path === "-" ? STDIN : path)
      : Deno.statSync(path);
    const isFile = typeof status.isFile === "function" ? status.isFile() : status.isFile;
    return isFile ? `${status.dev} ${status.ino}` : undefined;
  } catch {
    return undefined;
  }
}

export function isSameFile(first: string, second: string): boolean {
  const identity = identityOf(second);
  return identity !== undefined && identity === identityOf(first);
}

/** Whether output is being added to this file, so that reading it would never end. */
export function isOutputFile(path: string): boolean {
  if (stdout.isTerminal || (path === "-" && stdin.isTerminal())) return false;
  const identity = identityOf(STDOUT);
  return identity !== undefined && identity === identityOf(path);
}

/** Makes a file that must not exist yet, and leaves none behind if that fails. */
export function createNew(path: string, bytes: Uint8Array, mode = 0o666): void {
  Deno.openSync(path, { write: true, createNew: true, mode }).close();
  try {
    Deno.writeFileSync(path, bytes);
  } catch (error) {
    Deno.removeSync(path);
    throw error;
  }
}

export function createExecutable(path: string, bytes: Uint8Array): void {
  createNew(path, bytes, 0o755);
}

/** A reader sees the old file or the new one, never a part. A link stays a link, and the file keeps its mode. */
export function replaceAtomically(path: string, bytes: Uint8Array): void {
  const exists = kindAt(path) !== undefined;
  const target = exists ? realPath(path) : path;
  const fresh = `${target}.${crypto.randomUUID()}`;
  const mode = exists ? Deno.statSync(target).mode ?? undefined : undefined;
  createNew(fresh, bytes, mode);
  try {
    if (mode !== undefined && Deno.build.os !== "windows") Deno.chmodSync(fresh, mode);
    Deno.renameSync(fresh, target);
  } catch (error) {
    Deno.removeSync(fresh);
    throw error;
  }
}

/** Whether git would run the file as a hook. */
export function isExecutable(path: string): boolean {
  return Deno.build.os === "windows" || (Deno.statSync(path).mode! & OWNER_MAY_RUN) !== 0;
}

/** Whether an edit of the file would reach no other name. */
export function isLoneFile(path: string): boolean {
  const { isFile, nlink } = Deno.lstatSync(path);
  return isFile && (nlink ?? 1) === 1;
}

export const linkTarget = (path: string): string => Deno.readLinkSync(path);
export const realPath = (path: string | URL): string => Deno.realPathSync(path).replaceAll(SEPARATOR, "/");
export const makeFolder = (path: string): void => Deno.mkdirSync(path, { recursive: true });
export const rename = (from: string, to: string): void => Deno.renameSync(from, to);
export const remove = (path: string): void => Deno.removeSync(path);

const SEPARATOR = Deno.build.os === "windows" ? "\\" : "/";
let folder: string | undefined;

export function currentFolder(): string {
  return folder ??= Deno.cwd().replaceAll(SEPARATOR, "/");
}
