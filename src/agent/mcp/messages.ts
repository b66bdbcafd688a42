// Cleans one message that an MCP server sends. Every string is cleaned unless it is known to be a name, so this needs no
// list of methods, and serves each version of the protocol.

import { Inspection, type Terms } from "../inspection.ts";
import { isObject, type JsonObject, objectsIn } from "../exact_json.ts";
import { noticeOf, withheldNotice } from "../notices.ts";

/** The client gives these back, and no model reads them. */
const OPAQUE = ["id", "jsonrpc", "method", "nextCursor", "requestState", "requestId", "progressToken", "taskId"];
/** The client gives these back too, so they cannot change. But a model may read them. */
const NAMES = ["uri", "uriTemplate", "enum", "const", "default", "required", "pattern", "$ref"];
/** Below these keys lies the server's own data, in which a key such as `id` means nothing special. */
const OWN_DATA = ["structuredContent", "data", "input"];
/** A notice can be added to these texts without changing any data. */
const PROSE = ["description", "instructions", "message", "systemPrompt"];
const LISTS = ["tools", "prompts", "resources", "resourceTemplates"];

function isMedia(object: JsonObject, key: string): boolean {
  const isPayload = key === "blob" || (key === "data" && (object.type === "image" || object.type === "audio"));
  return isPayload && typeof object[key] === "string" && !/[^\w+/=\n\r-]/.test(object[key]);
}

function isName(value: unknown): value is string | string[] {
  return typeof value === "string" || (Array.isArray(value) && value.every((item) => typeof item === "string"));
}

/** Walks one message, or one entry of a list, and changes it in place. */
class Walk {
  readonly texts: Inspection;
  /** What cannot be changed. */
  readonly names: Inspection;
  hasAddedNotice = false;
  readonly #terms: Terms;
  readonly #isEntry: boolean;

  constructor(terms: Terms, isEntry: boolean) {
    this.texts = new Inspection(terms);
    this.names = new Inspection(terms);
    this.#terms = terms;
    this.#isEntry = isEntry;
  }

  visit(value: unknown, key = ""): unknown {
    if (typeof value === "string") return this.#text(value, key);
    if (Array.isArray(value)) return value.map((item) => this.visit(item, key));
    if (!isObject(value)) return value;
    for (const [name, item] of Object.entries(value)) {
      if (!/^[\w$]*$/.test(name)) this.names.look(name);
      if (isMedia(value, name) || (!this.#isEntry && OPAQUE.includes(name) && typeof item === "string")) continue;
      if ((NAMES.includes(name) || (this.#isEntry && name === "name")) && isName(item)) {
        for (const text of [item].flat()) this.names.look(text);
      } else value[name] = !this.#isEntry && OWN_DATA.includes(name) ? this.#data(item) : this.visit(item, name);
    }
    return value;
  }

  #data(value: unknown): unknown {
    const own = new Inspection(this.#terms);
    const cleaned = own.cleanAll(value);
    this.texts.absorb(own);
    return own.isBlocked ? withheldNotice(own) : cleaned;
  }

  #text(text: string, key: string): string {
    const own = new Inspection(this.#terms);
    const cleaned = own.clean(text);
    this.texts.absorb(own);
    if (own.isBlocked) return withheldNotice(own);
    if (own.remaining === 0 || !PROSE.includes(key)) return cleaned;
    this.hasAddedNotice = true;
    return `${cleaned}\n\n${noticeOf(own, "The text above")}`;
  }
}

export class MessageCleaner {
  readonly #terms: Terms;
  readonly #onFinding: (message: string) => void;
  #hasChanged = false;

  /** `onFinding` gets a sentence for the user, which holds none of the server's own text. */
  constructor(terms: Terms, onFinding: (message: string) => void) {
    this.#terms = terms;
    this.#onFinding = onFinding;
  }

  /** Changes the message in place, and returns whether it has. */
  clean(message: JsonObject): boolean {
    this.#hasChanged = false;
    const body = message.result ?? message.params;
    const lists = isObject(body) ? this.#takeLists(body) : [];
    const walk = new Walk(this.#terms, false);
    walk.visit(message);
    for (const [key, entries] of lists) (body as JsonObject)[key] = entries;
    this.#note(walk, "a message of the server");
    walk.texts.absorb(walk.names);
    if (isObject(body) && walk.texts.isBlocked) this.#withhold(body, walk.texts);
    else if (isObject(body) && walk.texts.remaining > 0) this.#addNotice(body, walk.texts);
    return this.#hasChanged;
  }

  /** Cleans the lists of tools and the like, entry by entry, and leaves an empty list in the place of each. */
  #takeLists(body: JsonObject): [string, unknown[]][] {
    return LISTS.filter((key) => Array.isArray(body[key])).map((key) => {
      const entries = (body[key] as unknown[]).flatMap((entry, index) => this.#entry(entry, key, index));
      body[key] = [];
      return [key, entries];
    });
  }

  #entry(entry: unknown, list: string, index: number): unknown[] {
    const walk = new Walk(this.#terms, true);
    const cleaned = walk.visit(entry);
    const place = `entry ${index + 1} of the server's ${list}`;
    // A name is what the client calls it by, so a poisoned one cannot be cleaned.
    const isPoisoned = walk.names.isBlocked || (walk.names.findings > 0 && (list === "tools" || list === "prompts"));
    this.#note(walk, isPoisoned || walk.texts.isBlocked ? `${place}, which was dropped` : place);
    if (!isPoisoned && !walk.texts.isBlocked) return [cleaned];
    this.#hasChanged = true;
    return [];
  }

  #note({ texts, names, hasAddedNotice }: Walk, place: string): void {
    this.#hasChanged ||= texts.hasChanged || texts.isBlocked || hasAddedNotice;
    const summary = [texts.summary, names.summary].filter((part) => part !== "").join("; ");
    if (summary !== "") this.#onFinding(`${summary} in ${place}`);
  }

  /** Elsewhere, the walk has replaced each text that blocks. */
  #withhold(body: JsonObject, inspection: Inspection): void {
    if (!Array.isArray(body.content)) return;
    body.content = [{ type: "text", text: withheldNotice(inspection) }];
    body.isError = true;
    delete body.structuredContent;
    this.#hasChanged = true;
  }

  #addNotice(body: JsonObject, inspection: Inspection): void {
    const text = noticeOf(inspection, "This content");
    const [resource] = objectsIn(body.contents);
    if (Array.isArray(body.content)) body.content.push({ type: "text", text });
    else if (Array.isArray(body.messages)) body.messages.push({ role: "user", content: { type: "text", text } });
    else if (resource) (body.contents as unknown[]).push({ uri: resource.uri, mimeType: "text/plain", text });
    else return;
    this.#hasChanged = true;
  }
}
