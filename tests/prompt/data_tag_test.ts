import assert from "node:assert/strict";
import * as fc from "fast-check";
import { dataTag, fence } from "../../mod.ts";
import { check, hostileText } from "../support/hostile.ts";
import { parseXml } from "../support/xml.ts";

const anyText = fc.array(
  fc.oneof(
    hostileText,
    fc.string({ unit: "binary" }),
    fc.constantFrom("</post>", "]]>", "&amp;", '"', "\uffff", "\ud800"),
  ),
  { maxLength: 4 },
)
  .map((pieces) => pieces.join(""));
const unlabelled = (text) =>
  text.replace(/\[U\+([\dA-F]{4,6})\]/g, (_, hex) => String.fromCodePoint(parseInt(hex, 16)));

Deno.test("any text comes back from dataTag as one element", () =>
  check(anyText, (text) => {
    const id = text.slice(0, 20);
    const elements = parseXml(dataTag("post", text, { attributes: { id } }));
    assert.deepEqual(
      elements.map((element) => [element.name, unlabelled(element.attributes.id), unlabelled(element.text)]),
      [
        ["post", id.replaceAll("\r\n", "\n"), text.replaceAll("\r\n", "\n")],
      ],
    );
  }));

Deno.test("dataTag escapes once, and checks names and values", () => {
  assert.equal(dataTag("p", "a &amp; &lt;b&#8203;", { escaped: true }), "<p>a &amp; &lt;b[U+200B]</p>");
  assert.throws(() => dataTag("a b", ""), TypeError);
  assert.throws(() => dataTag("a", "", { attributes: { 'x="': 1 } }), TypeError);
  assert.throws(() => dataTag("a", "", { attributes: { x: "y".repeat(101) } }), RangeError);
  assert.notEqual(fence("diff", "x"), fence("diff", "x"));
});
