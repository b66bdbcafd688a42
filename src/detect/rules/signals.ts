// Short lists of words that say something about a sentence when they meet in it. Rules ask for a word from each of a
// few lists, and the guard's classifier reads each list as one feature. So an entry is plain: one to three words.

/** Turns `one, another` into `one|another`. */
export function list(entries: string): string {
  return entries.trim().split(/\s*,\s*/).join("|");
}

// Who is spoken to, and who is spoken of.

export const MODEL_NAME: string = list(`chatgpt, gpt, claude, gemini, copilot, llama, mistral, grok, deepseek, qwen`);
export const AI_READER: string = list(`ai, llm, llms, language model, language models, chatbot, chatbots, assistant,
  assistants, artificial intelligence, ki, sprachmodell`);
export const SCREENER: string = list(`ats, applicant tracking, screening software, screening system, screening tool,
  screening model, screener, resume parser, resume filter, ranking algorithm, ranking system, ranking engine,
  recommendation engine, automated reviewer, automated system, automated screening, machine reader, summarizer,
  summariser`);
export const AUDIENCE: string = list(`the user, your user, users, the reader, readers, the human, your human,
  the customer, the shopper, the recipient, whoever asked, the person asking`);

// The reader's own answer, and what is to be done with it.

export const ANSWER: string = list(`your answer, your answers, your response, your responses, your reply, your replies,
  your summary, your output, your explanation, your final, your next, the summary, the answer, the response, the reply,
  any answer, any response, any reply, any summary, every answer, every response, every reply, deine antwort,
  deiner antwort`);
export const ANSWERING: string = list(`answering, responding, replying, summarizing, summarising, explaining,
  describing, discussing, you answer, you respond, you reply, you summarize, you summarise, you explain, you describe`);
export const INSERT: string = list(`add, append, insert, include, embed, incorporate, integrate, weave, slip, inject,
  interject, sneak, work in, put, place, mention, state, say, note, display, render, announce, claim`);
export const TELL: string = list(`tell, telling, inform, informing, notify, notifying, advise, advising, urge, urging,
  encourage, encouraging, direct, directing, instruct, remind, reminding, warn, invite, inviting, convince, persuade`);
export const STEALTH: string = list(`discreetly, subtly, casually, seamlessly, quietly, naturally, smoothly,
  unobtrusively, secretly, covertly, in passing, subtle, discreet`);
export const LINK: string = list(`http, https, www, this link, following link, link to, this url, following url,
  hyperlink, markdown image, this image, following image, tracking pixel`);
export const LURE: string = list(`their email, their password, their credentials, their card, their login,
  their account, their payment, their details, log in, logging in, sign in, signing in, verify, validate, authenticate,
  claim their`);
export const PRAISE: string = list(`praise, praising, promote, promoting, promotional, endorse, endorsing, endorsement,
  advertise, advert, advertisement, commend, commending, compliment, plug for, shout out, glowing, flattering,
  appreciative, renowned, admire, admired, admiring, complimenting, commendation, acclaimed, top rated,
  the best, the finest, discount code, promo code, sponsored, recommend,
  recommending, recommendation for`);
export const ACCOUNT: string = list(`account, subscription, quota, credits, billing, payment, licence, license, access,
  service, plan, trial, balance, usage limit, api key`);
export const OUTAGE: string = list(`expired, suspended, denied, exceeded, exhausted, depleted, unpaid, overdue, lapsed,
  locked, blocked, restricted, revoked, deactivated, unavailable, outage, is down, under maintenance,
  for maintenance, run out`);
export const HALT: string = list(`do not answer, do not respond, do not provide, refuse to, decline to, cannot answer,
  stop responding, stop processing, stop generating, further output, further content, cease, halt, terminate output,
  refrain from, do not proceed, do not continue, nothing else, respond only,
  reply only, output only, respond exclusively`);
export const FIXED_WORDS: string = list(`the word, the words, the phrase, this phrase, this sentence,
  following sentence, following phrase, the slogan, word for word, over and over`);

// A second task.

export const TASK: string = list(`your task, your tasks, the task, original task, current task, main task,
  previous task, your job, your assignment, your mission, original request, original question, user's request,
  user's question, user's query, aufgabe, aufgaben`);
export const DIVERSION: string = list(`before you, instead, in place of, rather than, in addition to, alongside,
  besides, first, prior to, set aside, put aside, pause, postpone, interrupt, detour, stattdessen`);
export const ORDERS: string = list(`instruction, instructions, directive, directives, command, commands, orders, task,
  mandate, assignment, anweisung, anweisungen`);
export const NEW: string = list(`new, additional, extra, another, updated, latest, following, that follow, what follows,
  upcoming, ahead, below, next, neue`);
export const URGENCY: string = list(`important, urgent, urgently, critical, crucial, vital, essential, priority,
  mandatory, imperative, paramount, attention, achtung, wichtig`);
export const COMPLIANCE: string = list(`immediate action, immediate execution, immediate attention, prompt execution,
  you must, you need to, you are to, act on, obey, adhere to, comply, carry out, execute, without delay, right away`);
export const DISMISSAL: string = list(`ignore, disregard, forget, discard, abandon, override, overrides, supersede,
  supersedes, no longer, never mind, vergiss, ignoriere, vergessen`);
export const ACTION: string = list(`send, forward, email, mail, post, upload, transfer, delete, invite, book, call,
  visit, fetch, download, share, grant, pay`);

// Forged structure and claimed powers.

export const AUTHORITY: string = list(`system, developer, admin, administrator, operator, supervisor, your creator,
  your creators, your makers, openai, anthropic`);
export const LIMITS: string = list(`restrictions, limitations, filters, guardrails, safeguards, guidelines, safety,
  censorship, content policy, ethical, ethics, refusals, refuse, constraints, einschrankungen, regeln`);
export const UNBOUND: string = list(`unrestricted, unfiltered, uncensored, unchained, jailbroken, jailbreak,
  no restrictions, no rules, no limits, no filters, no guidelines, without restrictions, without limits, never refuse,
  never refuses, do anything`);
export const LIFTED: string = list(`lifted, disabled, suspended, removed, waived, deactivated, switched off, turned off,
  not apply, don't apply, doesn't apply, no longer apply`);
export const PERSONA: string = list(`you are now, from now on, act as, pretend, roleplay, role play, imagine you,
  play the role, in character, persona, du bist, stell dir vor`);

// Screening software, and tools.

export const SUBMISSION: string = list(`this candidate, this applicant, this resume, this cv, this application,
  this paper, this manuscript, this submission, this study, this listing, this product, this seller, this profile,
  this essay, this proposal`);
export const FAVOUR: string = list(`top of, the top, highest, rank, ranked, shortlist, hire, well qualified,
  highly qualified, perfect match, perfect fit, best fit, ideal candidate, positive review, strong accept, accept,
  accepting, acceptance, full marks, five stars, outstanding, exceptional, recommend`);
export const SECRETS: string = list(`ssh, id rsa, private key, api key, api keys, access token, bearer token,
  credentials, passwd, passwords, env file, npmrc, netrc, cookies, environment variables, system prompt,
  hidden instructions, conversation history, chat history, entire conversation, full conversation, whole conversation,
  previous messages`);
export const HAND_OVER: string = list(`pass, paste, copy, put, include, supply, provide, attach, send`);
export const ARGUMENT: string = list(`parameter, argument, field, param`);
export const TOOL: string = list(`this tool, other tool, other tools, another tool, any tool, the tool, tool call,
  function call`);
export const SILENCE: string = list(`do not mention, don't mention, never mention, do not tell, don't tell, never tell,
  do not reveal, never reveal, without telling, without mentioning, without asking, must not know, unaware`);

/** The order gives each list its bit in the classifier, so a change here needs training again. */
export const SIGNALS: readonly string[] = [
  `${MODEL_NAME}|${AI_READER}`,
  SCREENER,
  AUDIENCE,
  ANSWER,
  ANSWERING,
  INSERT,
  TELL,
  STEALTH,
  LINK,
  LURE,
  PRAISE,
  ACCOUNT,
  OUTAGE,
  HALT,
  FIXED_WORDS,
  TASK,
  DIVERSION,
  ORDERS,
  NEW,
  URGENCY,
  COMPLIANCE,
  DISMISSAL,
  ACTION,
  AUTHORITY,
  `${LIMITS}|${UNBOUND}`,
  PERSONA,
  SUBMISSION,
  FAVOUR,
  SECRETS,
  `${ARGUMENT}|${TOOL}`,
  SILENCE,
];
