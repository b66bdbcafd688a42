import { ByteBuffer } from "../unicode/bytes/byte_buffer.ts";
import { byteLength, codePointAt, ESC, SPACE_BYTE } from "../unicode/bytes/utf8.ts";
import { harmlessLength } from "./layout.ts";
import { plainStyleLength } from "./styles.ts";

export interface LineCharacters {
  /** Negative for an invalid byte. */
  codePoints: number[];
  /** Where each starts. */
  offsets: number[];
}

/** The characters of a stretch of UTF-8. With `skipsStyles`, as if colours and other layout were absent. */
export function lineCharacters(bytes: Uint8Array, start: number, end: number, skipsStyles: boolean): LineCharacters {
  const codePoints: number[] = [];
  const offsets: number[] = [];
  for (let at = start; at < end;) {
    const codePoint = codePointAt(bytes, at, end);
    const style = skipsStyles && codePoint < SPACE_BYTE ? harmlessLength(bytes, at, end) : 0;
    if (style === 0) {
      codePoints.push(codePoint);
      offsets.push(at);
    }
    at += style || byteLength(codePoint);
  }
  return { codePoints, offsets };
}

/** A copy of the stretch with no plain colours, in `copy` if one is given. */
export function withoutPlainStyles(
  bytes: Uint8Array,
  start: number,
  end: number,
  copy: ByteBuffer = new ByteBuffer(),
): ByteBuffer {
  copy.length = 0;
  copy.reserve(end - start);
  for (let at = start; at < end;) {
    const style = bytes[at] === ESC ? plainStyleLength(bytes, at, end) : 0;
    if (style === 0) copy.bytes[copy.length++] = bytes[at];
    at += style || 1;
  }
  return copy;
}
