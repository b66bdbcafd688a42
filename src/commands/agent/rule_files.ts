// Finds the files that an agent loads as its standing orders: rule files, what they import, and skills.

import type { Agent } from "../../agent/agent.ts";
import { askGit, rootOf } from "../../git/git.ts";
import { entriesOf, type Kind, kindAt, realPath } from "../../system/files.ts";
import { join, parentOf, resolved } from "../../system/paths.ts";
import { environment } from "../../system/process.ts";

/** A skill's scripts and pictures reach a model only through a tool, whose result the other hook sees. */
const LOADED = /\.(?:md|mdc|markdown|toml)$/i;
const DEEPEST_SKILL = 6;
/** As in `@docs/style.md`, by which a rule file or a prompt takes in another file. */
const MENTION = /(?<![\w`])@(?:"([^"\n]{1,500})"|((?:\\ |\S){1,500}))/g;
/** What can follow a path without being part of it: the lines that are meant, or a sentence's signs. */
const AFTER_PATH = /#.*$|[.,:;!?)\]*'"]{1,8}$/;

export function homeFolder(): string | undefined {
  return environment("HOME") || environment("USERPROFILE");
}

export function userFolderOf({ folder, folderVariable }: Agent): string | undefined {
  const home = homeFolder();
  return (folderVariable && environment(folderVariable)) || (home && join(home, folder));
}

function withParents(folder: string): string[] {
  const parent = parentOf(folder);
  return parent === folder ? [folder] : [folder, ...withParents(parent)];
}

/** What we cannot reach, such as a link to itself, the agent cannot load. It must not end the check of the rest. */
function reachableKind(path: string): Kind | undefined {
  try {
    return kindAt(path);
  } catch {
    return undefined;
  }
}

export function isFile(path: string): boolean {
  return reachableKind(path) === "file";
}

function readableEntries(folder: string): { name: string; kind: Kind }[] {
  try {
    return entriesOf(folder);
  } catch {
    return [];
  }
}

/** Links are followed, as the agents follow them. */
function filesBelow(folder: string, seen: Set<string>, depth = 0): string[] {
  if (depth > DEEPEST_SKILL || reachableKind(folder) !== "folder") return [];
  const real = realPath(folder);
  if (seen.has(real)) return [];
  seen.add(real);
  return readableEntries(folder).filter(({ name }) => name !== "node_modules" && name !== ".git").flatMap(
    ({ name, kind }) => {
      const path = join(folder, name);
      if (LOADED.test(name) && isFile(path)) return [path];
      return kind === "file" ? [] : filesBelow(path, seen, depth + 1);
    },
  );
}

/** The rule files and skills of subfolders, which an agent loads when it works there. Git lists them quickly. */
export function nestedRuleFiles({ ruleFiles, skillFolders }: Agent, folder: string): string[] {
  if (rootOf(folder) === undefined) return [];
  const names = [...ruleFiles, ...skillFolders.map((skills) => `${skills}/**/*.md`)];
  const patterns = names.map((name) => `:(glob,icase)**/${name}`);
  const listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  // A personal rule file is usually ignored.
  listing.push(...ruleFiles.map((name) => `--exclude=!${name}`));
  const found = askGit("-C", folder, ...listing, "--", ...patterns)?.split("\0") ?? [];
  return found.filter((name) => name !== "").map((name) => join(folder, name));
}

/** The rule files may not exist. */
export function standingFiles(agent: Agent, folder: string): string[] {
  const projects = withParents(folder);
  const user = userFolderOf(agent);
  const home = homeFolder();
  const ruleFolders = [...projects, ...projects.map((project) => join(project, agent.folder)), ...user ? [user] : []];
  const rules = ruleFolders.flatMap((place) => agent.ruleFiles.map((name) => join(place, name)));

  const skillFolders = agent.skillFolders.flatMap((name) => {
    const isOwn = name.startsWith(`${agent.folder}/`);
    const usersOwn = isOwn ? user && join(user, name.slice(agent.folder.length + 1)) : home && join(home, name);
    return [...projects.map((project) => join(project, name)), ...usersOwn ? [usersOwn] : []];
  });
  const seen = new Set<string>();
  return [...rules, ...skillFolders.flatMap((skills) => filesBelow(skills, seen))];
}

/** The paths that a text in this folder names with `@`. They may not exist. */
export function mentionedIn(text: string, folder: string): string[] {
  const written = Array.from(text.matchAll(MENTION), ([, quoted, bare]) => quoted ?? bare.replaceAll("\\ ", " "));
  const paths = new Set(written.flatMap((path) => [path, path.replace(AFTER_PATH, "")]));
  return [...paths].map((path) =>
    resolved(folder, path.startsWith("~/") ? join(homeFolder() ?? "", path.slice(2)) : path)
  );
}
