// What differs between coding agents. A new agent needs one of these, and a line in agents.ts.

import type { JsonObject } from "./exact_json.ts";

/** Paths are from a project's folder, or from the user's own folder of the agent. */
export interface Agent {
  /** As its makers write it. */
  title: string;
  /** Its folder in a project and in the home folder, and the variable that moves the latter. */
  folder: string;
  folderVariable?: string;
  settingsFile: string;
  /** The names of the files that it reads before a prompt, wherever in a project they are. */
  ruleFiles: readonly string[];
  /** Folders whose text files it may load, from a project's folder or the home folder. */
  skillFolders: readonly string[];
  promptEvent: string;
  toolEvents: readonly string[];
  /** What the model is about to read of a tool's result. */
  resultOf(event: JsonObject): unknown;
  /** The answer that gives the model `result` in place of that, if this event allows it. */
  replace(event: JsonObject, result: unknown, isWithheld: boolean): JsonObject | undefined;
  /** Whether a replaced result looks to the model like any other. If not, colours alone are not worth replacing. */
  replacesQuietly: boolean;
  /** What the user must still do after installing. */
  nextStep: string;
}
