// Names for the printable ASCII that byte loops look for. The controls are in utf8.ts.

export const EXCLAMATION_MARK = 0x21;
export const QUOTE = 0x22;
export const NUMBER_SIGN = 0x23;
export const PERCENT = 0x25;
export const AMPERSAND = 0x26;
export const APOSTROPHE = 0x27;
export const ASTERISK = 0x2a;
export const PLUS = 0x2b;
export const COMMA = 0x2c;
export const MINUS = 0x2d;
export const POINT = 0x2e;
export const ZERO = 0x30;
export const COLON = 0x3a;
export const SEMICOLON = 0x3b;
export const LESS_THAN = 0x3c;
export const GREATER_THAN = 0x3e;
export const QUESTION_MARK = 0x3f;
export const AT_SIGN = 0x40;
export const CAPITAL_U = 0x55;
export const OPENING_BRACKET = 0x5b;
export const BACKSLASH = 0x5c;
export const UNDERSCORE = 0x5f;
export const BACKTICK = 0x60;
export const SMALL_A = 0x61;
export const SMALL_I = 0x69;
export const SMALL_N = 0x6e;
export const SMALL_U = 0x75;
export const SMALL_X = 0x78;
export const OPENING_BRACE = 0x7b;
export const BAR = 0x7c;
export const CLOSING_BRACE = 0x7d;
export const TILDE = 0x7e;

/** How far a small letter stands after its capital. */
export const CASE_DISTANCE = 0x20;

export function isDigit(byte: number): boolean {
  return byte >= 0x30 && byte <= 0x39;
}

export function isSmallLetter(byte: number): boolean {
  return byte >= 0x61 && byte <= 0x7a;
}

export function isCapital(byte: number): boolean {
  return byte >= 0x41 && byte <= 0x5a;
}

/** In four bytes read as one number, the bits that no ASCII has. */
export const TOP_BITS: number = 0x80808080 | 0;
