// Goes through one message of a server, or one entry of its lists, and cleans it in place.

import { escapeHidden } from "../../inert/json.ts";
import { FreeKeys, withStringsChanged } from "../../prompt/show_hidden.ts";
import { isObject, type JsonObject } from "../exact_json.ts";
import { Inspection, type Terms } from "../inspection.ts";
import { noticeOf, withheldNotice } from "../notices.ts";

/** The client gives these back, and no model reads them. */
const OPAQUE = ["id", "jsonrpc", "method", "nextCursor", "requestState", "requestId", "progressToken", "taskId"];
/** The client gives these back too, so they cannot change. But a model may read them. */
const ADDRESSES = ["uri", "uriTemplate"];
const NAMES_IN_ENTRY = [...ADDRESSES, "name", "enum", "const", "default", "required", "pattern", "$ref"];
/** The keys of these objects are a schema's own names, so `default` means nothing special there. */
const NAMED_SCHEMAS = ["properties", "patternProperties", "$defs", "definitions"];
/** A model may be shown all that lies below these keys. */
const CONTENT = ["content", "contents", "messages"];
/** Below these keys lies the server's own data. */
const OWN_DATA = ["structuredContent", "data", "input"];

/**
 * An `entry` is a tool or prompt of a list, which the client calls by its name. A `resource` is called by its URI.
 * `content` is a message that gets its notice as a further item. Elsewhere, the notice follows its text.
 */
type Subject = "entry" | "resource" | "content" | "message";

function isMedia(object: JsonObject, key: string): boolean {
  const isPayload = key === "blob" || (key === "data" && (object.type === "image" || object.type === "audio"));
  return isPayload && typeof object[key] === "string" && !/[^\w+/=\n\r-]/.test(object[key]);
}

export class Walk {
  readonly texts: Inspection;
  /** What cannot be changed. */
  readonly names: Inspection;
  /** Whether it has added a notice or escaped a pattern. `texts` knows whether it has cleaned anything. */
  hasChanged = false;
  readonly #terms: Terms;
  readonly #subject: Subject;

  constructor(terms: Terms, subject: Subject) {
    this.texts = new Inspection(terms);
    this.names = new Inspection(terms);
    this.#terms = terms;
    this.#subject = subject;
  }

  visit(value: unknown, key = "", isContent = false): unknown {
    if (typeof value === "string") return this.#text(value);
    if (Array.isArray(value)) return value.map((item) => this.visit(item, key, isContent));
    if (!isObject(value)) return value;
    const freeKeys = new FreeKeys((name) => Object.hasOwn(value, name));
    for (const [name, item] of Object.entries(value)) {
      if (isMedia(value, name)) continue;
      const isKeyword = !NAMED_SCHEMAS.includes(key);
      value[name] = isKeyword ? this.#field(name, item, isContent) : this.visit(item, "", isContent);
      if (!/^[\w$]*$/.test(name)) this.#key(value, name, freeKeys);
    }
    return value;
  }

  #field(name: string, item: unknown, isContent: boolean): unknown {
    if (this.#subject === "entry") {
      if (name === "pattern" && typeof item === "string") return this.#name(this.#pattern(item));
      return NAMES_IN_ENTRY.includes(name) ? this.#name(item) : this.visit(item, name);
    }
    if (ADDRESSES.includes(name)) return this.#name(item);
    if (OPAQUE.includes(name) && !isContent && typeof item === "string") return item;
    if (OWN_DATA.includes(name)) return withStringsChanged(item, (text) => this.#text(text));
    return this.visit(item, name, isContent || CONTENT.includes(name));
  }

  #key(object: JsonObject, name: string, freeKeys: FreeKeys): void {
    if (this.#subject === "entry") return this.names.look(name);
    const cleaned = this.#text(name);
    if (cleaned === name) return;
    object[freeKeys.like(cleaned)] = object[name];
    delete object[name];
  }

  #name(value: unknown): unknown {
    withStringsChanged(value, (text) => {
      this.names.look(text);
      return text;
    });
    return value;
  }

  /** A pattern may well name controls, and it means the same with escapes. */
  #pattern(pattern: string): string {
    const escaped = escapeHidden(pattern);
    this.hasChanged ||= escaped !== pattern;
    return escaped;
  }

  #text(text: string): string {
    const own = new Inspection(this.#terms);
    const cleaned = own.clean(text);
    this.texts.absorb(own);
    if (own.isBlocked) return withheldNotice(own);
    if (own.remaining === 0 || this.#subject === "content") return cleaned;
    this.hasChanged = true;
    return `${cleaned}\n\n${noticeOf(own, "The text above")}`;
  }
}
