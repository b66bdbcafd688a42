import assert from "node:assert/strict";
import { showHidden } from "../../mod.ts";

Deno.test("showHidden changes only hidden characters", () => {
  assert.equal(showHidden("<a>&\t::\u2714\ufe0f\r\n\u202e\r"), "<a>&\t::\u2714\ufe0f\r\n[U+202E][U+000D]");
});

Deno.test("showHidden keeps every key and value", () => {
  const value = JSON.parse('{"__proto__": ["\\u200b", 1, null], "a\\u200b": 1, "a[U+200B]": 2}');
  assert.equal(JSON.stringify(showHidden(value)), '{"__proto__":["[U+200B]",1,null],"a[U+200B] (2)":1,"a[U+200B]":2}');
});

Deno.test("showHidden takes any depth", () => {
  let inner = showHidden(JSON.parse(`${"[".repeat(50_000)}"\\u200b"${"]".repeat(50_000)}`));
  while (Array.isArray(inner)) inner = inner[0];
  assert.equal(inner, "[U+200B]");
});
