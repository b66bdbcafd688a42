// Edits a file in place, which is the only way to keep its owner, ACLs, extended attributes and hard links.

import { areEqual } from "../unicode/bytes/arrays.ts";
import { causeOf } from "./errors.ts";

/** A spare copy has this ending. Only SIGKILL or a power cut leaves one behind. */
export const SPARE_ENDING = ".quorum-inert-spare";
/** With the ending, this fits the 255 bytes that file systems allow, in any script. */
const LONGEST_SPARE_STEM = 70;
const PERMISSION_BITS = 0o7777;

function writeAt(file: Deno.FsFile, offset: number, bytes: Uint8Array): void {
  file.seekSync(offset, Deno.SeekMode.Start);
  for (let at = 0; at < bytes.length;) at += file.writeSync(bytes.subarray(at));
}

function spareOf(path: string): string {
  const nameStart = path.lastIndexOf("/") + 1;
  return path.slice(0, nameStart + LONGEST_SPARE_STEM).toWellFormed() + SPARE_ENDING;
}

function writeSpare(spare: string, bytes: Uint8Array): void {
  let file: Deno.FsFile;
  try {
    file = Deno.openSync(spare, { write: true, createNew: true, mode: 0o600 });
  } catch (error) {
    if (!(error instanceof Deno.errors.AlreadyExists)) throw error;
    throw new Error(`an earlier run was killed and left ${spare}; restore the file from it if need be, and delete it`);
  }
  try {
    writeAt(file, 0, bytes);
    file.syncSync();
  } catch (error) {
    Deno.removeSync(spare);
    throw error;
  } finally {
    file.close();
  }
}

/** The file grows first, so that a full disk is met before anything is overwritten. */
function replaceContent(file: Deno.FsFile, length: number, bytes: Uint8Array): void {
  writeAt(file, length, bytes.subarray(length));
  writeAt(file, 0, bytes.subarray(0, length));
  file.truncateSync(bytes.length);
  file.syncSync();
}

function restore(file: Deno.FsFile, original: Uint8Array, spare: string): void {
  try {
    replaceContent(file, original.length, original);
  } catch (error) {
    throw new Error(`${causeOf(error)}; the file may be damaged, and ${spare} holds what was in it`);
  }
}

/** Replaces `original` with `bytes`. Until that is on disk, a spare copy of the original lies beside the file. */
export function overwrite(path: string, original: Uint8Array, bytes: Uint8Array): void {
  const file = Deno.openSync(path, { write: true });
  try {
    const { mode } = file.statSync();
    const spare = spareOf(path);
    if (!areEqual(Deno.readFileSync(path), original)) throw new Error("it was changed by another program meanwhile");
    writeSpare(spare, original);
    try {
      replaceContent(file, original.length, bytes);
    } catch (error) {
      restore(file, original, spare);
      Deno.removeSync(spare);
      throw error;
    }
    Deno.removeSync(spare);
    // Writing clears the set-user-id and set-group-id bits.
    if (file.statSync().mode !== mode) Deno.chmodSync(path, mode! & PERMISSION_BITS);
  } finally {
    file.close();
  }
}
