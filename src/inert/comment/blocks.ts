// Writes back the blocks of a parsed comment, in a form that every CommonMark parser reads alike.

import type { Token } from "markdown-it/browser";
import { showAllHidden } from "../line.ts";
import { codeSpan } from "../markdown_words.ts";
import { isHighlighted } from "./fence_names.ts";
import { InlineWriter, type LinkTest, TooIntricate } from "./inline.ts";

/** cmark-gfm cuts the length of a fence to this. */
const LONGEST_FENCE = 255;
const TASK_BOX = /^\[[ xX]\] /;
const ESCAPED_TASK_BOX = /^\\\[([ xX])\\\] /;
const ALIGNMENTS: Record<string, string> = {
  "text-align:left": ":--",
  "text-align:center": ":-:",
  "text-align:right": "--:",
};

interface Block {
  kind:
    | "paragraph"
    | "tight paragraph"
    | "list"
    | "late list"
    | "fence"
    | "other";
  text: string;
}

function indented(text: string, firstMargin: string, margin: string): string {
  if (!text.includes("\n")) return firstMargin + text;
  const emptyLine = margin.trimEnd();
  return text.split("\n").map((line, index) => {
    if (index === 0) return firstMargin + line;
    return line === "" ? emptyLine : margin + line;
  }).join("\n");
}

function longestRun(text: string, runs: RegExp): number {
  let longest = 0;
  for (const [run] of text.matchAll(runs)) longest = Math.max(longest, run.length);
  return longest;
}

/** Only a fence, or a list that starts at 1 or has bullets, can follow a paragraph with no empty line. */
function needsNoGap(previous: Block, next: Block): boolean {
  if (previous.kind === "fence") return true;
  return previous.kind === "tight paragraph" &&
    (next.kind === "list" || next.kind === "fence");
}

function joined(blocks: readonly Block[]): string {
  const isTight = blocks.some(({ kind }) => kind === "tight paragraph");
  let text = "";
  for (const [index, block] of blocks.entries()) {
    if (index > 0) {
      text += isTight && needsNoGap(blocks[index - 1], block) ? "\n" : "\n\n";
    }
    text += block.text;
  }
  return text;
}

export class BlockWriter {
  readonly #tokens: readonly Token[];
  readonly #source: string;
  readonly #liveUrl: LinkTest;
  #lines: string[] | undefined;
  #next = 0;

  constructor(tokens: readonly Token[], source: string, liveUrl: LinkTest) {
    this.#tokens = tokens;
    this.#source = source;
    this.#liveUrl = liveUrl;
  }

  write(): string {
    return joined(this.#blocks());
  }

  /** The blocks up to the token that closes their container, which is passed over. */
  #blocks(): Block[] {
    const blocks: Block[] = [];
    for (let token; (token = this.#tokens[this.#next++]) && token.nesting >= 0;) blocks.push(this.#block(token));
    return blocks;
  }

  #block(token: Token): Block {
    switch (token.type) {
      case "paragraph_open":
        return { kind: token.hidden ? "tight paragraph" : "paragraph", text: this.#inline("paragraph") || "&nbsp;" };
      case "heading_open": {
        const text = this.#inline("heading").replace(/(?<= )#(?=#*\s*$)/, "\\#");
        return { kind: "other", text: `${"#".repeat(Number(token.tag[1]))} ${text}` };
      }
      case "blockquote_open":
        return { kind: "other", text: indented(joined(this.#blocks()), "> ", "> ") };
      case "bullet_list_open":
      case "ordered_list_open":
        return { kind: token.attrGet("start") === null ? "list" : "late list", text: this.#list() };
      case "table_open":
        return { kind: "other", text: this.#table() };
      case "hr":
        return { kind: "other", text: "___" };
      default: {
        const text = this.#code(token);
        return { kind: text.startsWith("```") ? "fence" : "other", text };
      }
    }
  }

  /** Also passes over the token that closes it. */
  #inline(place: "paragraph" | "heading" | "cell", moreText?: string): string {
    const { children } = this.#tokens[this.#next];
    this.#next += 2;
    return new InlineWriter(place, this.#liveUrl).write(children ?? [], moreText);
  }

  #list(): string {
    const items: string[] = [];
    let isLoose = false;
    for (let item; (item = this.#tokens[this.#next++]).nesting > 0;) {
      const isTask = TASK_BOX.test(this.#tokens[this.#next + 1].content);
      const blocks = this.#blocks();
      isLoose ||= blocks.some(({ kind }) => kind === "paragraph");
      const marker = `${item.info}${item.markup} `;
      // An empty item could be read as the underline of a heading.
      const text = joined(blocks) || "&nbsp;";
      items.push(indented(isTask ? text.replace(ESCAPED_TASK_BOX, "[$1] ") : text, marker, " ".repeat(marker.length)));
    }
    return items.join(isLoose ? "\n\n" : "\n");
  }

  #table(): string {
    const rows: string[] = [];
    for (let token; (token = this.#tokens[this.#next++]).type !== "table_close";) {
      if (token.type !== "tr_open") continue;
      const cells: string[] = [];
      const alignments: string[] = [];
      for (let cell; (cell = this.#tokens[this.#next++]).type !== "tr_close";) {
        alignments.push(ALIGNMENTS[String(cell.attrGet("style"))] ?? "---");
        const isLastOfBody = rows.length > 0 && this.#tokens[this.#next + 2].type === "tr_close";
        cells.push(this.#inline("cell", isLastOfBody ? this.#extraCells(token, cells.length + 1) : ""));
      }
      rows.push(`| ${cells.join(" | ")} |`);
      if (rows.length === 1) rows.push(`| ${alignments.join(" | ")} |`);
    }
    return rows.join("\n");
  }

  /** A parser drops the cells that a row has beyond its header's, so they are taken from the source. */
  #extraCells(row: Token, columns: number): string {
    const line = (this.#lines ??= this.#source.split("\n"))[row.map![0]];
    const cells = line.replace(/^[\s>]*\|/, "").split(/(?<!\\)\|/).slice(columns);
    const text = cells.join("|").trim();
    return /[^\s|]/.test(text) ? ` | ${text.replace(/\|$/, "").trimEnd()}` : "";
  }

  #code({ content, info, level }: Token): string {
    const [name, ...more] = info.trim().split(/\s+/);
    const language = isHighlighted(name) ? name : "";
    const fence = "`".repeat(Math.max(2, longestRun(content, /`+/g)) + 1);
    if (fence.length > LONGEST_FENCE) throw new TooIntricate();
    const lastBreak = content === "" || content.endsWith("\n") ? "" : "\n";
    let block = `${fence}${language}\n${content}${lastBreak}${fence}`;
    // Some bots take slash commands from code too. A renderer takes the margin of the fence off each line.
    if (level === 0 && /^\//m.test(content)) block = indented(block, " ", " ");
    const unusedInfo = language === name && more.length === 0 ? "" : showAllHidden(info.trim().replaceAll("\t", " "));
    if (unusedInfo.includes("`")) throw new TooIntricate();
    return unusedInfo === "" ? block : `${codeSpan(unusedInfo)}\n\n${block}`;
  }
}
