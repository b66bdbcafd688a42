import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { encodeText } from "../unicode/bytes/utf8.ts";

/** SHA-256 in hexadecimal. Web Crypto's is asynchronous, and the guard is not. */
export function digestOf(data: string | Uint8Array): string {
  return bytesToHex(sha256(typeof data === "string" ? encodeText(data) : data));
}

const UNITS_IN_A_BATCH = 32768;

/** The same for text that is too long to hold whole. */
export function digestOfPieces(pieces: Iterable<string>): string {
  const hash = sha256.create();
  let batch = "";
  for (const piece of pieces) {
    batch += piece;
    if (batch.length < UNITS_IN_A_BATCH) continue;
    hash.update(encodeText(batch));
    batch = "";
  }
  return bytesToHex(hash.update(encodeText(batch)).digest());
}
