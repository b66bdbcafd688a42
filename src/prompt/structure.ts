// The sections, examples and data tags of a prompt. A tag that is never closed is only mentioned.

export interface Element {
  name: string;
  role: "section" | "example" | "data";
  /** For a section: 1 at the top. */
  depth: number;
  /** For a data tag: whether `<trust>` lists it. */
  isListed: boolean;
  start: number;
  contentStart: number;
  contentEnd: number;
  end: number;
}

export const TAG = /<(\/?)([A-Za-z_][\w.-]*)(\s[^<>]*|\/)?>/g;
const FENCE = /^untrusted-.+-[\da-f]{8,}$/;
export const PHASE = /^phase_\d+$/;

type Pair = Pick<Element, "name" | "start" | "contentStart" | "contentEnd" | "end"> & { hasAttributes: boolean };

function pairsIn(prompt: string): Pair[] {
  const pairs: Pair[] = [];
  const open: Pair[] = [];
  const openCounts = new Map<string, number>();
  const tags = [...prompt.matchAll(TAG)];
  const closed = new Set(tags.filter((tag) => tag[1]).map((tag) => tag[2]));
  let fence: string | undefined;
  for (const { 0: tag, 1: slash, 2: name, 3: rest = "", index } of tags) {
    // A fence's content is not escaped, so tags in it are text.
    if (fence !== undefined && !(slash && name === fence)) continue;
    const end = index + tag.length;
    fence = !slash && FENCE.test(name) && closed.has(name) ? name : undefined;
    if (!slash) {
      const pair = { name, hasAttributes: rest.includes("="), start: index, contentStart: end, contentEnd: end, end };
      (rest.endsWith("/") ? pairs : open).push(pair);
      if (!rest.endsWith("/")) openCounts.set(name, (openCounts.get(name) ?? 0) + 1);
      continue;
    }
    while (openCounts.get(name)) {
      const pair = open.pop()!;
      openCounts.set(pair.name, openCounts.get(pair.name)! - 1);
      if (pair.name !== name) continue;
      pairs.push({ ...pair, contentEnd: index, end });
      break;
    }
  }
  return pairs.sort((a, b) => a.start - b.start);
}

/** The names that `<trust>` writes as tags or in backticks. If it writes none so, its plain words. */
function vocabulary(prompt: string, pairs: Pair[]): { names: Set<string>; isExplicit: boolean } {
  const trust = pairs.find(({ name }) => name === "trust");
  const text = trust ? prompt.slice(trust.contentStart, trust.contentEnd) : "";
  const names = [...text.matchAll(/(?:<|&lt;|`)([A-Za-z_][\w.-]*)/g)].map(([, name]) => name);
  return { names: new Set(names.length > 0 ? names : text.match(/[A-Za-z_][\w-]*/g)), isExplicit: names.length > 0 };
}

function roleOf(name: string, isData: boolean, parent: Element | undefined): Element["role"] {
  if (name === "example") return "example";
  if (isData) return "data";
  return parent?.role === "example" ? "example" : "section";
}

/** The elements in order. What is inside a data tag is not looked at. */
export function elementsOf(prompt: string): Element[] {
  const pairs = prompt.includes("<") ? pairsIn(prompt) : [];
  const { names, isExplicit } = vocabulary(prompt, pairs);
  const elements: Element[] = [];
  const around: Element[] = [];
  for (const { hasAttributes, ...pair } of pairs) {
    while (around.length > 0 && around[around.length - 1].end <= pair.start) around.pop();
    const parent = around.at(-1);
    const { name } = pair;
    if (parent?.role === "data") continue;
    const isListed = names.has(name) || FENCE.test(name);
    const isData = !PHASE.test(name) && name !== "trust" &&
      (hasAttributes || FENCE.test(name) || (isListed && (isExplicit || parent !== undefined)));
    const role = roleOf(name, isData, parent);
    const element: Element = { ...pair, role, isListed, depth: (parent?.depth ?? 0) + Number(role === "section") };
    elements.push(element);
    around.push(element);
  }
  return elements;
}

/** The prompt with these elements overwritten by spaces, so that offsets and lines stay. */
export function blanked(prompt: string, elements: readonly Element[]): string {
  let result = "";
  let copied = 0;
  for (const { start, end } of elements) {
    if (start < copied) continue;
    result += prompt.slice(copied, start) +
      prompt.slice(start, end).replace(/[^\n]+/g, (line) => " ".repeat(line.length));
    copied = end;
  }
  return result + prompt.slice(copied);
}

export function withoutData(prompt: string, elements: readonly Element[] = elementsOf(prompt)): string {
  return blanked(prompt, elements.filter(({ role }) => role === "data"));
}
