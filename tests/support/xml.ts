import { SaxesParser } from "saxes";

/** Every element with its own text. Throws unless the document is well-formed. */
export function parseXml(xml) {
  const parser = new SaxesParser();
  const elements = [];
  const open = [];
  parser.on(
    "opentag",
    ({ name, attributes }) => open.push(elements[elements.push({ name, attributes: { ...attributes }, text: "" }) - 1]),
  );
  parser.on("closetag", () => open.pop());
  parser.on("text", (text) => open.length > 0 && (open.at(-1).text += text));
  parser.write(xml).close();
  return elements;
}
