import assert from "node:assert/strict";
import * as fc from "fast-check";
import { inertJson } from "../../../mod.ts";
import { JsonFilter } from "../../../src/filter/json_filter.ts";
import { JsonWriter } from "../../../src/filter/json_writer.ts";
import { JsonReader, skipSpace } from "../../../src/input/document/json_tokens.ts";
import { bytes, text } from "../../support/command.ts";
import { check, hostileText } from "../../support/hostile.ts";

const PIECES = '{ } [ ] , : " "a" \\ \\u00e9 \\n 0 1 - . e E + true nul null \u00e9 \t \n'.split(" ");
const nearlyJson = fc.array(fc.constantFrom(...PIECES), { maxLength: 5 }).map((pieces) => pieces.join(""));

function succeeds(action) {
  try {
    return action() !== false;
  } catch {
    return false;
  }
}

Deno.test("the reader accepts what JSON.parse accepts, and nothing else", async () => {
  for (const sample of await fc.sample(nearlyJson, { seed: 1, numRuns: 20000 })) {
    const json = bytes(sample);
    const readsWhole = () => skipSpace(json, new JsonReader().read(json, 0, json.length), json.length) === json.length;
    assert.equal(succeeds(readsWhole), succeeds(() => [JSON.parse(sample)]), sample);
  }
});

Deno.test("a document comes out as inertJson writes it", () =>
  check(fc.array(fc.oneof(fc.jsonValue(), hostileText)), (value) => {
    let output = "";
    new JsonFilter(new JsonWriter((json) => output += text(json)), () => {}).push(bytes(JSON.stringify(value)), true);
    assert.equal(output, `${inertJson(value)}\n`);
  }));
