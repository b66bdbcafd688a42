// Which files `fix` edits, and how their text goes back into the same encoding.

import { censusOf } from "../input/census.ts";
import { type Content, contentOf, hasBinaryName } from "../input/content.ts";
import { byteOrderMark, decodeWhole } from "../input/decoding.ts";
import { languageOf } from "../input/languages.ts";
import { concat, viewOf } from "../unicode/bytes/arrays.ts";
import { encodeText } from "../unicode/bytes/utf8.ts";

export const NOT_EDITED =
  "fix edits only valid UTF-8 or UTF-16 that declares no other encoding, and no archive or patch; edit it by hand";

/** These can be all text, and still hold lengths and offsets that an edit would spoil. */
const COUNTS_ITS_BYTES = /^(?:!<arch>\n|%PDF-|0707\d\d|WARC\/|SVN-fs-dump)|\0/;
/** A patch applies only if it quotes the old text exactly. */
const PATCH_NAME = /\.(?:patch|diff|rej)$/i;
const PATCH_START = /^(?:diff -|Index: |From [\da-f]{40,} |--- )/;
const HUNK = /^@@ -\d/m;
/** In any encoding but Unicode's, a file's bytes are other characters than we take them for. */
const MAGIC_COMMENT = /^(?:.*\r?\n)?[ \t]*#.*?coding[ \t]*[:=][ \t]*([\w.-]+)/;
const XML_DECLARATION = /^<\?xml\s[^>]*\bencoding\s*=\s*["']([\w.-]+)/;
const READS_AS_UNICODE = /^(?:utf|u8|(?:us-)?ascii)/i;
const LONGEST_HEADER = 1024;

export function isEditable(content: Content | undefined, file: string): boolean {
  // Translation templates and test snapshots share their endings with binary formats.
  const mayBeBinary = hasBinaryName(file) && !/\.(?:pot|snap)$/i.test(file);
  return (content === "text" || content === "utf16") && !mayBeBinary && !PATCH_NAME.test(file);
}

function declaredEncoding(text: string, file: string): string | undefined {
  const header = text.slice(0, LONGEST_HEADER);
  const language = languageOf(file, header);
  return (language === "python" || language === "ruby" ? MAGIC_COMMENT : XML_DECLARATION).exec(header)?.[1];
}

function survivesEditing(text: string, file: string): boolean {
  const isPatch = PATCH_START.test(text) && HUNK.test(text);
  return !isPatch && !COUNTS_ITS_BYTES.test(text) && READS_AS_UNICODE.test(declaredEncoding(text, file) ?? "utf-8");
}

export function editableText(bytes: Uint8Array, file: string): string | undefined {
  if (!isEditable(contentOf(bytes, censusOf(bytes), file), file)) return undefined;
  try {
    const text = decodeWhole(bytes);
    return survivesEditing(text, file) ? text : undefined;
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
