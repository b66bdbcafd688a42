// Finds the Deno that runs the program: the one that npm installed beside it, or else one on PATH.

import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import process from "node:process";

const OLDEST_VERSION = "2.9";
/** npm's Deno needs glibc, which Alpine does not have. */
const IS_ALPINE = existsSync("/etc/alpine-release");

/** The binary itself, as the `deno` package's own launcher would cost a second Node process. */
function besideUs() {
  try {
    const manifest = createRequire(import.meta.url).resolve("deno/package.json");
    const name = process.platform === "win32" ? "deno.exe" : "deno";
    const copied = join(dirname(manifest), name);
    if (existsSync(copied)) return copied;
    const platform = `@deno/${process.platform}-${process.arch}${process.platform === "linux" ? "-glibc" : ""}`;
    return join(dirname(createRequire(manifest).resolve(`${platform}/package.json`)), name);
  } catch {
    // Yarn and `--legacy-peer-deps` install no peer dependency.
    return undefined;
  }
}

/** Its whole path, because a hook may have no PATH. */
function onPath() {
  const script = "console.log(JSON.stringify([Deno.version.deno, Deno.execPath()]))";
  const env = { ...process.env, DENO_NO_UPDATE_CHECK: "1" };
  const { status, stdout } = spawnSync("deno", ["eval", "--no-config", script], {
    env,
    stdio: ["ignore", "pipe", "ignore"],
  });
  if (status !== 0) return undefined;
  const [version, path] = JSON.parse(stdout);
  return version.localeCompare(OLDEST_VERSION, "en", { numeric: true }) >= 0 ? path : undefined;
}

export function findDeno() {
  const deno = (IS_ALPINE ? undefined : besideUs()) ?? onPath();
  if (deno) return deno;
  const command = IS_ALPINE ? "apk add --upgrade deno" : "npm install -g deno@2";
  throw new Error(`it needs Deno ${OLDEST_VERSION} or later; run: ${command}`);
}
