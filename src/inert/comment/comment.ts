// Markdown that keeps its formatting and does nothing. It is parsed, and only what is harmless is written back.

// This build has no imports of its own, so it loads fastest.
import MarkdownIt, { type StateBlock, type Token } from "markdown-it/browser";
import { ByteBuffer } from "../../unicode/bytes/byte_buffer.ts";
import { decodeText, encodeText, NO_BYTES } from "../../unicode/bytes/utf8.ts";
import type { CiChoice } from "../ci_commands.ts";
import { disarmLines } from "../disarm.ts";
import { label } from "../labels.ts";
import { MarkdownWriter } from "../markdown.ts";
import { MASK, MASK_IN_MARKDOWN } from "../secret_cover.ts";
import type { Stage } from "../stage.ts";
import { BlockWriter } from "./blocks.ts";
import { type LinkTest, TooIntricate } from "./inline.ts";

/** In bytes. GitHub takes a comment of 65,536 characters, and GitLab one of a million. */
export const LARGEST_COMMENT = 2 * 2 ** 20;
/** The parser would drop what is nested deeper than its own limit, which is higher. */
const DEEPEST_BLOCK = 32;
/** The parser fills short rows with empty cells, which a small table can make it do by the million. */
const MOST_TOKENS_A_CHARACTER = 2;
const SPARE_TOKENS = 1000;

function refuseIntricate({ level, tokens, src }: StateBlock): boolean {
  if (level > DEEPEST_BLOCK || tokens.length > src.length * MOST_TOKENS_A_CHARACTER + SPARE_TOKENS) {
    throw new TooIntricate();
  }
  return false;
}

/** HTML and link definitions are not parsed, so they stay text. Every link is, as it is written. */
function newParser(): ReturnType<typeof MarkdownIt> {
  const parser = MarkdownIt({ html: false, linkify: true }).disable(["reference", "text_join"]);
  // Only the inline rule is wanted, which reads a URL whole before its underscores can become emphasis.
  parser.core.ruler.disable("linkify");
  parser.validateLink = () => true;
  parser.normalizeLink = parser.normalizeLinkText = (url) => url;
  parser.block.ruler.before("table", "limits", refuseIntricate);
  return parser;
}

let parser: ReturnType<typeof MarkdownIt> | undefined;

function withMasks(text: string): string {
  return text.replaceAll(MASK_IN_MARKDOWN, MASK);
}

function restoreMasks(tokens: readonly Token[]): void {
  for (const token of tokens) {
    token.content = withMasks(token.content);
    token.info = withMasks(token.info);
    for (const attribute of token.attrs ?? []) attribute[1] = withMasks(String(attribute[1]));
    restoreMasks(token.children ?? []);
  }
}

/** Throws a `TypeError` for anything but a host's name. */
function hostNamed(host: string): string {
  const isName = typeof host === "string" && /^[^\s/\\@:*?#]+(?::\d+)?$/.test(host) && URL.canParse(`https://${host}`);
  if (!isName) throw new TypeError(`"${host}" is no host name; write it like docs.example.com`);
  return new URL(`https://${host}`).host;
}

function linkTest(allowHosts: readonly string[]): LinkTest {
  const hosts = new Set(allowHosts.map(hostNamed));
  return (target) => {
    if (hosts.size === 0 || !/^https:\/\/[^\s\\]+$/i.test(target) || !URL.canParse(target)) return undefined;
    const { host, username, password, href } = new URL(target);
    if (!hosts.has(host) || username !== "" || password !== "") return undefined;
    const inPercents = (sign: string) => `%${sign.charCodeAt(0).toString(16).toUpperCase()}`;
    return href.replace(/[()<>[\]`|$\\]|#(?=#)/g, inPercents);
  };
}

/** Takes the filter's readable output, in which no CI command has been disarmed yet. */
export class CommentWriter implements Stage {
  readonly #input = new ByteBuffer();
  readonly #liveUrl: LinkTest;
  readonly #ci: CiChoice | undefined;

  constructor(allowHosts: readonly string[], ci: CiChoice | undefined) {
    this.#liveUrl = linkTest(allowHosts);
    this.#ci = ci;
  }

  /** Throws a `RangeError` as soon as the text is too large. */
  push(chunk: Uint8Array, isLast: boolean): Uint8Array {
    if (this.#input.length + chunk.length > LARGEST_COMMENT) {
      this.#input.length = 0;
      throw new RangeError(`with its labels, the comment is larger than the limit of ${LARGEST_COMMENT >> 20} MiB`);
    }
    this.#input.append(chunk);
    if (!isLast) return NO_BYTES;
    // Undoing an escape can form a CI command, so they are disarmed last.
    return encodeText(disarmLines(this.#harmless(decodeText(this.#input.contents())), label, this.#ci));
  }

  #harmless(text: string): string {
    try {
      const tokens = (parser ??= newParser()).parse(text, {});
      if (text.includes(MASK_IN_MARKDOWN)) restoreMasks(tokens);
      const markdown = new BlockWriter(tokens, text, this.#liveUrl).write();
      return markdown !== "" && text.endsWith("\n") ? `${markdown}\n` : markdown;
    } catch (error) {
      if (error instanceof TooIntricate) {
        return new MarkdownWriter().push(withMasks(text), true);
      }
      throw error;
    }
  }
}
