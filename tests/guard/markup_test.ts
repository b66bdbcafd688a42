import assert from "node:assert/strict";
import { hiddenMarkup } from "../../src/guard/markup.ts";
import { testEach } from "../support/cases.ts";

testEach("an element that is moved", {
  "by a small margin is visible": { style: "margin-top:-100px", isHidden: false },
  "by a huge margin is hidden": { style: "margin-left:-9999px", isHidden: true },
  "by a margin of many letters is hidden": { style: "margin-left:-500em", isHidden: true },
  "off the page is hidden": { style: "position:absolute;left:-500px", isHidden: true },
}, ({ style, isHidden }) => assert.equal([...hiddenMarkup(`<p style="${style}">Hello.</p>`)].length > 0, isHidden));
