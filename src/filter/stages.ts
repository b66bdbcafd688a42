// The stages that each output mode is made of.

import { FrameCollapser } from "../inert/frames.ts";
import { HonestKeeper } from "../inert/honest_keeper.ts";
import { Masker } from "../inert/masker.ts";
import { Rewriter, type RewriterOptions } from "../inert/rewriter.ts";
import type { Secrets } from "../inert/secrets.ts";
import { SequenceRemover } from "../inert/sequence_remover.ts";
import type { Stage } from "../inert/stage.ts";

export interface StageOptions extends RewriterOptions {
  keepsColour?: boolean | undefined;
  isStrict?: boolean | undefined;
  /** Without it, nothing is masked. */
  secrets?: Secrets | undefined;
}

/** From decoded input to inert text. The rewriter is the last of them. */
export function stagesFor(options: StageOptions): { stages: Stage[]; rewriter: Rewriter } {
  const { isReadable, keepsColour = false, isStrict, isFromString = false, secrets } = options;
  const rewriter = new Rewriter(options);
  const masking = secrets ? [new Masker(secrets)] : [];
  if (!isReadable) return { stages: [...masking, rewriter], rewriter };
  // Removing a sequence can join a secret, and collapsing frames can drop the command that names one.
  const stages = [
    new SequenceRemover(keepsColour),
    ...masking,
    new FrameCollapser(),
    new HonestKeeper(isStrict ? "strict" : "code", isFromString),
    rewriter,
  ];
  return { stages, rewriter };
}
