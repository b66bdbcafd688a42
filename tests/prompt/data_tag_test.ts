import assert from "node:assert/strict";
import * as fc from "fast-check";
import { dataTag, fence } from "../../mod.ts";
import { testEach } from "../support/cases.ts";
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
    const [element, ...others] = parseXml(dataTag("post", text, { attributes: { id } }));
    assert.deepEqual(others, []);
    assert.equal(element.name, "post");
    assert.equal(unlabelled(element.attributes.id), id.replaceAll("\r\n", "\n"));
    assert.equal(unlabelled(element.text), text.replaceAll("\r\n", "\n"));
  }));

Deno.test("text that is escaped already is not escaped again", () => {
  assert.equal(dataTag("p", "a &amp; &lt;b&#8203;", { escaped: true }), "<p>a &amp; &lt;b[U+200B]</p>");
});

testEach("dataTag refuses", {
  "a bad tag name": { name: "a b", error: TypeError },
  "a bad attribute name": { attributes: { 'x="': 1 }, error: TypeError },
  "a long value": { attributes: { x: "y".repeat(101) }, error: RangeError },
}, ({ name = "a", attributes, error }) => assert.throws(() => dataTag(name, "", { attributes }), error));

Deno.test("no two fences are alike", () => assert.notEqual(fence("diff", "x"), fence("diff", "x")));
