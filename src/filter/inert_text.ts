import { inertLines } from "../inert/line.ts";
import { decodeText, encodeText } from "../unicode/bytes/utf8.ts";
import { requireString } from "../unicode/strings.ts";
import { filterFor, type InertOptions } from "./library_options.ts";

/** Below this length, setting up the byte path costs more than it saves. */
const SHORT_TEXT = 1024;

/**
 * The filter on a string: each line through `inertLine`, with CRLF as LF and no leading byte-order mark.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * assert.equal(inertText("\x1b[32mok\x1b[0m\r\n"), "<U+001B>[32mok<U+001B>[0m\n");
 * assert.equal(inertText("\x1b[32mok\x1b[0m\r\n", { readable: true }), "ok\n");
 * ```
 */
export function inertText(text: string, options?: InertOptions): string {
  requireString(text);
  if (options === undefined && text.length < SHORT_TEXT && !text.startsWith("\ufeff")) {
    return inertLines(text);
  }
  let inert = "";
  filterFor(options ?? {}, true).filter.push(encodeText(text), true, (output) => inert += decodeText(output));
  return inert;
}
