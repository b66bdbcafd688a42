import { commandLine, exit } from "../../system/process.ts";
import { printError } from "./messages.ts";

export interface Command {
  /** Returns the exit status. */
  main(args: string[]): Promise<number>;
  /** The status for an error of our own, if it is not 2. */
  errorStatus?(error: unknown): number;
}

/** Only the first argument can name a command; with none, the filter runs. */
export async function runCommand(commands: Record<string, () => Promise<Command>>): Promise<never> {
  const args = commandLine();
  const name = args[0] !== "filter" && Object.hasOwn(commands, args[0]) ? args.shift()! : "filter";
  let command: Command | undefined;
  try {
    command = await commands[name]();
    return exit(await command.main(args));
  } catch (error) {
    printError(error);
    return exit(command?.errorStatus?.(error) ?? 2);
  }
}
