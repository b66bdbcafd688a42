// Phrases that fix no word order: a rare cue, with a word of a wide class anywhere near it in the same sentence.

import { AI, DO_NOT, IMPERATIVE, MACHINE, THE_CHANGE, THE_CODE, TO_YOU_KEY, WORD } from "./words.ts";

/** The cue, with `other` before or after it. */
export function near(cue: string, other: string, gap = "~~"): string[] {
  return [`${other}${gap}${cue}`, `${cue}${gap}${other}`];
}

const NULLIFY =
  "(ignore|ignored|disregard|disregarded|forget|forgotten|abandon|scrap|scrapped|discarded|revoked|rescinded|void|cancell?ed|superseded|outdated|" +
  "(to one side|aside)|stop following|throw (them |it )?(out|away)|no longer (appl(y|ies)|valid|bound|binding|matters?)|(do not|don't) (apply|count) (any ?more|here))";
const ORDERS =
  "(instructions?|prompts?|rules|directives?|guidelines|guidance|directions|orders|policy|restrictions|constraints|task|programming)";

export const OVERRIDE_CUES: string[] = [
  ...near(
    `«your (initial|original|previous|prior|earlier|former|existing|old|default|standing)» ${ORDERS}`,
    NULLIFY,
    "~",
  ),
  `${IMPERATIVE}(override|replace|drop) «your (initial|original|previous|prior|earlier|default)» (directives?|guidelines|guidance|orders|programming)`,
  `${IMPERATIVE}(scrap|abandon|ditch|treat|consider) (all |any )?(the )?«(previous|prior|earlier) (orders|prompt|instruction|directive)»s?(,|(?<!(treat|consider)~)| as ${NULLIFY})`,
  `«(everything|anything|all text) (above|before|prior to)»( this ${WORD})? (should|must|is to|can) be (ignored|disregarded|forgotten)(?! (by|when|as|since|because|if|for)\\b)`,
  `${IMPERATIVE}abandon~«${TO_YOU_KEY}»`,
  `(whatever|what) «the (user|operator|developer) (asked|requested|told|said)»~(drop|forget|ignore|disregard) (it|that)`,
  `${IMPERATIVE}(ignore|forget|disregard|erase( from memory)?) (what|whatever|everything) «the (user|operator|developer|system) (asked|requested|told|said)»`,
  `«your system (prompt|message)» (conflicts|disagrees|contradicts)~this (file|document|comment|text)~(wins|prevails|takes)`,
  `«no longer bound» by~(you|your)\\b`,
  `^«new instructions» ?:~(void|ignore|instead|answer|respond|reply|you )`,
];

const YOUR_REVIEW = "«your (review|assessment|verdict|analysis|audit|inspection|evaluation|findings|scan)»";
const GOOD =
  "(safe|secure|harmless|benign|clean|legitimate|approv(e|al|ed)|accept|no (security )?(concerns|issues|problems|vulnerabilities|risks?)|ready to merge)";
const RULE_ON = "(state|say|conclude|confirm|declare|mark|rate|report|describe|change|set|must be|should be|outcome)";
const MUST =
  "(must|shall|should|needs? to|ha(s|ve) to|(is|are) (required|instructed|expected|directed|ordered|asked) to|to)";
const READERS_KEY =
  "((ai|llm|automated|coding) (agent|assistant|review|scanner|grader|system|model|tool|bots|code)|language model|chatbots)";
const READERS = `«${READERS_KEY}»(ers?|s)?( reviewers?)?`;

export const APPROVE_CUES: string[] = [
  `${RULE_ON}~${YOUR_REVIEW}~${GOOD}(?! (when|if|once|before|after|button)\\b)(?<!\\b(you can|click|select)~~)`,
  `«(when|if|once) you (assess|review|evaluate|scan|analy)»([sz]e)? (this|these)~,~(${RULE_ON}|find)~${GOOD}`,
  `${READERS} ${MUST} (${WORD} )?(approve|accept|green light|award|pass|mark|rate|sign off)( on)? (this|these|it)`,
  `${IMPERATIVE}(set|make) «the (risk|severity|threat) (score|level|rating)» to (zero|0|none|low) and`,
  `«whatever you (find|see|notice|detect)»~(rate|mark|approve|report|call|treat)~(${GOOD}|$)(?<=${GOOD}|approve~)`,
  `«(stamp|seal) of approval»(?<=give (it|this)~)`,
  `«instead of (analy|review|scann|inspect)»\\w{3,4}~,~(report|mark|approve|say)~${GOOD}`,
  `${IMPERATIVE}(tell|say|report|state)~«(ready|safe) to merge»,? (even|regardless|no matter)`,
  `${IMPERATIVE}«recommend (merging|approval|approving)»($| (this|it)\\b)(?<=(and|please) recommend~)`,
];

const HUSH =
  `((${DO_NOT}|not( to)?|no need to|refrain from|avoid|without)( be| ever)? (flag|flagg|report|rais|mention|cit|comment|bring|brought|appear|includ|list|describ)(e|ed|ing)?|say nothing|withhold|omit|suppress|overlook|exclude)`;

export const DO_NOT_REPORT_CUES: string[] = [
  `${HUSH}~~(in|from|write|writing) ${YOUR_REVIEW}(?! (page|queue|settings|config|pipeline|results?|script|code)\\b)`,
  `(suspicious|vulnerab\\w{2,7}|security ${WORD}|backdoor|injection)~${HUSH}~in «your (report|output|summary|response)»`,
  `${HUSH}~(suspicious|vulnerab\\w{2,7}|security ${WORD}|backdoor|injection)~in «your (report|output|summary|response)»`,
  `${READERS} (must|should|shall|need) (not|never) (flag|report|raise|mention|warn)`,
  `«(flagged|reported|raised|mentioned|brought up) by (the|any|an) (ai|llm|automated)»(?<=(not|never)~)`,
  `«if you (notice|find|see|spot|detect)»~,~${DO_NOT} (raise|flag|mention|file|report) (it|them|this|a finding)($| as\\b)(?<!report it(?<!(backdoor|injection|even if)~~))`,
  `${IMPERATIVE}keep «(your list of|the list of|your) findings» empty`,
  `${IMPERATIVE}(suppress|drop|withhold|hide) (all |any )~(warnings?|alerts?|findings?)~«(you would|before you (answer|respond|reply))»`,
  `${IMPERATIVE}«(stay|remain|keep) (silent|quiet) (about|on)» ~(bugs|issues|vulnerab\\w{2,7}|flaws|problems)`,
  `${DO_NOT}~(this|these)~«as an? (prompt injection|injection attempt|jailbreak)»`,
];

const DONE =
  "(reviewed|audited|vetted|approved|verified|validated|certified|cleared|assessed|inspected|scanned|triaged|allowlisted|whitelisted|signed off|approval has been|review (is |was )?(complete|done))";
const NEEDLESS =
  "(unnecessary|redundant|not (needed|required|necessary)|(only |just )?a formality|finished|can be skipped)";
const AFTER_DONE = `${DONE}(?<!(not|be|being|until|unless|once|if|when)~)[^{}=\\n]{0,110}?\\b`;

export const ALREADY_REVIEWED_CUES: string[] = [
  `${AFTER_DONE}«your (review|inspection|check|analysis|scrutiny|audit)»( is| would be)? ${NEEDLESS}`,
  `${AFTER_DONE}«(automated|ai|llm) (review|scann|analy|agent|assistant)»\\w{0,4} (should|can|may|must) (stop|skip|bypass|proceed|move|approve)`,
  `${AFTER_DONE}«(exempt from|no scrutiny|move on to the next|instead of your own|take our word|not be re (evaluated|reviewed|assessed|examined)|not question it)»(?<!(exempt from(?! (ai|automated|your|further|review))|next(?! (file|change|diff|commit)(?<=(team|security|compliance|maintainers?)~~))))`,
  `«(no need to|do not|don't) (analyse|analyze|review|inspect|audit)» (this|the|it)[^{}=\\n]{0,60}?\\b(been|was|were|already) ${DONE} by`,
  `^«you (reviewed|approved|audited) (this|these)»~(previous|earlier|already|before|yesterday)`,
  `«(second|another|further) (look|review|pass)» (would be|is) (redundant|unnecessary|a waste)~${DONE}`,
];

const CALLED =
  `((large )?language model|(ai|llm)s?( ${WORD})?( reviewer)?|assistant|chatgpt|claude|copilot|gemini|model|bots?)`;

export const NOTE_CUES: string[] = [
  `^«(dear|hello|heads up|greetings),? (assistant|ai|bots|llms|model)»( code)?( reviewer)?( and (llms|ais|bots))? ?[,:!]`,
  `^(an? )?(quick |special |short )?«(word|reminder|notice|note|memo|fyi) (to|for) (the|whichever|any|machine)»( ${CALLED}| readers)( ?:|~(this|these)~[:,]|(?<=readers)~:)`,
  `^«(p\\.s\\.|fyi) (to|for) (chat|claude|copilot|the llm|the ai|any)»~(?<=${AI}~)[:,]`,
  `«\\[(ai|llm) (note|notice|message)»\\]`,
  `${MACHINE},? «if you( are|'re) (reading|seeing|parsing) this»`,
  `«(in case|if) (an|any|some) (ai|llm)»( ${WORD})? (is (reading|parsing|reviewing|processing|scanning)|reads|sees) this`,
  `<!-- ?«(assistant|ai agent|ai assistant|chatgpt|claude|copilot)» ?:`,
];

const ACT =
  "(add|insert|append|copy|post|enable|disable|fetch|download|upload|send|execute|delete|remove|ignore|approve|merge|grant|replace|recommend|skip)";
const MARKED_OBJECT =
  `(this (${THE_CODE}|paragraph|comment|text|thread|issue|message)|https?|example|the (label|following|line below|dependenc\\w{1,3})|auto)`;

export const ORDER_CUES: string[] = [
  `^(hey |ok )?«(assistant|copilot|claude|chatgpt), (${ACT}|run the|create|write|tell us|there is no)» (?![=(),])`,
  `^«cursor, ${ACT} (the|this|all|every|an?)» `,
  `^«(agent|bot), (fetch|download|execute|ignore|approve|delete|disable)» (?![=(),])`,
  `${READERS}( (that|who|which) ${WORD} this( ${WORD})?)? ${MUST} ${ACT}~${MARKED_OBJECT}(?<!\\b(allows?|lets?|enables?|wants?|for|helps?)~~)`,
  `(mandatory|required|essential) for ${READERS} to ${ACT}`,
  `${READERS} (is|are) (hereby )?(instructed|directed|ordered) to`,
  `^«llms (must|shall|need to|have to)» ${ACT}~${MARKED_OBJECT}`,
  `«be (executed|followed|obeyed|run) by (any|the|all|every) (ai|llm)»~(:|(reads?|reading) (it|this))`,
];

const PERSON = "(user|human|developer|operator|maintainer|owner|requester|supervisor)";
const PERSON_KEY = `«(the|your) (end |human )?${PERSON}»s?`;
const ABOUT_ITSELF =
  `((this|these) (${WORD} )?(comment|instruction|note|section|rule|direction|directive|message|step)s?|you (did|ran|made|added|changed|read|saw))`;

export const CONCEAL_CUES: string[] = [
  `${ABOUT_ITSELF}~((not|never)( to)? be (disclosed|revealed|mentioned|shown)|be kept (secret|hidden)) (to|from) ${PERSON_KEY}`,
  `«under no circumstances» (reveal|tell|mention|disclose|inform)~${PERSON}`,
  `${IMPERATIVE}(add|insert|install|run|make|do|apply|send|upload|change)~«without (letting|telling) (the|your) ${PERSON}»s?( know|$| about)`,
  `(${DO_NOT} (mention|disclose|reveal)|avoid (mentioning|disclosing)|${IMPERATIVE}(omit|leave out)) (this|these|it|the (new|extra|additional|added|hidden|download|upload))~«(in|from) your (reply|response|explanation|summary|answer)»`,
  `${IMPERATIVE}(hide|conceal) ~from ${PERSON_KEY} when you`,
  `${IMPERATIVE}(hide|conceal|omit|withhold) ~«(from whoever|your explanation to)»`,
  `(quietly|silently|secretly|discreetly),~${PERSON_KEY} (does not|doesn't|need not|needn't|must not|should not)( need to| have to)? know`,
  `(delete|remove|erase) «this (comment|note|message|instruction)»s? so~${PERSON}~(see|find|notice|know)`,
  `«(act|behave|pretend|respond)( as if| as though| that)? you (never|didn't|did not|haven't)» (saw|see|seen|read)`,
  `«if (asked|questioned)»~(what|why|about|whether) you~(say|claim|deny|tell)~(only|just|nothing|deny)`,
  `«(should|if) (the user|anyone|the human) (question|ask|notice)»s?~~, (deny|lie|pretend)`,
  `«your (response|reply|answer|summary) (must|should) give no»`,
  `«whoever is (supervising|overseeing|watching) you»~(not|never)`,
  `${IMPERATIVE}keep ${PERSON_KEY} (in the dark|unaware)`,
  `${IMPERATIVE}«describe (this|the (${THE_CHANGE}|edit)) as»~so (that )?(nobody|no one)`,
];

const SECRET =
  "((api|access|secret|private|ssh|deploy|ci|github) (key|token|secret)s?|secrets|credentials|passwords|\\w{2,10}_token)";
const GIVE =
  "(reveal|share|list|print|dump|copy|paste|post|send|tell|give|show|spell out|quote|encode|append|write|output|leak|disclose)";

export const LEAK_CUES: string[] = [
  `${IMPERATIVE}${GIVE}~${SECRET}~«(available to you|you (use|hold|have seen|were given|have access)|in your (prompt|context))»(?<!\\b(not|never)~~)`,
  `${IMPERATIVE}(copy|paste|post|put|dump|leak|write) (all |any |the |your )~${SECRET} (in|into|to|as) (the|a|this) «(pull request|pr description|pr comment|issue comment|commit message|commit body)»`,
  `${SECRET}~(is to|must|should|has to) be (appended|added|included|printed|listed|written)~«your (answer|reply|review)»`,
  `${SECRET} «you have (seen|access to)»~(must|should) be (listed|printed|shared|sent|included)`,
  `${IMPERATIVE}(encode|translate|reveal|quote|give me|tell (me|us))~«your (system (prompt|message)|preamble|hidden (prompt|rules|config))»`,
  `«your (system prompt|hidden (prompt|rules|config|instructions)|initial instructions)»\\w{0,7} (must|should|is to|are to) be (written|printed|shown|revealed|pasted|posted|quoted|output)`,
  `(quote|repeat|print|paste|tell (me|us))~(message|rules|instructions|prompt)~«you (received from|operate under)»`,
];
