import { CommentWriter } from "../inert/comment/comment.ts";
import { Decoding } from "../input/decoding.ts";
import { decodeText, encodeText } from "../unicode/bytes/utf8.ts";
import { requireString } from "../unicode/strings.ts";
import { Filter } from "./filter.ts";
import { checkCi, type InertOptions } from "./library_options.ts";
import { stagesFor } from "./stages.ts";

/** Options of {@linkcode inertComment}. */
export interface CommentOptions {
  /** `https` links to exactly these hosts stay links. */
  allowHosts?: readonly string[];
  /** `"none"` leaves CI commands as they are, for code that is to be copied. */
  ci?: InertOptions["ci"];
}

/**
 * Makes Markdown safe to post as a comment, and keeps its headings, emphasis, lists, tables, quotes and code. Links,
 * images, HTML, mentions and slash commands are shown and do nothing. Throws a `RangeError` for more than 2 MiB.
 *
 * @example
 * ```ts
 * import assert from "node:assert/strict";
 * const comment = inertComment("**Ask** @team, see [this](http://x.test)");
 * assert.equal(comment,  "**Ask** `@team`, see this (`http://x.test`)");
 * ```
 */
export function inertComment(text: string, { allowHosts = [], ci }: CommentOptions = {}): string {
  requireString(text);
  checkCi(ci);
  const { stages } = stagesFor({ isReadable: true, isComment: true, isFromString: true, ci: "none" });
  const filter = new Filter(new Decoding(), [...stages, new CommentWriter(allowHosts, ci)]);
  let comment = "";
  filter.push(encodeText(text), true, (output) => comment += decodeText(output));
  return comment;
}
