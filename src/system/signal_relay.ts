// Passes our signals on to a child, unless it has had them already.
//
// Ctrl-C goes to the whole process group, and `kill PID` to us alone, but the two look the same from here. So a small
// shell in our group acts as a witness: if it got the signal too, so did the child.

import { decodeText } from "../unicode/bytes/utf8.ts";
import { type Child, start } from "./child.ts";
import { onSignals, type Signal } from "./process.ts";

const SIGNALS: Signal[] = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"];
/** How long the witness has to speak. A launcher's copy of the same signal also comes within this time. */
const WITNESS_MS = 150;

/** It names each signal that it gets, and ends when we do, as its input then closes. */
const WITNESS_SCRIPT = [
  ...SIGNALS.map((signal) => `trap 'echo ${signal}; again=1' ${signal.slice("SIG".length)}`),
  'again=1; while [ "$again" ]; do again=; read -r line; done',
].join("\n");

async function listenToWitness(onSignal: (signal: Signal) => void): Promise<void> {
  for await (const chunk of start("/bin/sh", ["-c", WITNESS_SCRIPT], "piped").stdout) {
    const said = decodeText(chunk);
    for (const signal of SIGNALS) if (said.includes(signal)) onSignal(signal);
  }
}

/** `running` gives the child while it has not ended. */
export function relaySignals(running: () => Child | undefined): void {
  const witnessed = new Map<Signal, number>();
  const pending = new Set<Signal>();
  // Without a shell there is no witness, and every signal is passed on.
  listenToWitness((signal) => witnessed.set(signal, performance.now())).catch(() => {});
  onSignals(SIGNALS, (signal) => {
    // A Windows console gives Ctrl-C to every process, and nothing else sends it.
    if (pending.has(signal) || Deno.build.os === "windows") return;
    pending.add(signal);
    const since = performance.now() - WITNESS_MS;
    setTimeout(() => {
      pending.delete(signal);
      if ((witnessed.get(signal) ?? -Infinity) < since) running()?.kill(signal);
    }, WITNESS_MS);
  });
}
