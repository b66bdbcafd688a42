/** Text is scanned in windows of this many bytes. */
export const WINDOW = 262144;
/** A finding that is longer than this, disguises and all, can be missed where two windows meet. */
export const WINDOW_OVERLAP = 16384;
