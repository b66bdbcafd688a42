import assert from "node:assert/strict";
import * as fc from "fast-check";
import { inertJson } from "../../mod.ts";
import { check, ciCommandIn, HIDDEN, hostileText } from "../support/hostile.ts";

Deno.test("inertJson keeps the value and leaves nothing live", () =>
  check(
    fc.oneof(fc.dictionary(hostileText, fc.array(hostileText), { noNullPrototype: true, maxKeys: 3 }), fc.jsonValue()),
    (value) => {
      const json = inertJson(value);
      assert.equal(JSON.stringify(JSON.parse(json)), JSON.stringify(value));
      assert.doesNotMatch(json.replaceAll("\n", ""), HIDDEN);
      assert.equal(ciCommandIn(json), undefined);
    },
  ));

Deno.test("inertJson refuses a value with no JSON form", () => assert.throws(() => inertJson(undefined), TypeError));
