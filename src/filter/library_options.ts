import type { Finding } from "../detect/finding.ts";
import { ciChoices } from "../inert/ci_commands.ts";
import { Decoding, invalidByteWarning } from "../input/decoding.ts";
import type { Flag } from "../report/flag.ts";
import { Filter } from "./filter.ts";
import { type InputFormat, InputScanner } from "./input_scanner.ts";
import { stagesFor } from "./stages.ts";

/** Options of {@linkcode scan} and {@linkcode flags}. */
export interface ScanOptions {
  /** How the text is read. The default is `"text"`. */
  input?: InputFormat;
  /** The text's name. It is checked too, and tells prose from code. */
  file?: string;
  /** Also flag the joiners and marks that some scripts need. */
  strict?: boolean;
  /** In a diff, also scan commit messages. */
  messages?: boolean;
  /** Remove terminal sequences, and keep tabs and emoji. Colours and progress displays are then no finding. */
  readable?: boolean;
  /** Hears of input that could not be read as it seemed to be meant. */
  onWarning?: (message: string) => void;
}

/** Options of {@linkcode inertText} and {@linkcode InertStream}. Without a listener, nothing is scanned. */
export interface InertOptions extends ScanOptions {
  /** With `readable`, keep the colours that cannot hide text. `"auto"` is off, as a library sees no terminal. */
  color?: boolean | "auto" | "always" | "never";
  /** Also disarm this CI system's markers; or with `"none"` disarm no command, for code that is to be copied. */
  ci?: "buildkite" | "none";
  /** For a stream that is not UTF-8 and has no byte-order mark: a WHATWG label. */
  encoding?: string;
  /** Hears of each finding. */
  onFinding?: (finding: Finding) => void;
  /** Hears of each flag, when its file or the input ends. A slow stream gives the first of each code sooner. */
  onFlag?: (flag: Flag) => void;
}

function checkChoice(name: string, value: unknown, choices: unknown[]): void {
  if (value === undefined || choices.includes(value)) return;
  throw new TypeError(`The option ${name} must be one of ${choices.join(", ")}, not ${String(value)}`);
}

export function checkCi(ci: unknown): void {
  checkChoice("ci", ci, ciChoices());
}

export function scannerFor(options: InertOptions, isFromString: boolean): InputScanner {
  const { input = "text", file, onFinding, onFlag, onWarning } = options;
  checkChoice("input", input, ["auto", "text", "diff"]);
  return new InputScanner({
    input,
    file,
    isFromString,
    isStrict: options.strict,
    allowsStyles: options.readable,
    scansMessages: options.messages,
    onFinding: onFinding && ((finding) => onFinding(finding)),
    onFlag,
    onWarning,
  });
}

export function filterFor(
  options: InertOptions,
  isFromString: boolean,
): { filter: Filter; scanner: InputScanner | undefined } {
  const { ci, color, onWarning } = options;
  checkCi(ci);
  const scanner = options.onFinding || options.onFlag ? scannerFor(options, isFromString) : undefined;
  const { stages } = stagesFor({
    ci,
    isFromString,
    isReadable: options.readable,
    isStrict: options.strict,
    keepsColour: color === true || color === "always",
    onInvalidByte: onWarning && ((byte) => onWarning(invalidByteWarning(byte))),
  });
  const decoding = new Decoding(isFromString ? undefined : options.encoding, onWarning);
  return { filter: new Filter(decoding, stages, scanner), scanner };
}
