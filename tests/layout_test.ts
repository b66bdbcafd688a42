import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { OPTIONS } from "../src/commands/cli/option_table.ts";
import { ROOT } from "./support/command.ts";

const FOLDERS = "unicode terminal inert input detect policy report filter fix prompt guard agent system git commands"
  .split(
    " ",
  );
const SOURCES = readdirSync(`${ROOT}src`, { recursive: true }).filter((path) =>
  path.endsWith(".ts") && !path.startsWith("generated/")
)
  .map((path) => ({
    path,
    rank: FOLDERS.indexOf(path.split("/")[0]),
    code: Deno.readTextFileSync(`${ROOT}src/${path}`).replace(/^ *(?:\/?\*|\/\/).*/gm, ""),
  }));

Deno.test("a folder imports only from those above it", () => {
  for (const { path, rank, code } of SOURCES) {
    assert.ok(rank >= 0, path);
    for (const [, target] of code.matchAll(/(?:from |import\()"(\.[^"]+)"/g)) {
      assert.ok(
        FOLDERS.indexOf(new URL(target, `file:///${path}`).pathname.split("/")[1]) <= rank,
        `${path} imports ${target}`,
      );
    }
  }
});

const pathsOf = (sources) => sources.map(({ path }) => path);

Deno.test("only system/ touches Deno", () => {
  assert.deepEqual(
    pathsOf(SOURCES.filter(({ path, code }) => /\bDeno\./.test(code) && !path.startsWith("system/"))),
    [],
  );
});

Deno.test("the library uses no Node module", () => {
  const library = SOURCES.filter(({ rank }) => rank < FOLDERS.indexOf("system"));
  assert.deepEqual(pathsOf(library.filter(({ code }) => code.includes('"node:'))), []);
});

Deno.test("a test in one of the source's folders is named after a file there", () => {
  const tests = readdirSync(`${ROOT}tests`, { recursive: true }).filter((path) => path.endsWith("_test.ts"));
  const subjects = tests.filter((path) => FOLDERS.includes(path.split("/")[0])).map((path) =>
    path.replace("_test", "")
  );
  assert.deepEqual(subjects.filter((path) => !pathsOf(SOURCES).includes(path)), []);
});

Deno.test("each option is documented", () => {
  const manual = Deno.readTextFileSync(`${ROOT}docs/commands.md`);
  assert.deepEqual(Object.keys(OPTIONS).filter((name) => !manual.includes(`--${name}`)), []);
});

Deno.test("no two options share a letter", () => {
  const letters = Object.values(OPTIONS).flatMap(({ short }) => short ?? []);
  assert.equal(new Set(letters).size, letters.length);
});

Deno.test("npm and Deno use the same versions", () => {
  const [{ imports }, { dependencies }] = ["deno.json", "package.json"].map((file) =>
    JSON.parse(Deno.readTextFileSync(ROOT + file))
  );
  const used = new Set(
    SOURCES.flatMap(({ code }) =>
      [...code.matchAll(/(?:from |import\()"(?!node:)([@a-z][^"]*)"/g)].map(([, name]) =>
        imports[name] ?? imports[name.replace(/\/.*/, "/")]
      )
    ),
  );
  assert.deepEqual(
    Object.fromEntries([...used].map((target) => /^npm:\/?(.+)@([\d.]+)/.exec(target).slice(1))),
    dependencies,
  );
});

// The tests have a configuration of their own, so that the filter's first run does not download their libraries.
Deno.test("the tests use the same versions as the program", () => {
  const [program, tests] = ["deno.json", "tests/deno.json"].map((file) =>
    JSON.parse(Deno.readTextFileSync(ROOT + file))
  );
  assert.deepEqual({ ...tests.imports, ...program.imports }, tests.imports);
});
