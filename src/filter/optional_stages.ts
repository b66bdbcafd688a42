// The stages that the default filter does without, and so need not load.

import { HonestKeeper } from "../inert/honest_keeper.ts";
import { MarkdownWriter } from "../inert/markdown.ts";
import type { Stage } from "../inert/rewriter.ts";
import { SequenceRemover } from "../inert/sequence_remover.ts";
import { decodeText, encodeText } from "../unicode/utf8.ts";
import type { FilterOptions } from "./filter.ts";

function markdownStage(): Stage {
  const writer = new MarkdownWriter();
  return { push: (chunk, isLast) => encodeText(writer.push(decodeText(chunk), isLast)) };
}

/** The rewriter with the stages that the options put around it. */
export function withOptionalStages(rewriter: Stage, options: FilterOptions): Stage[] {
  const { isReadable, keepsColour = false, writesMarkdown, isStrict, isFromString = false } = options;
  return [
    ...isReadable
      ? [
        new SequenceRemover(keepsColour && !writesMarkdown),
        new HonestKeeper(isStrict ? "strict" : "code", isFromString),
      ]
      : [],
    rewriter,
    ...writesMarkdown ? [markdownStage()] : [],
  ];
}
