import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";
import { encodeText } from "../unicode/bytes/utf8.ts";

/** SHA-256 in hexadecimal. Web Crypto's is asynchronous, and the guard is not. */
export function digestOf(data: string | Uint8Array): string {
  return bytesToHex(sha256(typeof data === "string" ? encodeText(data) : data));
}
