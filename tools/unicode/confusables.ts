// The confusables of UTS 39. No npm package has the current ones, so they are read from ICU 78, which has Unicode 17's:
//
//   micromamba create -p icu -c conda-forge icu=78
//   ICU_LIBRARY=icu/lib/libicui18n.so.78 deno task unicode

const LONGEST_SKELETON = 64;
const LAST_CODE_POINT = 0x2ffff;

const { symbols: icu } = Deno.dlopen(Deno.env.get("ICU_LIBRARY") ?? "libicui18n.so.78", {
  uspoof_open_78: { parameters: ["buffer"], result: "pointer" },
  uspoof_getSkeletonUTF8_78: {
    parameters: ["pointer", "u32", "buffer", "i32", "buffer", "i32", "buffer"],
    result: "i32",
  },
});
const status = new Int32Array(1);
const checker = icu.uspoof_open_78(status);

/** What the character is confused with, unless that is itself. */
export function skeletonOf(character: string): string | undefined {
  const input = new TextEncoder().encode(character);
  const output = new Uint8Array(LONGEST_SKELETON);
  const length = icu.uspoof_getSkeletonUTF8_78(checker, 0, input, input.length, output, output.length, status);
  if (status[0] > 0) throw new Error(`ICU failed with status ${status[0]}`);
  const skeleton = new TextDecoder().decode(output.subarray(0, length));
  return skeleton === character.normalize("NFD") && skeleton.length > 1 || skeleton === character
    ? undefined
    : skeleton;
}

/** In common fonts these are drawn just as the Latin letter is. Small Greek letters, but for a few, are not. */
const TWINS =
  /[\p{sc=Cyrillic}\p{sc=Armenian}\p{sc=Cherokee}\p{sc=Lisu}\p{sc=Coptic}\u03bf\u03f2\u03f3]|(?=\p{Lu})\p{sc=Greek}/u;

const ONLY_SIMILAR = /[\u0417\u042c\u0431\u0433\u0448]/;

/** A skeleton writes `m` as `rn`, `I` as `l`, and `"` as two apostrophes. */
function asciiFor(character: string): string | undefined {
  const compatible = character.normalize("NFKC");
  const isOneLetterOrSign = /^[!-/:-~]$/.test(compatible) && !/\p{Lm}|[\u00aa\u00ba]/u.test(character);
  if (isOneLetterOrSign) return compatible;
  const skeleton = skeletonOf(character) ?? "";
  if (skeleton === "l" && /\p{Lu}/u.test(character)) return "I";
  const ascii = { "rn": "m", "''": '"' }[skeleton] ?? skeleton;
  return /^[!-~]$/.test(ascii) ? ascii : undefined;
}

/** Every visible character that passes for one of ASCII. */
export function lookAlikes(): { codePoint: number; text: string; isTwin: boolean }[] {
  const found = [];
  for (let codePoint = 0x80; codePoint <= LAST_CODE_POINT; codePoint++) {
    const character = String.fromCodePoint(codePoint);
    const text = /[\p{C}\p{M}\p{Z}]/u.test(character) ? undefined : asciiFor(character);
    if (text !== undefined) {
      found.push({ codePoint, text, isTwin: TWINS.test(character) && !ONLY_SIMILAR.test(character) });
    }
  }
  return found;
}
