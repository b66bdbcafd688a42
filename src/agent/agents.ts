import type { Agent } from "./agent.ts";
import { CLAUDE } from "./claude.ts";
import { CODEX } from "./codex.ts";
import { GEMINI } from "./gemini.ts";

export const AGENTS: ReadonlyMap<string, Agent> = new Map([["claude", CLAUDE], ["codex", CODEX], ["gemini", GEMINI]]);
