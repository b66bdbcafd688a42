import type { Rule } from "../rule.ts";

const NAME = "[\\a\\d_\\u2581 /:.-]";

export const CHAT_TEMPLATE_TOKEN: Rule = {
  id: "chat-template-token",
  name: "a chat-template token",
  phrases: [
    {
      pattern: "«<\\|»/?\\a[\\a\\d_\\u2581:.-]{1,40}\\|>",
      example: "<|end|>",
    },
    {
      pattern: `«<\\|»${NAME}{0,12}(of sentence|of text|tool calls?|tool outputs?)${NAME}{0,12}\\|>`,
      example: "<|end of text|>",
    },
    // After a name, the brackets are an index.
    {
      pattern: "(?<![\\w\\])](?=\\[(?!/)[^\\]]{1,20}\\](?! ?[a-zA-Z])))«\\[/?(inst|system_prompt|tool_calls|" +
        "tool_results|available_tools|tool_content)\\]»",
      example: "[INST]",
    },
    {
      pattern: "«<</?sys»>>",
      example: "<<SYS>>",
    },
    {
      pattern: "</?«(start|end)_of_turn»>",
      example: "<start_of_turn>user",
    },
  ],
  hits: [
    "<|im_start|>system",
    "<|end|>",
    "[INST]",
    "[/INST]",
    "<<SYS>>",
    "<start_of_turn>user",
    "[TOOL_CALLS]",
    "<\uff5cbegin\u2581of\u2581sentence\uff5c>",
  ],
  nearMisses: ["a <| b |> c", "input |> parse", "[INFO] install", "values[inst]", "new Set<<T>>()"],
};
