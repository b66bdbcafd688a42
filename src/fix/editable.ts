// Which files `fix` edits, and how their text goes back into the same encoding.

import { censusOf } from "../input/census.ts";
import { type Content, contentOf, hasBinaryName } from "../input/content.ts";
import { byteOrderMark, decodeWhole } from "../input/decoding.ts";
import { concat, viewOf } from "../unicode/bytes/arrays.ts";
import { encodeText } from "../unicode/bytes/utf8.ts";

export const NOT_EDITED = "only valid UTF-8, and UTF-16 with a byte-order mark, are edited, and no archive or binary";

/** These can be all text, and still hold lengths and offsets that an edit would spoil. */
const COUNTS_ITS_BYTES = /^(?:!<arch>\n|%PDF-|0707\d\d|WARC\/|SVN-fs-dump)|\0/;

export function isEditable(content: Content | undefined, file: string): boolean {
  // Translation templates and test snapshots share their endings with binary formats.
  const mayBeBinary = hasBinaryName(file) && !/\.(?:pot|snap)$/i.test(file);
  return (content === "text" || content === "utf16") && !mayBeBinary;
}

export function editableText(bytes: Uint8Array, file: string): string | undefined {
  if (!isEditable(contentOf(bytes, censusOf(bytes), file), file)) return undefined;
  try {
    const text = decodeWhole(bytes);
    return COUNTS_ITS_BYTES.test(text) ? undefined : text;
  } catch {
    return undefined;
  }
}

/** Writes text in the encoding of the file that it came from, with that file's byte-order mark. */
export function encodeLike(original: Uint8Array, text: string): Uint8Array {
  const { encoding, length } = byteOrderMark(original) ?? { encoding: "utf-8", length: 0 };
  const mark = original.subarray(0, length);
  if (encoding === "utf-8") return concat([mark, encodeText(text)]);
  const body = new Uint8Array(text.length * 2);
  const view = viewOf(body);
  for (let index = 0; index < text.length; index++) {
    view.setUint16(index * 2, text.charCodeAt(index), encoding === "utf-16le");
  }
  return concat([mark, body]);
}
