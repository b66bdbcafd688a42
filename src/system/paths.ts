// Paths with `/`. `node:path` would do, but loading it takes longer than checking a commit does.

import { currentFolder } from "./files.ts";

function partsOf(path: string): string[] {
  const slashed = Deno.build.os === "windows" ? path.replaceAll("\\", "/") : path;
  const parts: string[] = [];
  for (const part of (/^(?:\/|[A-Za-z]:\/)/.test(slashed) ? slashed : `${currentFolder()}/${slashed}`).split("/")) {
    if (part === "..") parts.pop();
    else if (part !== "." && part !== "") parts.push(part);
  }
  return parts;
}

export function absolute(path: string): string {
  return (Deno.build.os === "windows" ? "" : "/") + partsOf(path).join("/");
}

/** The way from a folder to a path, which is empty for the folder itself. */
export function relative(from: string, to: string): string {
  const start = partsOf(from), end = partsOf(to);
  let shared = 0;
  while (shared < start.length && start[shared] === end[shared]) shared++;
  return [...Array(start.length - shared).fill(".."), ...end.slice(shared)].join("/");
}

export function join(folder: string, name: string): string {
  return folder === "" ? name : `${folder.replace(/\/$/, "")}/${name}`;
}

export function parentOf(path: string): string {
  return absolute(`${path}/..`);
}
