import { disarmLines } from "../../inert/disarm.ts";
import { label } from "../../inert/labels.ts";
import { stdout } from "../../system/stdio.ts";

/** Prints text that is meant for a model. Where it is escaped as XML, a character reference breaks each CI command. */
export function printForModel(text: string, isXml: boolean): void {
  const escape = isXml ? (codePoint: number) => `&#${codePoint};` : label;
  stdout.write(`${disarmLines(text, escape)}\n`);
}
