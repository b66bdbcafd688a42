// A model on the loopback address that calls the given tools, one a turn, and keeps what it is sent.

export interface Call {
  name: string;
  input: Record<string, unknown>;
  namespace?: string;
}

/** One vendor's way to stream a turn. Without a call, the model says that it is done. */
export interface Protocol {
  path: RegExp;
  events(call: Call | undefined, turn: number): Record<string, unknown>[];
}

export const ANTHROPIC: Protocol = {
  path: /\/v1\/messages$/,
  events(call, turn) {
    const usage = { input_tokens: 1, output_tokens: 1 };
    const block = call
      ? { type: "tool_use", id: `toolu_${turn}`, name: call.name, input: {} }
      : { type: "text", text: "" };
    const delta = call
      ? { type: "input_json_delta", partial_json: JSON.stringify(call.input) }
      : { type: "text_delta", text: "done" };
    const message = { id: `msg_${turn}`, type: "message", role: "assistant", model: "mock", content: [], usage };
    return [
      { type: "message_start", message },
      { type: "content_block_start", index: 0, content_block: block },
      { type: "content_block_delta", index: 0, delta },
      { type: "content_block_stop", index: 0 },
      { type: "message_delta", delta: { stop_reason: call ? "tool_use" : "end_turn" }, usage },
      { type: "message_stop" },
    ];
  },
};

export const OPENAI: Protocol = {
  path: /\/v1\/responses$/,
  events(call, turn) {
    const response = { id: `resp_${turn}` };
    const done = { type: "message", role: "assistant", content: [{ type: "output_text", text: "done" }] };
    const item = call && {
      type: "function_call",
      call_id: `call_${turn}`,
      name: call.name,
      namespace: call.namespace,
      arguments: JSON.stringify(call.input),
    };
    return [
      { type: "response.created", response },
      { type: "response.output_item.done", item: item ?? done },
      { type: "response.completed", response },
    ];
  },
};

export const GOOGLE: Protocol = {
  path: /:streamGenerateContent$/,
  events(call) {
    const part = call ? { functionCall: { name: call.name, args: call.input } } : { text: "done" };
    return [{ candidates: [{ content: { role: "model", parts: [part] }, finishReason: "STOP" }] }];
  },
};

/** Runs `use` with the model's address, and returns each request that offered tools, as compact JSON. */
export async function requestsDuring(
  protocol: Protocol,
  calls: readonly Call[],
  use: (url: string) => Promise<void>,
): Promise<string[]> {
  const requests: string[] = [];
  const server = Deno.serve({ hostname: "127.0.0.1", port: 0, onListen() {} }, async (request) => {
    if (!protocol.path.test(new URL(request.url).pathname)) return new Response("{}", { status: 404 });
    const body = await request.json();
    // An agent also asks for small things on the side, such as a title for the conversation.
    const isTurn = body.tools?.length > 0;
    const call = isTurn ? calls[requests.length] : undefined;
    if (isTurn) requests.push(JSON.stringify(body));
    const events = protocol.events(call, requests.length);
    const lines = events.map((event) =>
      `${event.type ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`
    );
    return new Response(lines.join(""), { headers: { "content-type": "text/event-stream" } });
  });
  try {
    await use(`http://127.0.0.1:${server.addr.port}`);
    return requests;
  } finally {
    await server.shutdown();
  }
}
