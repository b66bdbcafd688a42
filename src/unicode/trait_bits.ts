// The bits that `traitsOf` returns. They stand alone so that the table generator can import them.

export const HIDDEN = 1;
export const LETTER = 2;
/** A visible combining mark. */
export const MARK = 4;
export const SPACE = 8;
/** A letter or mark of a joining or Brahmic script. */
export const USES_JOINERS = 16;
/** A character of a script that is written without spaces and marks word ends with U+200B. */
export const USES_ZWSP = 32;
export const RIGHT_TO_LEFT = 64;
export const MONGOLIAN = 128;
export const IDEOGRAPH = 256;
/** A Chinese, Japanese or Korean letter. */
export const EAST_ASIAN = 512;
export const VIRAMA = 1024;
export const SELECTOR = 2048;
/** A format character that prints, such as U+0600 ARABIC NUMBER SIGN. */
export const NUMBER_SIGN = 4096;
/** A letter, mark, digit or punctuation mark that only right-to-left scripts use. */
export const RIGHT_TO_LEFT_SCRIPT = 8192;
/** A visible character outside ASCII that passes for ASCII. */
export const LOOK_ALIKE = 16384;
/** It is not hidden, yet shows nothing of its own: an odd space, a Braille blank, private use or a noncharacter. */
export const BLANK = 32768;
