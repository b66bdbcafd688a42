// This process: its arguments, permissions, signals and end.

export type Permission = "read" | "write" | "run" | "env";

const SIGNAL_NUMBERS = { SIGHUP: 1, SIGINT: 2, SIGQUIT: 3, SIGALRM: 14, SIGTERM: 15, SIGXFSZ: 25 };
export type Signal = keyof typeof SIGNAL_NUMBERS;

export function commandLine(): string[] {
  return [...Deno.args];
}

export function exit(code: number): never {
  return Deno.exit(code);
}

/** Gives up every other permission for good. */
export function keepOnly(...kept: Permission[]): void {
  for (const name of ["read", "write", "run", "env", "net", "ffi", "sys"] as const) {
    if (!kept.includes(name as Permission)) Deno.permissions.revokeSync({ name });
  }
}

export function environment(name: string): string | undefined {
  return Deno.permissions.querySync({ name: "env", variable: name }).state === "granted"
    ? Deno.env.get(name)
    : undefined;
}

/** The listener gets the signal and the status that a shell would report for it. */
export function onSignals(signals: Signal[], listener: (signal: Signal, status: number) => void): void {
  for (const signal of signals) {
    if (Deno.build.os === "windows" && signal !== "SIGINT") continue;
    Deno.addSignalListener(signal, () => listener(signal, 128 + SIGNAL_NUMBERS[signal]));
  }
}

export function denoPath(): string {
  return Deno.execPath();
}
