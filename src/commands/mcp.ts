// `quorum-inert mcp -- CMD…`

import { ServerOutput } from "../agent/mcp/proxy.ts";
import { isClosedPipe } from "../system/errors.ts";
import { stderr, stdout } from "../system/stdio.ts";
import { termsOf } from "./agent/terms.ts";
import { parseArguments } from "./cli/arguments.ts";
import { warning } from "./cli/messages.ts";
import { resolveSettings } from "./cli/settings.ts";
import { Filtering } from "./stream/filtering.ts";
import { Pump } from "./stream/pump.ts";
import { supervise } from "./stream/supervision.ts";

export { errorStatus } from "./stream/supervision.ts";

async function forward(
  reader: ReadableStreamDefaultReader<Uint8Array>,
  output: ServerOutput,
  filtering: Filtering,
): Promise<void> {
  try {
    for (let next; !(next = await reader.read()).done;) output.push(next.value);
    output.end();
  } catch (error) {
    if (!isClosedPipe(error)) filtering.fail(error);
    // The server then meets a closed pipe.
    await reader.cancel();
  }
}

export async function main(args: string[]): Promise<number> {
  const { options, operands } = await parseArguments("mcp", args);
  const settings = await resolveSettings(options, []);
  if (operands.length === 0) throw new Error("mcp needs a server's command: quorum-inert mcp -- CMD [ARG...]");
  // `--fail-on` is about messages, and must not make the server's log change its status.
  const filtering = new Filtering({ ...settings, failOn: [] }, { isReadable: true, masksSecrets: false }, undefined);
  const warn = (message: string) => filtering.outlet.note(warning(message));
  const output = new ServerOutput(termsOf(settings), (line) => stdout.write(line), warn);

  return supervise(operands, {}, filtering, (child) => {
    const reader = child.stdout.getReader();
    const log = new Pump(child.stderr, filtering, stderr);
    return {
      done: Promise.all([forward(reader, output, filtering), log.run(log)]),
      cancel: () => Promise.all([reader.cancel(), log.cancel()]),
    };
  });
}
