/** For callers without types, who would else get an error about some inner step, or their bytes back unchanged. */
export function requireString(text: unknown): void {
  if (typeof text === "string") return;
  throw new TypeError(`The text must be a string, not ${text === null ? "null" : typeof text}`);
}
