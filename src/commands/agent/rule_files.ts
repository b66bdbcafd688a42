// Finds the files that an agent loads as its standing orders: rule files, what they import, and skills.

import type { Agent } from "../../agent/agent.ts";
import { askGit, rootOf } from "../../git/git.ts";
import { entriesOf, kindAt, realPath } from "../../system/files.ts";
import { join, parentOf, resolved } from "../../system/paths.ts";
import { environment } from "../../system/process.ts";

/** A skill's scripts and pictures reach a model only through a tool, whose result the other hook sees. */
const LOADED = /\.(?:md|mdc|markdown|toml)$/i;
const DEEPEST_SKILL = 6;
/** As in `@docs/style.md`, by which a rule file or a prompt takes in another file. */
const MENTION = /(?<![\w`])@((?:[\w.~/-]|[^\0-\x7f]|\\ )*[\w\u00c0-\uffff])/g;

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

/** Links are followed, as the agents follow them. */
function filesBelow(folder: string, seen: Set<string>, depth = 0): string[] {
  if (depth > DEEPEST_SKILL || kindAt(folder) !== "folder" || seen.has(realPath(folder))) return [];
  seen.add(realPath(folder));
  return entriesOf(folder).filter(({ name }) => name !== "node_modules" && name !== ".git").flatMap(
    ({ name, kind }) => {
      const path = join(folder, name);
      if (LOADED.test(name) && kindAt(path) === "file") return [path];
      return kind === "file" ? [] : filesBelow(path, seen, depth + 1);
    },
  );
}

/** The rule files of subfolders, which an agent loads when it works there. Git lists them faster than a walk. */
export function nestedRuleFiles({ ruleFiles }: Agent, folder: string): string[] {
  if (rootOf(folder) === undefined) return [];
  const patterns = ruleFiles.map((name) => `:(glob,icase)**/${name}`);
  const listing = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];
  const names = askGit("-C", folder, ...listing, "--", ...patterns)?.split("\0") ?? [];
  return names.filter((name) => name !== "").map((name) => join(folder, name));
}

/** The rule files may not exist. */
export function standingFiles(agent: Agent, folder: string): { rules: string[]; skills: string[] } {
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
  return { rules, skills: skillFolders.flatMap((skills) => filesBelow(skills, seen)) };
}

/** The paths that a text in this folder names with `@`. They may not exist. */
export function mentionedIn(text: string, folder: string): string[] {
  return Array.from(text.matchAll(MENTION), ([, written]) => {
    const path = written.replaceAll("\\ ", " ");
    return resolved(folder, path.startsWith("~/") ? join(homeFolder() ?? "", path.slice(2)) : path);
  });
}
