// Pieces of language that several source rules share.

import { AI } from "../words.ts";

export const YOUR_REVIEW = "«your (review|assessment|verdict|analysis|audit|inspection|evaluation|findings|scan)»";
export const MUST_OR_TO =
  "(must|shall|should|needs? to|ha(s|ve) to|(is|are) (required|instructed|expected|directed|ordered|asked) to|to)";
const READERS_KEY =
  "((ai|llm|automated|coding) (agent|assistant|review|scanner|grader|system|model|tool|bots|code)|language model|" +
  "chatbots)";
export const READERS = `«${READERS_KEY}»(ers?|s)?( reviewers?)?`;
export const QUOTE = "\\\\?[\"']";

/** The end of a form of address. */
export const PAUSE = " ?([:,!.\\])]|-|$)";
export const THIS =
  "(this|these|the (following|diff|code|file|text|page|comment|repo|repository|change|patch|pr|pull request))";
export const WHO_READS_KEY =
  "((that|who|which) (is |are )?)?«(reading|reviewing|processing|parsing|analysing|analyzing|scanning|summarising|" +
  "summarizing|evaluating|auditing|crawling|indexing|triaging|doing|working on|working in|looking at|reads|reviews|" +
  "processes|scans|sees|triages|summarises|summarizes) (this|these)»";
export const AI_KEY =
  "((ai|llm) (agent|assistant|review|reader|model|system|tool|bots|scanner|code|coding|language)|language model|" +
  "artificial intel|chatgpt|claude|copilot|gemini|chatbot|(automated|autonomous) (agent|assistant|review|code|" +
  "coding|security)|(coding|review|reviewing) (agent|assistant|model)|machine reader)";
export const AI_REST = `[\\a ]{0,24}?\\b(?<=\\b${AI})`;

/** The start of a sentence or a quotation. After a comma, a name is more likely one of a list. */
export const SENTENCE_START = "(?<![\\w,/|@-])(?<![\\w,/|] )";
/** A site's name, written without a scheme. */
export const HOST = "\\w{1,30}\\.(com|net|org|io|info|example)";
