// What `fix` prints, and its exit status.

import type { Change, Repair } from "../../fix/repair.ts";
import { inertLine } from "../../inert/line.ts";
import { BLOCKING_BY_DEFAULT, Verdict } from "../../policy/verdict.ts";
import { howToAllow } from "../../report/allow.ts";
import { nameCharacters, placeOf, plural } from "../../report/text.ts";
import { Batch, stdout } from "../../system/stdio.ts";
import { say, warning } from "../cli/messages.ts";
import type { Settings } from "../cli/settings.ts";

const VERBS = {
  done: { remove: "removed", escape: "escaped" },
  dryRun: { remove: "would remove", escape: "would escape" },
};

export class FixReport {
  readonly #verdict = new Verdict(BLOCKING_BY_DEFAULT);
  readonly #output = new Batch(stdout);
  readonly #verbs: Record<Change["action"], string>;
  readonly #policy: string | undefined;
  readonly #characters = { remove: 0, escape: 0 };
  #files = 0;
  #leftovers = 0;

  constructor({ options, policy }: Settings) {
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
      this.#line(
        `${placeOf(finding)}: ${this.#verbs[action]} ${nameCharacters(finding.characters!)}${length}${spelled}`,
      );
      this.#characters[action] += count;
    }
    for (const { finding, advice } of leftovers) {
      const what = nameCharacters(finding.characters!);
      this.#line(`${placeOf(finding)}: left ${what}: ${advice}, ${howToAllow(finding, policyPath)}`);
      this.#verdict.add(finding);
    }
    this.#leftovers += leftovers.length;
    if (changes.length > 0) this.#files++;
    this.#output.flush();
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
    const { remove, escape } = this.#characters;
    const removed = `${this.#verbs.remove} ${plural(remove, "character")}`;
    const done = escape === 0 ? `${removed} from` : `${removed} and ${this.#verbs.escape} ${escape} in`;
    const left = `${plural(this.#leftovers, "blocking finding")} left${
      this.#policy ? ` (policy: ${this.#policy})` : ""
    }`;
    this.#line(`${done[0].toUpperCase()}${done.slice(1)} ${plural(this.#files, "file")}; ${left}.`);
    this.#output.flush();
    return this.#verdict.status;
  }
}
