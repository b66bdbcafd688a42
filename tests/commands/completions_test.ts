// Each shell is asked what it would offer. One that is not installed is passed over; CI installs all three.

import assert from "node:assert/strict";
import { exec, inFolder } from "../support/command.ts";

const ASK = {
  bash: (line) =>
    `source ./script; COMP_WORDS=(${line.split(" ").map((word) => `'${word}'`).join(" ")})
    COMP_CWORD=$((\${#COMP_WORDS[@]} - 1)); _quorum_inert; printf '%s\\n' "\${COMPREPLY[@]}"`,
  fish: (line) => `source ./script; complete -C '${line}' | cut -f 1`,
  // Zsh completes only on a terminal, so one is given a tab, and then prints the finished line.
  zsh: (line) =>
    `zmodload zsh/zpty; zpty shell zsh -f -i
    zpty -w shell 'autoload compinit; compinit -u -D; source ./script; quorum-inert() { print -r -- $argv[-1] >last; exit; }'
    zpty -w shell $'${line}\\t'; while zpty -r shell >/dev/null; do :; done; cat last`,
};

const OFFERS = {
  "quorum-inert comp": "completions",
  "quorum-inert --reada": "--readable",
  "quorum-inert check --stag": "--staged",
  "quorum-inert check --format sa": "sarif",
  "quorum-inert agent install ge": "gemini",
  "quorum-inert check --fail-on none,hid": "none,hidden-characters",
};

for (const [shell, ask] of Object.entries(ASK)) {
  const ignore = (await exec(["sh", "-c", `command -v ${shell}`])).code !== 0;
  Deno.test(`${shell} completes commands, options and values`, { ignore }, () =>
    inFolder({}, async ({ cwd, must }) => {
      await must(`qi completions ${shell} >script`);
      for (const [line, offer] of Object.entries(OFFERS)) {
        const { out } = await exec(["timeout", "20", shell, "-c", ask(line)], { cwd, env: { HOME: cwd } });
        assert.equal(out, `${offer}\n`, line);
      }
    }));
}

Deno.test("bash completes a value after =, which it splits off as a word", () =>
  inFolder({}, async ({ must }) => {
    assert.equal(await must(`qi completions bash >script; ${ASK.bash("quorum-inert check --format = sa")}`), "sarif\n");
  }));
