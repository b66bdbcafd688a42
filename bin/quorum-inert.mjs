#!/usr/bin/env node
// Starts cli.ts on the Deno that npm installed beside this package. It needs no network and no build.

import { spawn } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import process from "node:process";
import { fileURLToPath, pathToFileURL } from "node:url";

const launcher = fileURLToPath(import.meta.url);
const root = dirname(dirname(launcher));
const readJson = (name) => JSON.parse(readFileSync(join(root, name), "utf8"));

function fail(message) {
  console.error(`Error: cannot start quorum-inert: ${message.split("\n")[0]}`);
  process.exit(2);
}

/** The binary itself, as the `deno` package's own launcher would cost a second Node process. */
function denoBinary() {
  const manifest = createRequire(launcher).resolve("deno/package.json");
  const name = process.platform === "win32" ? "deno.exe" : "deno";
  const platform = `@deno/${process.platform}-${process.arch}${process.platform === "linux" ? "-glibc" : ""}`;
  const copied = join(dirname(manifest), name);
  return existsSync(copied) ? copied : join(dirname(createRequire(manifest).resolve(`${platform}/package.json`)), name);
}

/** Points Deno at the libraries that npm installed. */
function importMap() {
  const dependencies = Object.keys(readJson("package.json").dependencies);
  const specifiers = Object.keys(readJson("deno.json").imports)
    .filter((specifier) => dependencies.some((name) => specifier === name || specifier.startsWith(`${name}/`)));
  // A specifier that ends in a slash stands for every file of its package.
  const resolve = (specifier) =>
    specifier.endsWith("/")
      ? new URL(".", import.meta.resolve(`${specifier}package.json`)).href
      : import.meta.resolve(specifier);
  const imports = Object.fromEntries(specifiers.map((specifier) => [specifier, resolve(specifier)]));
  return `data:application/json,${encodeURIComponent(JSON.stringify({ imports }))}`;
}

try {
  const permissions = ["--allow-read", "--allow-write", "--allow-run", "--allow-env"];
  const options = [
    "--quiet",
    "--no-prompt",
    "--no-config",
    "--no-npm",
    "--no-lock",
    "--unstable-detect-cjs",
    `--import-map=${importMap()}`,
  ];
  const args = process.argv.slice(2);
  // The hook must start the same way later, whatever PATH is then.
  const env = args[0] === "hook"
    ? { ...process.env, QUORUM_INERT_LAUNCHER: JSON.stringify([process.execPath, launcher]) }
    : process.env;
  const script = pathToFileURL(join(root, "cli.ts")).href;
  const child = spawn(denoBinary(), ["run", ...options, ...permissions, script, ...args], { stdio: "inherit", env });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"]) process.on(signal, () => child.kill(signal));
  child.on("error", (error) => fail(error.message));
  child.on("exit", (code, signal) => {
    if (signal) process.removeAllListeners(signal).kill(process.pid, signal);
    else process.exit(code);
  });
} catch (error) {
  fail(`${error.message.split("\n")[0]}; reinstall it with npm`);
}
