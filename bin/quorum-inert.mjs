#!/usr/bin/env node
// Starts cli.ts on Deno, with the libraries that npm installed. It needs no network and no build.

import { spawn } from "node:child_process";
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import process from "node:process";
import { fileURLToPath, pathToFileURL } from "node:url";
import { findDeno } from "./find_deno.mjs";

const launcher = fileURLToPath(import.meta.url);
const root = dirname(dirname(launcher));
const readJson = (name) => JSON.parse(readFileSync(join(root, name), "utf8"));

function fail(message) {
  console.error(`Error: cannot start quorum-inert: ${message.split("\n")[0]}`);
  process.exit(2);
}

/** Points Deno at the libraries that npm installed. */
function libraryImports() {
  if (process.versions.pnp) {
    throw new Error("Deno cannot read Yarn's zipped packages; run: yarn config set nodeLinker node-modules && yarn");
  }
  const dependencies = Object.keys(readJson("package.json").dependencies);
  const specifiers = Object.keys(readJson("deno.json").imports)
    .filter((specifier) => dependencies.some((name) => specifier === name || specifier.startsWith(`${name}/`)));
  // A specifier that ends in a slash stands for every file of its package.
  const resolve = (specifier) =>
    specifier.endsWith("/")
      ? new URL(".", import.meta.resolve(`${specifier}package.json`)).href
      : import.meta.resolve(specifier);
  return Object.fromEntries(specifiers.map((specifier) => [specifier, resolve(specifier)]));
}

/** Without these, garbage and the compiler take a hundred megabytes more on a long input. deno.json has them too. */
const SMALL_HEAP = "--v8-flags=--max-semi-space-size=2,--heap-growing-percent=20,--no-maglev-osr";

function denoCommand(imports, permissions) {
  const importMap = `data:application/json,${encodeURIComponent(JSON.stringify({ imports }))}`;
  const options = ["--quiet", "--no-prompt", "--no-config", "--no-npm", "--no-lock", "--unstable-detect-cjs"];
  const variables = `--env-file=${join(root, "hooks", "deno.env")}`;
  const script = pathToFileURL(join(root, "cli.ts")).href;
  return [findDeno(), "run", ...options, variables, SMALL_HEAP, `--import-map=${importMap}`, ...permissions, script];
}

const forShell = (words) => words.map((word) => `'${word.replaceAll("'", `'\\''`)}'`).join(" ");

/**
 * A hook starts Deno directly. An upgrade can change or move the libraries, and the hook then comes through here. It
 * uses only the shell's own commands, because a git client may give it an empty PATH.
 */
function hookCommand(imports) {
  const direct = denoCommand(imports, ["--allow-read", "--allow-run", "--allow-env"]);
  const config = join(root, "deno.json");
  const readWords = `while read -r word rest; do printf %s "$word"; done <${forShell([config])}`;
  const firstWords = readFileSync(config, "utf8").match(/^ *\S+/gm).join("").replaceAll(" ", "");
  const needed = [direct[0], ...Object.values(imports).map((url) => fileURLToPath(url))];
  const tests = [
    `[ "$(${readWords})" = ${forShell([firstWords])} ]`,
    ...needed.map((path) => `[ -e ${forShell([path])} ]`),
  ];
  const script = `if ${tests.join(" && ")}; then shift; exec ${forShell(direct)} "$@"; fi; exec "$0" "$@"`;
  return ["/bin/sh", "-c", script, process.execPath, launcher];
}

try {
  const imports = libraryImports();
  const args = process.argv.slice(2);
  // The hook must start the same way later, whatever PATH is then.
  const env = ["hook", "agent"].includes(args[0]) && args.includes("install")
    ? { ...process.env, QUORUM_INERT_LAUNCHER: JSON.stringify(hookCommand(imports)) }
    : process.env;
  const [deno, ...denoArgs] = denoCommand(imports, ["--allow-read", "--allow-write", "--allow-run", "--allow-env"]);
  const child = spawn(deno, [...denoArgs, ...args], { stdio: "inherit", env });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"]) process.on(signal, () => child.kill(signal));
  child.on("error", (error) => fail(error.message));
  child.on("exit", (code, signal) => {
    if (signal) process.removeAllListeners(signal).kill(process.pid, signal);
    else process.exit(code);
  });
} catch (error) {
  fail(error.message);
}
