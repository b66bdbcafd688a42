import assert from "node:assert/strict";
import * as library from "../../mod.ts";
import { testEach } from "../support/cases.ts";

const TAKE_TEXT =
  "inertLine inertText inertMarkdown inertComment stripHidden scan flags checkOutput fillTemplate compileEvidence"
    .split(" ");

testEach("bytes in place of a string are refused", {
  ...Object.fromEntries(TAKE_TEXT.map((name) => [name, library[name]])),
  dataTag: (text) => library.dataTag("a", text),
  fence: (text) => library.fence("a", text),
}, (call) => assert.throws(() => call(Uint8Array.of(65, 27)), /TypeError: The text must be a string, not object/));
