// What the numbers of a colour sequence mean, and which of them cannot hide text.

/** These take a colour as arguments: for the text, the background and the underline. */
const TEXT_COLOUR = 38;
const TAKE_ARGUMENTS = [TEXT_COLOUR, 48, 58];
/** The first argument says how the colour is given. */
const AS_CHANNELS = 2;
const AS_INDEX = 5;
const FIRST_PLAIN = 30;
const DEFAULT_COLOUR = 39;
const FIRST_BRIGHT = 90;
/** Reset, bold, faint, italic, underline, inverse and strike-through, and the codes that end them. */
const SAFE_STYLES = [0, 1, 2, 3, 4, 7, 9, 22, 23, 24, 27, 29];

/** The 256 indices of xterm: eight plain colours, eight bright ones, a cube of six steps a side, and greys. */
const PALETTE = 8;
const FIRST_IN_CUBE = 16;
const FIRST_GREY = 232;
const CUBE_STEPS = [0, 95, 135, 175, 215, 255];
const DARKEST_GREY = 8;
const GREY_STEP = 10;
/** Black, white and bright white are some terminal's background. */
const BACKGROUNDS = [0, 7, 15];
/** To stand out from black some channel must be this bright, and to stand out from white some must be this dark. */
const BRIGHT_ENOUGH = 0x70;
const DARK_ENOUGH = 0xb0;

/** Each attribute of a colour sequence with its arguments, whether `;` or `:` joins them. */
export function attributes(parameters: string): number[][] {
  const fields = parameters.split(";");
  const found: number[][] = [];
  while (fields.length > 0) {
    const attribute = fields.shift()!.split(":").map(Number);
    if (attribute.length === 1 && TAKE_ARGUMENTS.includes(attribute[0])) {
      attribute.push(...fields.splice(0, Number(fields[0]) === AS_CHANNELS ? 4 : 2).map(Number));
    }
    found.push(attribute);
  }
  return found;
}

function isMidTone(channels: number[]): boolean {
  const brightest = Math.max(...channels);
  const isValid = channels.length === 3 && brightest <= 0xff;
  return isValid && brightest >= BRIGHT_ENOUGH && Math.min(...channels) <= DARK_ENOUGH;
}

function isSafeIndex(index: number): boolean {
  if (index < FIRST_IN_CUBE) return !BACKGROUNDS.includes(index);
  if (index >= FIRST_GREY) return isMidTone(Array(3).fill(DARKEST_GREY + (index - FIRST_GREY) * GREY_STEP));
  const side = CUBE_STEPS.length;
  const steps = [side * side, side, 1].map((weight) => Math.floor((index - FIRST_IN_CUBE) / weight) % side);
  return isMidTone(steps.map((step) => CUBE_STEPS[step]));
}

function safeAttribute([code, form, ...values]: number[]): string | undefined {
  if (SAFE_STYLES.includes(code)) return form === undefined ? String(code) : undefined;
  if (code === TEXT_COLOUR && form === AS_INDEX && isSafeIndex(values[0])) return [code, form, values[0]].join(";");
  const channels = values.slice(-3);
  if (code === TEXT_COLOUR && form === AS_CHANNELS && isMidTone(channels)) return [code, form, ...channels].join(";");
  if (code === TEXT_COLOUR || code === DEFAULT_COLOUR) return String(DEFAULT_COLOUR);

  const isPlain = code >= FIRST_PLAIN && code < FIRST_PLAIN + PALETTE;
  const isBright = code >= FIRST_BRIGHT && code < FIRST_BRIGHT + PALETTE;
  if (!isPlain && !isBright) return undefined;
  const index = isPlain ? code - FIRST_PLAIN : code - FIRST_BRIGHT + PALETTE;
  return String(isSafeIndex(index) ? code : DEFAULT_COLOUR);
}

/** The attributes of a colour sequence that cannot hide text. Backgrounds are dropped, so no text can match its own. */
export function safeAttributes(parameters: string): string[] {
  if (!/^[\d;:]*$/.test(parameters)) return [];
  return attributes(parameters).map(safeAttribute).filter((attribute) => attribute !== undefined);
}
