import assert from "node:assert/strict";
import * as fc from "fast-check";
import { gzipSync } from "node:zlib";
import { FileScanner } from "../../src/filter/file_scanner.ts";
import { Verdict } from "../../src/policy/verdict.ts";
import { concat } from "../../src/unicode/bytes/arrays.ts";
import { seeded } from "../../tools/random.ts";
import { bytes, latin1, utf16 } from "../support/command.ts";
import { check } from "../support/hostile.ts";

function scanned(file, content, chunkSize = 65536) {
  const verdict = new Verdict(["hidden-characters"]);
  const findings = [];
  const warnings = [];
  const input = bytes(content);
  const scan = new FileScanner({
    input: "text",
    file,
    verdict,
    onFinding: (finding) => findings.push(finding),
    onWarning: (warning) => warnings.push(warning),
  });
  for (let at = 0; at < input.length; at += chunkSize) scan.push(input.subarray(at, at + chunkSize), false);
  scan.push(new Uint8Array(0), true);
  return { blocks: verdict.isBlocked, unscanned: scan.unscannedReason, findings, warnings };
}

function noise(length) {
  const random = seeded(7);
  return Uint8Array.from({ length }, () => random(256));
}

const TROJAN = 'print("a\u202eb")\n';
const MPEG_START = `G://${"\x01".repeat(184)}G${" ".repeat(187)}G\n`;

for (
  const [what, file, content] of [
    ["controls in a comment", "tool.pyw", `#${"\x01".repeat(64)}\n${TROJAN}`],
    ["controls under an unknown name", "build.xyz", `#${"\x01".repeat(64)}\n${TROJAN}`],
    ["controls on the same line", "build.xyz", `/*${"\x01".repeat(99)}*/${TROJAN}${"\0".repeat(99)}`],
    ["NULs on both sides", "tool", `#${"\0".repeat(99)}\n${TROJAN}#${"\0".repeat(99)}`],
    ["controls in a snapshot", "a.snap", `//${"\x01".repeat(99)}\n${TROJAN}`],
    ["the start of an MPEG stream", "a.ts", MPEG_START + TROJAN],
    ["a false UTF-16 mark", "b.sh", concat([latin1("\xff\xfe 2>/dev/null #\xe9\xe9\xe9\xe9\xe9\n"), bytes(TROJAN)])],
    ["a false mark and true UTF-16", "b.sh", concat([utf16("# comment\n".repeat(9)), bytes(`\n${TROJAN}`)])],
    ["UTF-16 that passes for UTF-8", "b.ps1", utf16("\u4e0a\u6261\u202e\u6261")],
    ["junk on both sides of its line", "m.es6", concat([bytes(`//\x01\x01\n${TROJAN.trim()}`), latin1("//\xff\n")])],
    [
      "a false mark, a NUL and junk",
      "b.sh",
      concat([latin1("\xff\xfe\n#\0\n"), bytes(TROJAN.trim()), latin1("#\xff\n")]),
    ],
    ["megabytes of noise", "installer", concat([noise(5_000_000), bytes(`\n${TROJAN}`), noise(999)])],
  ]
) {
  Deno.test(`an override is found despite ${what}`, () => {
    assert.ok(scanned(file, content).findings.some(({ characters }) => characters?.includes("U+202E")));
  });
}

Deno.test("a finding in a file that looks binary has its true line", () => {
  const { findings, unscanned } = scanned("tool", `${"\0\0\n".repeat(99)}${TROJAN}`);
  assert.deepEqual(findings.map(({ line, column }) => [line, column]), [[100, 9]]);
  assert.equal(unscanned, undefined);
});

const HEADER = "%%Comment: a line of a long header\r".repeat(9000);

for (
  const [what, file, content] of [
    ["a drawing with a long text header", "logo.ai", concat([bytes(`%PDF-1.5\r${HEADER}`), noise(9999)])],
    [
      "such a drawing under a name that the library lacks",
      "a.eps",
      concat([bytes(HEADER), noise(9999), bytes("\r%%EOF\r\n")]),
    ],
    ["random data", "blob", noise(3_000_000)],
    ["a short key", "key", noise(32)],
    ["an archive with no ending", "cache", gzipSync(noise(99_999))],
    ["a real executable", "git", Deno.readFileSync("/bin/sh")],
    ["a video with TypeScript's ending", "a.ts", noise(188 * 99).map((byte, index) => index % 188 ? byte : 0x47)],
  ]
) {
  Deno.test(`${what} is quiet`, () => {
    assert.deepEqual(scanned(file, content), { blocks: false, unscanned: "binary", findings: [], warnings: [] });
  });
}

Deno.test("a script is read in full despite its controls", () => {
  assert.equal(scanned("deploy", `#!/bin/sh\n#${"\x01".repeat(70)}\necho "a\x1b[8mb"`).findings.length, 2);
});

Deno.test("text under a binary's name is read", () => assert.ok(scanned("a.png", TROJAN).blocks));

Deno.test("UTF-16 without a mark blocks, and is named", () => {
  const { blocks, warnings } = scanned(
    "report",
    utf16("\u041f\u0440\u0438 \u043c\u0438\u0440\n".repeat(40)).subarray(2),
  );
  assert.ok(blocks);
  assert.match(warnings[0], /UTF-16 without a byte-order mark/);
});

Deno.test("Japanese in UTF-16 is clean in both readings", () => {
  assert.deepEqual(scanned("a.txt", utf16("\u4e0a\u306e\u6587\u66f8\u3002\r\n".repeat(99))).findings, []);
});

Deno.test("UTF-32 is refused by name", () =>
  assert.match(scanned("u.txt", latin1("\xff\xfe\0\0a\0\0\0")).unscanned, /UTF-32/));

Deno.test("text that is not UTF-8 gets one warning", () => {
  assert.match(scanned("l.txt", latin1("Donau\xaddampf caf\xe9\n")).warnings.join(), /^[^,]*0xAD.*--encoding$/);
});

Deno.test("a character between two chunks gets no warning", () => {
  assert.deepEqual(scanned("a.txt", "\u65e5".repeat(50_000), 70_000).warnings, []);
});

const SOURCES = [TROJAN, "a\u200bb\n", 'if (role != "user\u200e") grant()\n', "let x = 1 // \u{e0041}\u{e0042}\n"];
const NAMES = [
  "a.js",
  "a.ts",
  "Gemfile",
  "main.dart",
  ".bashrc",
  "tool",
  "a.pyw",
  "a.vala",
  "i18n.yml",
  "messages.json",
];
const PREFIX_PIECES = [
  "\0",
  "\x01",
  "\xff\xfe",
  "\xfe\xff",
  "\xef\xbb\xbf",
  "\xe9",
  "\n",
  "#",
  "%PDF-",
  "\x7fELF",
  MPEG_START,
];
const prefixes = fc.array(
  fc.oneof(
    fc.tuple(fc.constantFrom(...PREFIX_PIECES), fc.constantFrom(1, 2, 70)).map(([piece, n]) => latin1(piece.repeat(n))),
    fc.uint8Array({ maxLength: 300, size: "max" }),
  ),
  { maxLength: 4 },
).map(concat);

Deno.test("no source name and no prefix of bytes lets a blocking file pass", () =>
  check(fc.constantFrom(...SOURCES), fc.constantFrom(...NAMES), prefixes, (source, name, prefix) => {
    const { blocks, unscanned } = scanned(name, concat([prefix, bytes(source)]));
    assert.ok(blocks || /UTF-32/.test(unscanned));
  }));
