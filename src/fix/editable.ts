// Which files `fix` edits, and how their text goes back into the same encoding.

import { censusOf } from "../input/census.ts";
import { type Content, contentOf, hasBinaryName } from "../input/content.ts";
import { byteOrderMark, decodeWhole } from "../input/decoding.ts";
import { concat, viewOf } from "../unicode/bytes/arrays.ts";
import { encodeText } from "../unicode/bytes/utf8.ts";

export const NOT_EDITED = "fix edits only valid UTF-8 or UTF-16, and no archive or patch; edit it by hand";

/** These can be all text, and still hold lengths and offsets that an edit would spoil. */
const COUNTS_ITS_BYTES = /^(?:!<arch>\n|%PDF-|0707\d\d|WARC\/|SVN-fs-dump)|\0/;
/** A patch applies only if it quotes the old text exactly. */
const PATCH_NAME = /\.(?:patch|diff|rej)$/i;
const PATCH_START = /^(?:diff -|From [\da-f]{40,} |--- .*\r?\n\+\+\+ )/;
/** Python, Ruby and XML name an encoding in their first two lines. In any but these, the bytes are other characters. */
const DECLARED_ENCODING = /^(?:.*\n)?[ \t]*(?:#|<\?xml).*?coding ?[:=] ?["']?([\w.-]+)/;
const LONGEST_HEADER = 1024;
const UNICODE_ENCODING = /^(?:utf|u8)/i;

export function isEditable(content: Content | undefined, file: string): boolean {
  // Translation templates and test snapshots share their endings with binary formats.
  const mayBeBinary = hasBinaryName(file) && !/\.(?:pot|snap)$/i.test(file);
  return (content === "text" || content === "utf16") && !mayBeBinary && !PATCH_NAME.test(file);
}

function survivesEditing(text: string): boolean {
  const [, encoding = "utf-8"] = DECLARED_ENCODING.exec(text.slice(0, LONGEST_HEADER).replaceAll("\r", "")) ?? [];
  return UNICODE_ENCODING.test(encoding) && !COUNTS_ITS_BYTES.test(text) && !PATCH_START.test(text);
}

export function editableText(bytes: Uint8Array, file: string): string | undefined {
  if (!isEditable(contentOf(bytes, censusOf(bytes), file), file)) return undefined;
  try {
    const text = decodeWhole(bytes);
    return survivesEditing(text) ? text : undefined;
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
