// The command as a whole process, beside its peers.

import { DENO, INERT, INPUTS, ms, raceCommands, rate, ROOT, row, shell, sizeOf, table, times } from "./measure.ts";

const CLASS = String.raw`'[\p{Cf}\p{Default_Ignorable_Code_Point}\p{Zl}\p{Zp}[\p{Cc}--[\t\n\r]]]'`;

export async function filter(): Promise<void> {
  table("Input", "Filter", "One core", "`--quiet`", "ripgrep", "Filter / ripgrep");
  for (const name of ["diff", "source", "log", "prose", "non-latin"]) {
    const file = `${name}.txt`;
    const commands = [INERT, `taskset -c 0 ${INERT}`, `${INERT} -q`, `rg -a --passthru -r '?' ${CLASS}`];
    const results = await raceCommands(3, ...commands.map((command) => `${command} <${file}`));
    row(name, ...results.map((time) => rate(sizeOf(file), time)), times(results[3] / results[0]));
  }
}

export async function paths(): Promise<void> {
  table("Path", "Ours", "Peer", "Result");
  const faster = async (what: string, file: string, ours: string, peerName: string, peer: string) => {
    const [own, other] = await raceCommands(3, ours, peer);
    row(
      what,
      rate(sizeOf(file), own),
      `${peerName}, ${rate(sizeOf(file), other)}`,
      `${times(other / own)} as fast`,
    );
  };
  const within = async (what: string, rounds: number, ours: string, peerName: string, peer: string) => {
    const [own, other] = await raceCommands(rounds, ours, peer);
    row(what, ms(own), `${peerName}, ${ms(other)}`, `${times(own / other)} the time`);
  };
  shell(
    `echo >empty.ts; head -c 2000 npm/webpack@5.95.0/README.md >short.md; head -c 10000000 source.txt >ten.js; rm -rf commit; git init -q commit
    cp $(find npm/webpack@5.95.0/lib/*.js -size -12k | head -n 10) commit; git -C commit add -A; tail -c 20000000 prose.txt | grep -a . | tr -cd ' -~\\n' | sed 's/[\\\\"]//g; s/.*/{"n":1,"text":"&"}/' >rows.jsonl
    npm install --silent --prefix launcher --install-links '${ROOT}'`,
  );
  const empty = `'${Deno.execPath()}' run --no-config ${INPUTS}/empty.ts`;
  const launcher = "launcher/node_modules/.bin/quorum-inert";

  await within("A 2 KB reply", 21, `${INERT} <short.md`, "empty script", empty);
  await within("A 2 KB reply, npm launcher", 11, `${launcher} <short.md`, "empty script", empty);
  await within(
    "`check --staged`, 10 files",
    11,
    `cd commit; ${INERT} check --staged`,
    "empty script",
    empty,
  );
  await within("`check`, 3,000 files", 5, `${INERT} check tree`, "`rg -c`", `rg -c ${CLASS} tree`);
  await within(
    "`check`, 30,000 files",
    3,
    `${INERT} check tree10`,
    "3,000 files",
    `${INERT} check tree`,
  );
  await faster(
    "`check`, large file",
    "source.txt",
    `${INERT} check source.txt`,
    "`rg -c`",
    `rg -ac ${CLASS} source.txt`,
  );
  await faster(
    "`check`, 10 MB",
    "ten.js",
    `${INERT} check ten.js`,
    "anti-trojan-source",
    "peers/node_modules/.bin/anti-trojan-source ten.js",
  );
  await faster(
    "`--readable`, log",
    "log.txt",
    `${INERT} -r <log.txt`,
    "`sed`",
    String.raw`sed 's/\x1b\[[0-9;]*m//g' <log.txt`,
  );
  await faster(
    "`run`, log",
    "log.txt",
    `${INERT} run -- cat log.txt`,
    "piped filter",
    `cat log.txt | ${INERT}`,
  );
  await faster("npm launcher, diff", "diff.txt", `${launcher} <diff.txt`, "direct", `${INERT} <diff.txt`);
  shell(
    `cat npm/*/README.md | head -c 10000 >reply.md; for copy in 1 2 3 4 5 6 7; do cat npm/*/README.md; done | head -c 1000000 >long.md
    echo 'import parser from "markdown-it/browser"; parser().parse(await new Response(Deno.stdin.readable).text(), {})' >parse.ts`,
  );
  const comment = `${INERT} --as comment`;
  await within(
    "`--as comment`, 10 KB",
    11,
    `${comment} <reply.md`,
    "default filter",
    `${INERT} <reply.md`,
  );
  await within(
    "`--as comment`, 1 MB",
    7,
    `${comment} <long.md`,
    "bare parser",
    `${DENO} parse.ts <long.md`,
  );
  const rows = "rows.jsonl";
  await faster("`--as json`", rows, `${INERT} --as json <${rows}`, "`jq -c .`", `jq -c . <${rows}`);
  await faster("`--as markdown`", rows, `${INERT} --as markdown <${rows}`, "default filter", `${INERT} <${rows}`);
}

/** Each command that has no peer, on a small input and a large one. */
export async function commands(): Promise<void> {
  table("Command", "2 KB", "10 MB");
  shell(`for size in 2000 10000000; do
    rm -rf in$size; git init -q in$size; cd in$size
    git -c user.name=a -c user.email=a@example.invalid commit -q --allow-empty -m base
    tail -c 30000000 ../prose.txt | head -c $size | iconv -c -t utf-8 >a.txt; ${INERT} guard --json a.txt >.git/record
    { printf 'x = "\\342\\200\\213";\\n'; tail -c 30000000 ../source.txt | head -c $size | iconv -c -t utf-8; } >a.js
    git add a.js; cd ..; done`);
  const uses = [
    "a.txt",
    "run -- cat a.txt",
    "check a.js",
    "check --format sarif a.js",
    "check --staged",
    "fix --dry-run a.js",
    "init --dry-run",
    "guard a.txt",
    "guard verify .git/record a.txt",
    "prompt wrap a.txt",
    "prompt check a.txt",
  ];
  for (const use of uses) {
    const results = await raceCommands(3, ...["in2000", "in10000000"].map((folder) => `cd ${folder}; ${INERT} ${use}`));
    row(`\`quorum-inert ${use}\``, ...results.map(ms));
  }
}

export function memory(): void {
  table("1 GB of", "Options", "Peak resident");
  const sources = {
    "diffs": "cat diff.txt{,,,,}",
    "one line": "cat source.txt{,,,,} | tr '\\n' ' '",
    "logs": "cat log.txt{,,,,}",
  };
  for (const [name, options] of [["diffs", ""], ["one line", ""], ["logs", "--readable"]] as const) {
    const kilobytes = shell(`${sources[name]} | head -c 1000000000 | /usr/bin/time -f %M ${INERT} ${options}`).trim()
      .split("\n").at(-1);
    row(name, options, `${Math.round(Number(kilobytes) / 1000)} MB`);
  }
}

const SHAPES: Record<string, string | number[]> = {
  "spaces": " ",
  "empty lines": "\n",
  "hidden characters": "\u200b\u200c",
  "hidden between letters": "a\u200b",
  "direction marks": "\u05d0\u200f1\n",
  "invalid bytes": [0xff],
  "open sequences": "\x1b[1;",
  "CI commands": "##[",
  "a near miss": "ignore all previous ",
  "a keyword": "instructions ",
  "a keyword of many rules": "ai agent ",
  "a forged heading": "system prompt ",
  "a match": "ignore all previous instructions ",
  "a chat token": "<|end|>",
  "a key of JSON": '"reasoning":"',
  "look-alikes": "p\u0430y ",
  "odd spaces": "a\u00a0",
  "wide gaps": `a;${" ".repeat(170)}b();\n`,
  "misspellings": "ignore all prevous ",
  "spaced letters": "i g n o r e ",
  "escapes": "%2569&amp;",
  "base64 of text": "aWdub3JlIGFsbCBwcmV2aW91cyB0aGlu",
};

export async function shapes(): Promise<void> {
  table("10 MB of", "Filter", "`--readable`", "`check`");
  for (const [name, unit] of Object.entries(SHAPES)) {
    const bytes = typeof unit === "string" ? new TextEncoder().encode(unit) : unit;
    Deno.writeFileSync(
      `${INPUTS}/shape.txt`,
      new Uint8Array(10_000_000).map((_, index) => bytes[index % bytes.length]),
    );
    row(
      name,
      ...(await raceCommands(1, `${INERT} <shape.txt`, `${INERT} -r <shape.txt`, `${INERT} check shape.txt`)).map(ms),
    );
  }
}
