// What a file holds, judged from its start. A few odd bytes never make it a binary.

import { isControl, isSurrogate } from "../unicode/hidden.ts";
import { byteLength, codePointAt, CR, decodeText, ESC, LF, TAB } from "../unicode/utf8.ts";
import { byteOrderMark } from "./decoding.ts";

export const SAMPLE_LENGTH = 65536;

/** `false-mark` is UTF-8 behind a UTF-16 byte-order mark, and `unmarked-utf16` the reverse. Both are read as UTF-8. */
export type Content = "text" | "binary" | "false-mark" | "unmarked-utf16";

const TEXT_NAME =
  /\.(?:[cm]?jsx?|[cm]ts|tsx|jsonc?|py|rb|php|pl|lua|(?:ba|z|k|fi)?sh|ps[dm]?1|bat|cmd|[ch](?:pp|xx)?|cc|cs|go|rs|java|kts?|swift|scala|sql|html?|s?css|vue|svelte|xml|svg|ya?ml|toml|ini|cfg|conf|mdx?|rst|txt|tf|sol|gradle|cmake|mk)$|(?:^|\/)(?:Makefile|Dockerfile)$/i;
/** TypeScript shares its ending with MPEG transport streams, whose packets start with `G`. */
const TYPESCRIPT_NAME = /\.ts$/i;
const MPEG_PACKET = 188;
/** Binary formats that start with lines of text. */
const TEXTUAL_SIGNATURE =
  /^(?:%PDF-|%!PS|!<arch>\n|P[4-7fF]\s|ply\r?\n|#\?RADIANCE|# v\d git bundle|age-encryption|RD[AX]\d\n|solid )/;
const FEWEST_CONTROLS = 4;
const SHORTEST_OPENING_LINE = 8;

interface Census {
  controls: number;
  nuls: number;
  invalid: number;
  /** Where the first of those stands. */
  firstOdd: number;
}

function census(bytes: Uint8Array): Census {
  const counts = { controls: 0, nuls: 0, invalid: 0, firstOdd: bytes.length };
  for (let at = 0; at < bytes.length;) {
    const codePoint = codePointAt(bytes, at, bytes.length);
    const isInvalid = codePoint < 0 || isSurrogate(codePoint);
    if (isInvalid || (isControl(codePoint) && codePoint !== ESC && (codePoint < TAB || codePoint > CR))) {
      counts[isInvalid ? "invalid" : "controls"]++;
      if (codePoint === 0) counts.nuls++;
      counts.firstOdd = Math.min(counts.firstOdd, at);
    }
    at += byteLength(codePoint);
  }
  return counts;
}

function isUtf8AfterMark(body: Uint8Array): boolean {
  let wideLineFeeds = 0, narrowLineFeeds = 0;
  for (let at = body.indexOf(LF); at >= 0; at = body.indexOf(LF, at + 1)) {
    if (body[at ^ 1] === 0) wideLineFeeds++;
    else narrowLineFeeds++;
  }
  const { controls, invalid } = census(body);
  return body.length > 1 && narrowLineFeeds >= wideLineFeeds &&
    controls + invalid <= (body.length < 16 ? 0 : 2 + body.length / 50);
}

/** Whether ASCII and NULs alternate, as they do in most UTF-16. */
function isUnmarkedUtf16(sample: Uint8Array): boolean {
  return [0, 1].some((side) => {
    let wide = 0;
    for (let at = 0; at + 1 < sample.length; at += 2) {
      const byte = sample[at + side];
      if (sample[at + 1 - side] === 0 && byte < 0x7f && (byte >= 0x20 || byte === LF || byte === CR || byte === TAB)) {
        wide += 2;
      }
    }
    return wide >= sample.length * 0.7;
  });
}

export function hasTextName(name: string): boolean {
  return TEXT_NAME.test(name) || TYPESCRIPT_NAME.test(name);
}

function isNamedAsText(name: string, sample: Uint8Array): boolean {
  return TEXT_NAME.test(name) ||
    (TYPESCRIPT_NAME.test(name) && ![0, 1, 2].every((packet) => sample[packet * MPEG_PACKET] === 0x47));
}

export function contentOf(bytes: Uint8Array, name: string): Content {
  const sample = bytes.subarray(0, SAMPLE_LENGTH);
  const mark = byteOrderMark(sample);
  if (mark && mark.encoding !== "utf-8") return isUtf8AfterMark(sample.subarray(mark.length)) ? "false-mark" : "text";
  if (sample[0] !== 0 && sample[1] !== 0 && isNamedAsText(name, sample)) return "text";

  const { controls, nuls, invalid, firstOdd } = census(sample);
  if (nuls > 1 && isUnmarkedUtf16(sample)) return "unmarked-utf16";
  // Text in a legacy encoding has many invalid bytes, but no controls.
  if (controls < FEWEST_CONTROLS || isNamedAsText(name, sample)) return "text";
  const opening = decodeText(sample.subarray(0, Math.min(firstOdd, 256)));
  if (TEXTUAL_SIGNATURE.test(opening)) return controls >= 4 * FEWEST_CONTROLS ? "binary" : "text";
  if (opening.startsWith("#!") || opening.lastIndexOf("\n") >= SHORTEST_OPENING_LINE) return "text";
  return (controls + invalid) * 5 >= sample.length || controls >= 64 ? "binary" : "text";
}
