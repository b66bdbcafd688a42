// The comments and literals of JavaScript and TypeScript. Unlike a highlighter, js-tokens can follow minified code.

import jsTokens from "js-tokens";
import { type Context, MARKUP_TEXT, type Region } from "../context.ts";

const COMMENT: Context = { kind: "comment" };
const UNSURE: Context = { kind: "unsure" };
/** After one of these words a template has no tag. */
const KEYWORD = /^(?:return|typeof|case|in|of|else|do|void|yield|await|throw|default)$/;

function endsTag(token: { type: string; value: string } | undefined): boolean {
  if (token?.type === "Punctuator") return [")", "]", ">"].includes(token.value);
  return token?.type === "IdentifierName" && !KEYWORD.test(token.value);
}

export function javaScriptRegions(text: string, hasJsx: boolean): Region[] {
  const regions: Region[] = [];
  /** For each template that is open, what its text is. */
  const templates: Context[] = [];
  let previous: { type: string; value: string } | undefined;
  let start = 0;

  const contextOf = (type: string): Context | undefined => {
    switch (type) {
      case "StringLiteral":
        return { kind: "literal", opener: '"' };
      case "RegularExpressionLiteral":
        return { kind: "literal", opener: "/" };
      case "JSXString":
      case "JSXText":
        return { kind: "literal", opener: MARKUP_TEXT };
      case "NoSubstitutionTemplate":
      case "TemplateHead": {
        const context: Context = { kind: "literal", opener: endsTag(previous) ? "tag`" : "`" };
        if (type === "TemplateHead") templates.push(context);
        return context;
      }
      case "TemplateMiddle":
        return templates.at(-1);
      case "TemplateTail":
        return templates.pop();
      default:
        return type.endsWith("Comment") ? COMMENT : undefined;
    }
  };

  for (const token of hasJsx ? jsTokens(text, { jsx: true }) : jsTokens(text)) {
    const end = start + token.value.length;
    const context = "closed" in token && !token.closed ? UNSURE : contextOf(token.type);
    if (context) regions.push({ ...context, start, end });
    // After a dot, a keyword is the name of a member.
    const isMember = previous?.value === "." && token.type === "IdentifierName";
    if (context !== COMMENT && token.value.trim() !== "") previous = isMember ? { ...token, value: "member" } : token;
    start = end;
  }
  return regions;
}
