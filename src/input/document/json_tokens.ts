// Checks JSON token by token. `JSON.parse` would round numbers, reorder keys and drop repeated ones.

export const DEEPEST_JSON = 512;

const SPACE = /[ \t\r\n]*/y;
const SCALAR = /-?(?:0|[1-9]\d*)(?:\.\d+)?(?:[eE][+-]?\d+)?|true|false|null/y;
// deno-lint-ignore no-control-regex
const STRING_PART = /[^"\\\0-\x1f]+|\\(?:["\\/bfnrt]|u[\da-fA-F]{4})/y;

export class JsonError extends SyntaxError {
  constructor(readonly problem: string, readonly offset: number) {
    super(problem);
  }
}

function endOf(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : at;
}

export function skipSpace(text: string, at: number): number {
  return text.charCodeAt(at) > 0x20 ? at : endOf(SPACE, text, at);
}

function stringEnd(text: string, start: number): number {
  let at = start + 1;
  for (let next; (next = endOf(STRING_PART, text, at)) > at;) at = next;
  if (text[at] === '"') return at + 1;
  throw new JsonError(
    at === text.length ? "a string is not closed" : "a string holds a raw control or a bad escape",
    at,
  );
}

/** Reads the one value at `start`, calls `onToken` for each of its tokens, and returns where it ends. */
export function readJsonValue(text: string, start: number, onToken?: (start: number, end: number) => void): number {
  const closers: string[] = [];
  let expected: "value" | "key" | ":" | "," = "value";
  let isEmpty = false;
  for (let at = start;;) {
    at = skipSpace(text, at);
    const character = text[at], closer = closers[closers.length - 1];
    let end = at + 1;
    if (character !== undefined && character === closer && (expected === "," || isEmpty)) {
      closers.pop();
      expected = ",";
    } else if (expected === ":" || expected === ",") {
      if (character !== expected) {
        throw new JsonError(`expected "${expected}"${expected === "," ? ` or "${closer}"` : ""}`, at);
      }
      expected = expected === "," && closer === "}" ? "key" : "value";
    } else if (character === '"') {
      end = stringEnd(text, at);
      expected = expected === "key" ? ":" : ",";
    } else if (expected === "value" && (character === "{" || character === "[")) {
      if (closers.push(character === "{" ? "}" : "]") > DEEPEST_JSON) {
        throw new JsonError(`values are nested deeper than the limit of ${DEEPEST_JSON}`, at);
      }
      expected = character === "{" ? "key" : "value";
    } else {
      end = expected === "value" ? endOf(SCALAR, text, at) : at;
      if (end === at) throw new JsonError(`expected a ${expected === "key" ? "key in double quotes" : "value"}`, at);
      expected = ",";
    }
    isEmpty = character === "{" || character === "[";
    onToken?.(at, end);
    if (closers.length === 0) return end;
    at = end;
  }
}
