// Cleans one message that an MCP server sends. Every string is cleaned unless it is known to be a name, so this
// needs no list of methods, and serves each version of the protocol.

import type { Inspection, Terms } from "../inspection.ts";
import { isObject, type JsonObject, objectsIn } from "../exact_json.ts";
import { noticeOf, withheldNotice } from "../notices.ts";
import { Walk } from "./walk.ts";

const LISTS = ["tools", "prompts", "resources", "resourceTemplates"];

/** The resource's own URI may be what blocks. */
const WITHHELD_URI = "quorum-inert:withheld";

/** Whether it has a list to which a notice can be added as an item of its own. */
function takesNotice({ content, messages, contents, structuredContent }: JsonObject): boolean {
  return Array.isArray(content) || Array.isArray(messages) || objectsIn(contents).length > 0 ||
    structuredContent !== undefined;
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
    const walk = new Walk(this.#terms, isObject(body) && takesNotice(body) ? "content" : "message");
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
    const walk = new Walk(this.#terms, list.startsWith("resource") ? "resource" : "entry");
    // A model may be shown all of an entry, so no id in it passes unread.
    const cleaned = walk.visit(entry, "", true);
    const place = `entry ${index + 1} of the server's ${list}`;
    // The client calls it by its name or URI, so a poisoned one cannot be cleaned.
    const isPoisoned = walk.names.findings > 0;
    this.#note(walk, isPoisoned || walk.texts.isBlocked ? `${place}, which was dropped` : place);
    if (!isPoisoned && !walk.texts.isBlocked) return [cleaned];
    this.#hasChanged = true;
    return [];
  }

  #note({ texts, names, hasChanged }: Walk, place: string): void {
    this.#hasChanged ||= texts.hasChanged || texts.isBlocked || hasChanged;
    const summary = [texts.summary, names.summary].filter((part) => part !== "").join("; ");
    if (summary !== "") this.#onFinding(`${summary} in ${place}`);
  }

  /** Withholds a tool's result or a resource whole. In other messages, the walk has replaced each text that blocks. */
  #withhold(body: JsonObject, inspection: Inspection): void {
    if (Array.isArray(body.contents)) {
      body.contents = [{ uri: WITHHELD_URI, mimeType: "text/plain", text: withheldNotice(inspection) }];
      this.#hasChanged = true;
    }
    if (!Array.isArray(body.content) && body.structuredContent === undefined) return;
    body.content = [{ type: "text", text: withheldNotice(inspection) }];
    body.isError = true;
    delete body.structuredContent;
    this.#hasChanged = true;
  }

  #addNotice(body: JsonObject, inspection: Inspection): void {
    const text = noticeOf(inspection, "This content");
    const [resource] = objectsIn(body.contents);
    if (body.structuredContent !== undefined) body.content ??= [];
    if (Array.isArray(body.content)) body.content.push({ type: "text", text });
    else if (Array.isArray(body.messages)) body.messages.push({ role: "user", content: { type: "text", text } });
    else if (resource) (body.contents as unknown[]).push({ uri: resource.uri, mimeType: "text/plain", text });
    else return;
    this.#hasChanged = true;
  }
}
