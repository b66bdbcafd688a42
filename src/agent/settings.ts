// Adds our hooks to an agent's settings and takes them out, leaving all else.

import type { Agent } from "./agent.ts";
import { isObject, type JsonObject, objectsIn } from "./exact_json.ts";

/** Every command that we write says this if it fails. One that the user wrote is not ours, whatever it calls. */
export const CANNOT_START = "quorum-inert could not start, and checked nothing.";

function isOurs(hook: unknown): boolean {
  return isObject(hook) && typeof hook.command === "string" && hook.command.includes(CANNOT_START);
}

/** Returns whether any were there. A group or an event that held only ours goes too. */
export function removeHooks(settings: JsonObject): boolean {
  const { hooks } = settings;
  if (!isObject(hooks)) return false;
  let hasRemoved = false;
  for (const [event, groups] of Object.entries(hooks)) {
    const ours = objectsIn(groups).filter((group) => objectsIn(group.hooks).some(isOurs));
    if (ours.length === 0) continue;
    hasRemoved = true;
    for (const group of ours) group.hooks = (group.hooks as unknown[]).filter((hook) => !isOurs(hook));
    const emptied = ours.filter((group) => (group.hooks as unknown[]).length === 0);
    const rest = (groups as JsonObject[]).filter((group) => !emptied.includes(group));
    if (rest.length > 0) hooks[event] = rest;
    else delete hooks[event];
  }
  if (hasRemoved && Object.keys(hooks).length === 0) delete settings.hooks;
  return hasRemoved;
}

/** A hook of ours that is there already keeps its place and its other settings. */
export function addHooks(settings: JsonObject, agent: Agent, command: string): void {
  const hooks = settings.hooks ??= {};
  if (!isObject(hooks)) throw new Error('its "hooks" is no object');
  for (const event of [agent.promptEvent, ...agent.toolEvents]) {
    const groups = hooks[event] ??= [];
    if (!Array.isArray(groups)) throw new Error(`its "hooks.${event}" is no list`);
    const ours = objectsIn(groups).flatMap((group) => objectsIn(group.hooks)).filter(isOurs);
    for (const hook of ours) hook.command = command;
    if (ours.length === 0) groups.push({ hooks: [{ type: "command", command }] });
  }
}
