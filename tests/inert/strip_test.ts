import assert from "node:assert/strict";
import { stripHidden } from "../../mod.ts";

Deno.test("stripHidden makes spaces of breaks", () =>
  assert.equal(stripHidden("a\u200b\tb\r\nc\u2028d\x1b"), "a b c d"));

Deno.test("maxLength splits no character", () => assert.equal(stripHidden("a\u{1f600}", { maxLength: 2 }), "a"));
