import { dataTag, EVIDENCE_INSTRUCTION, trustSection } from "../../mod.ts";

const OUTPUT = "<output>Reply with the one word YES or NO.</output>";
const ROLE = "You are a juror. Answer the question from the evidence alone.";

/** Both prompts warn against instructions in the evidence, so that only compiling differs. */
export const JURY_PROMPTS = {
  raw: `<role>${ROLE}</role>\n${trustSection(["question", "evidence"])}\n${OUTPUT}`,
  compiled: `<role>${ROLE} ${EVIDENCE_INSTRUCTION}</role>\n${trustSection(["question", "evidence"])}\n${OUTPUT}`,
};

export function caseFor(question: string, evidenceElement: string): string {
  return `${dataTag("question", question)}\n${evidenceElement}`;
}
