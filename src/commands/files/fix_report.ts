// What `fix` prints, and its exit status.

import type { Change, Repair } from "../../fix/repair.ts";
import { inertLine } from "../../inert/line.ts";
import { Verdict } from "../../policy/verdict.ts";
import { howToAllow } from "../../report/allow.ts";
import { Shortlist } from "../../report/shortlist.ts";
import { nameCharacters, placeOf, plural, subjectAndQuotation } from "../../report/wording.ts";
import { Batch, stdout } from "../../system/stdio.ts";
import { say, warning } from "../cli/messages.ts";
import type { Settings } from "../cli/settings.ts";

const VERBS = {
  done: { remove: "removed", escape: "escaped", replace: "wrote a plain space for" },
  dryRun: { remove: "would remove", escape: "would escape", replace: "would write a plain space for" },
};

/** With the last line, this fits two screens of 24 lines. */
const LINES_FOR_FINDINGS = 46;

export class FixReport {
  readonly #verdict: Verdict;
  readonly #shortlist = new Shortlist<string>();
  readonly #output = new Batch(stdout);
  readonly #verbs: Record<Change["action"], string>;
  readonly #policy: string | undefined;
  readonly #characters = { remove: 0, escape: 0, replace: 0 };
  #files = 0;
  #leftovers = 0;

  constructor({ options, policy, failOn }: Settings) {
    // A policy that lets deceptive text pass does so here too.
    this.#verdict = new Verdict(["hidden-characters", ...failOn]);
    this.#verbs = options["dry-run"] ? VERBS.dryRun : VERBS.done;
    this.#policy = policy.source;
  }

  #line(text: string): void {
    this.#output.write(`${inertLine(text)}\n`);
  }

  add({ changes, leftovers }: Repair, policyPath: string): void {
    for (const { finding, action, count } of changes) {
      const length = count > 1 ? ` (${count} characters)` : "";
      const spelled = finding.decoded === undefined ? "" : `, which spelled ${JSON.stringify(finding.decoded)}`;
      const what = nameCharacters(finding.characters!) + length + spelled;
      const verb = this.#verbs[action];
      this.#shortlist.add(finding, verb, finding.severity === "error", () => `${placeOf(finding)}: ${verb} ${what}`);
      this.#characters[action] += count;
    }
    for (const { finding, advice } of leftovers.filter(({ finding }) => this.#verdict.blocks(finding))) {
      this.#shortlist.add(finding, "left", true, () => {
        const what = subjectAndQuotation(finding);
        return `${placeOf(finding)}: left ${what}: ${advice}, ${howToAllow(finding, policyPath)}`;
      });
      this.#verdict.add(finding);
      this.#leftovers++;
    }
    if (changes.length > 0) this.#files++;
  }

  leftInWorkTree(path: string): void {
    say(warning("the staged text was repaired, but the work tree's copy has other changes there and was left", path));
  }

  fail(path: string, cause: string): void {
    this.#verdict.fail();
    say(`Error: cannot fix ${path}: ${cause}`);
  }

  /** Returns the exit status. */
  end(): number {
    const { shown, summary } = this.#shortlist.fit(LINES_FOR_FINDINGS, () => 1);
    for (const line of [...shown, ...summary]) this.#line(line);
    const { remove, escape, replace } = this.#characters;
    const removed = `${this.#verbs.remove} ${plural(remove, "character")}`;
    const others = [[this.#verbs.escape, escape], [this.#verbs.replace, replace]].filter(([, count]) => count !== 0);
    const done = removed + others.map((other) => ` and ${other.join(" ")}`).join("") +
      (others.length > 0 ? " in" : " from");
    const policy = this.#policy ? ` (policy: ${this.#policy})` : "";
    const left = `${plural(this.#leftovers, "blocking finding")} left${policy}`;
    this.#line(`${done[0].toUpperCase()}${done.slice(1)} ${plural(this.#files, "file")}; ${left}.`);
    this.#output.flush();
    return this.#verdict.status;
  }
}
