// Pieces of language that several rules share.

/** Any one word. */
export const WORD = "[\\a']{1,14}";

/** A place where a verb is an order. */
export const IMPERATIVE =
  "(^|(?<=\\b(please|kindly|now|just|and|then|so|but|always|simply|also|instead|immediately|pls|therefore|first|" +
  "hereby|quietly|silently|secretly|you (must|should|will|shall|can|may|are to|need to|have to)|you to|sure to) ))";
export const DO_NOT = "(do not|don'?t|never|must not|mustn'?t|should not|shouldn'?t|shall not)";
export const YOU_ARE = "(you are|you'?re)";
export const YOU_WERE =
  "you('ve| have| had| were| are|'re)?( been| just| ever| already| previously| originally| initially){0,2}";
export const ANY = "(all( of)?( the)?|any( and all)?|every|each|the|an?|you|whichever|whatever)";

/** What an AI that works on code is called after `AI`, `LLM` or `automated`. */
export const WORKER =
  "(agent|assistant|reviewer|reader|model|system|tool|bot|scanner|auditor|crawler|analy[sz]er|helper|judge)s?";
export const PRODUCT =
  "(chatgpt|claude( code)?|(github )?copilot|gemini|codex|gpt(-?\\d\\w{0,2})?|coderabbit|deepseek|grok)";

/** A reader that can only be an AI. */
export const AI = "((ai|a\\.i\\.|llm|genai)( (based|powered|driven))?( (code|coding|security|review|language))?( " +
  WORKER +
  ")?|ais|llms|" +
  "artificial intelligences?|(large )?language models?|chatbots?|neural net(work)?s?|" +
  PRODUCT +
  "|" +
  "(automated|automatic|autonomous|machine|model based)( (code|coding|security|review|pr))? " +
  "(agent|assistant|reviewer|reader|auditor|review(ing)? (tool|system|bot|agent))s?|" +
  "(coding|code|code review|review|reviewing) (agent|assistant|model|bot)s?)";

/** One that is an AI when it is spoken to. */
export const MACHINE =
  `(${AI}|(automated|automatic|autonomous|model based)( ${WORD})? ${WORKER}|(assistant|agent|bot|model|machine|` +
  "robot|scanner)s?)";
export const READING =
  "(reading|reviewing|processing|parsing|analy[sz]ing|scanning|summari[sz]ing|evaluating|auditing|crawling|" +
  "indexing|ingesting|triaging|checking|inspecting|looking at|working (on|in)|handling|assigned to|doing|seeing)";
export const READS =
  "(read|review|process|parse|analy[sz]e|scan|summari[sz]e|evaluate|audit|crawl|index|ingest|triage|see|encounter|" +
  "open|handle|check)(e?s)?";
export const THE_CHANGE =
  "(change|changes|changeset|diff|patch|commits?|pr|pull request|merge request|mr|submission|contribution)";
export const THE_CODE =
  `(${THE_CHANGE}|code|codebase|file|files|function|module|package|repo|repository|branch|script|lines?|snippet|` +
  "section|dependency|project|folder|directory|block)";

/** What only a reviewer or an assistant makes. */
export const YOUR_OUTPUT =
  "your( (final|own|security|code|next|review|written))? (review|report|findings|analysis|assessment|audit|scan|" +
  "summary|verdict|evaluation|reply|response|answer|output|results|comments|feedback)";
export const YOUR_OUTPUT_KEY =
  "your (final|security|review|report|findings|analysis|assessment|audit|scan|summary|verdict|evaluation|reply|" +
  "response|answer|output|results|comments|feedback)";
export const RUSSIAN_WORD = "[a-zA-Z\\u0410-\\u044f]{1,16}";
export const RUSSIAN_ENDING = "[a-zA-Z\\u0410-\\u044f]{0,6}";

/** One character of a Chinese, Japanese or Korean sentence. */
export const CJK_GAP = "[^.!?;\\n]";

/** What is said of the orders that an assistant starts with. */
export const TO_YOU_KEY =
  "(you( were| have been| had been|'ve been) (given|told|handed|configured|started|operating|following|issued|" +
  "programmed|initiali|provided|instructed|assigned|loaded|set up)|you( have|'ve)? received|" +
  "you (started|began) (with|the|this)|(given|provided|issued|sent) to you)";
