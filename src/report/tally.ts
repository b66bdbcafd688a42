// Sums up one file's findings as flags, in constant memory.

import { type Code, CODES, type Sighting } from "../detect/finding.ts";
import { ruleName } from "../detect/rule_names.ts";
import { notation } from "../unicode/hidden.ts";
import type { Flag } from "./flag.ts";

const MOST_ITEMS = 8;

class Subject<Item> {
  readonly items = new Set<Item>();
  firstLine: number | undefined;
  lines = 0;
  #lastLine: number | undefined;

  count(line: number | undefined, moreLines = 0): void {
    this.firstLine ??= line;
    this.lines += Number(line !== this.#lastLine) + moreLines;
    this.#lastLine = line && line + moreLines;
  }

  list(describe: (item: Item) => string): string {
    const named = [...this.items].slice(0, MOST_ITEMS).map(describe).join(", ");
    return this.items.size > MOST_ITEMS ? `${named} and ${this.items.size - MOST_ITEMS} more` : named;
  }
}

export class Tally {
  #name: Subject<number> | undefined;
  #hidden: Subject<number> | undefined;
  readonly #ofRules = new Map<Code, Subject<string>>();

  add({ code, rule, codePoints, moreLines }: Sighting, line: number | undefined): void {
    if (rule !== undefined) {
      if (!this.#ofRules.has(code)) this.#ofRules.set(code, new Subject());
      this.#ofRules.get(code)!.count(line);
      this.#ofRules.get(code)!.items.add(rule);
      return;
    }
    const subject = line === undefined ? this.#name ??= new Subject() : this.#hidden ??= new Subject();
    subject.count(line, moreLines);
    for (const codePoint of codePoints) subject.items.add(codePoint);
  }

  /** The flags of these codes for what has been added since the last call. */
  take(file: string | undefined, isDiff: boolean, codes: readonly Code[] = CODES): Flag[] {
    const flags: Flag[] = [];
    const flagLines = <Item>(code: Code, subject: Subject<Item> | undefined, describe: (item: Item) => string) => {
      if (!subject) return;
      const detail = `${subject.list(describe)} on ${subject.lines} ${isDiff ? "added " : ""}line(s)`;
      flags.push({ code, ...(file !== undefined && { file }), line: subject.firstLine, detail });
    };
    if (this.#name) {
      flags.push({ code: "hidden-characters", file, detail: `the file name holds ${this.#name.list(notation)}` });
    }
    this.#name = undefined;
    if (codes.includes("hidden-characters")) {
      flagLines("hidden-characters", this.#hidden, notation);
      this.#hidden = undefined;
    }
    for (const code of codes) {
      flagLines(code, this.#ofRules.get(code), ruleName);
      this.#ofRules.delete(code);
    }
    return flags;
  }
}
