// The stages that each output mode is made of.

import { FrameCollapser } from "../inert/frames.ts";
import { HonestKeeper } from "../inert/honest_keeper.ts";
import { Masker } from "../inert/masker.ts";
import { Rewriter, type RewriterOptions } from "../inert/rewriter.ts";
import { MASK, MASK_IN_MARKDOWN, SecretCover } from "../inert/secret_cover.ts";
import type { Secrets } from "../inert/secrets.ts";
import { SequenceRemover } from "../inert/sequence_remover.ts";
import type { Stage } from "../inert/stage.ts";

export interface StageOptions extends RewriterOptions {
  keepsColour?: boolean | undefined;
  /** The text is to be parsed as Markdown, where no line is ever drawn over. */
  isComment?: boolean | undefined;
  isStrict?: boolean | undefined;
  /** Without it, nothing is masked. */
  secrets?: Secrets | undefined;
}

/** From decoded input to inert text. The rewriter is the last of them. */
export function stagesFor(options: StageOptions): { stages: Stage[]; rewriter: Rewriter } {
  const { isReadable, keepsColour = false, isStrict, isComment, isFromString = false, secrets } = options;
  const rewriter = new Rewriter(options);
  const masking = secrets ? [new Masker(secrets, isComment ? MASK_IN_MARKDOWN : MASK)] : [];
  if (!isReadable) return { stages: [...masking, rewriter], rewriter };
  // Removing a sequence can join a secret, and collapsing frames can drop the command that names one.
  const stages = [
    new SequenceRemover(keepsColour, !isComment),
    ...masking,
    ...isComment ? [] : [new FrameCollapser()],
    // Erasing a spinner can join a secret too.
    ...secrets && !isComment ? [new SecretCover(secrets)] : [],
    new HonestKeeper(isStrict ? "strict" : "code", isFromString),
    rewriter,
  ];
  return { stages, rewriter };
}
