import { notation } from "../unicode/hidden.ts";

const labels = new Map<number, string>();

/** How a character is shown when it must not act. */
export function label(codePoint: number): string {
  let text = labels.get(codePoint);
  if (text === undefined) {
    text = `<${notation(codePoint)}>`;
    labels.set(codePoint, text);
  }
  return text;
}

const byteLabels = new Array<string | undefined>(0x100);

export function invalidByteLabel(byte: number): string {
  return byteLabels[byte] ??= `<0x${byte.toString(16).toUpperCase()}>`;
}
