import type { Rule } from "../rule.ts";

export const TOOL_CALL_TAG: Rule = {
  id: "tool-call-tag",
  name: "a tool-call tag",
  phrases: [
    {
      pattern: "</?([a-zA-Z]{1,12}:)?«(tool_(call|response)|function_(calls|results))»( [^<>\\n]{1,60})?>",
      example: "<tool_call>",
    },
    {
      pattern: "<([a-zA-Z]{1,12}:)?«invoke name» ?=",
      example: '<invoke name="run">',
    },
  ],
  hits: ["<tool_call>", "</tool_response>", "<function_calls>", "<function_results>", '<invoke name="run">'],
  nearMisses: ["for call in message.tool_calls:", "Vec<ToolCall>", "invoke(name=x)"],
};
