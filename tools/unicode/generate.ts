// Writes src/unicode/generated/. Run it with `deno task unicode`; confusables.ts says what that needs.

import { versions } from "node:process";
import * as Trait from "../../src/unicode/trait_bits.ts";
import { writeGenerated } from "../generated.ts";
import * as data from "./data.ts";
import { lookAlikes } from "./confusables.ts";
import { folds } from "./folds.ts";

if (!data.UNICODE_VERSION.startsWith(versions.unicode!)) {
  throw new Error(`Folding uses the runtime's data, which is Unicode ${versions.unicode}, not ${data.UNICODE_VERSION}`);
}

function write(file: string, tables: Record<string, string>): void {
  const ascii = (text: string) =>
    JSON.stringify(text).replace(/[^ -~]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
  const origin = `tools/unicode from Unicode ${data.UNICODE_VERSION}, data by Unicode, Inc`;
  const body = Object.entries(tables).map(([name, text]) => `export const ${name}: string = ${ascii(text)};`);
  writeGenerated(`unicode/generated/${file}`, origin, body.join("\n"));
}

const BRAILLE_BLANK = 0x2800;

const category = (...names: string[]) => data.codePoints(...names.map((name) => `General_Category/${name}`));
const base36 = (value: number) => value.toString(36);
const toCodePoints = (text: string) => [...text].map((character) => character.codePointAt(0)!);

const hidden = (await category("Control", "Format", "Surrogate", "Line_Separator", "Paragraph_Separator"))
  .union(await data.codePoints("Binary_Property/Default_Ignorable_Code_Point"));
const letters = (await category("Letter")).difference(hidden);
const marks = (await category("Mark")).difference(hidden);
const written = letters.union(marks);
const joiningTypes = ["Dual_Joining", "Right_Joining", "Left_Joining", "Join_Causing"];
const syllabic = ["Consonant", "Consonant_Dead", "Vowel_Independent", "Vowel_Dependent", "Virama", "Pure_Killer"]
  .concat("Invisible_Stacker", "Nukta", "Bindu", "Visarga", "Tone_Mark", "Consonant_Medial", "Register_Shifter");

// Script extensions also hold punctuation and accents that Latin text uses.
const rightToLeftScript = (await data.codePoints(
  ...["Right_To_Left", "Arabic_Letter", "Arabic_Number"].map((name) => `Bidi_Class/${name}`),
  ...["Arabic", "Hebrew", "Syriac", "Thaana", "Nko", "Adlam"].map((name) => `Script_Extensions/${name}`),
)).difference(hidden).difference(await data.codePoints("Script_Extensions/Latin", "Block/General_Punctuation"));

const alikes = lookAlikes().filter(({ codePoint }) => !hidden.has(codePoint));
const spaces = (await category("Space_Separator")).add(BRAILLE_BLANK).difference(new Set([0x20]));
const blanks = spaces.union(await category("Private_Use"))
  .union(await data.codePoints("Binary_Property/Noncharacter_Code_Point"));

const traitSets: [number, Set<number>][] = [
  [Trait.HIDDEN, hidden],
  [Trait.LETTER, letters],
  [Trait.MARK, marks],
  [Trait.SPACE, await data.codePoints("Binary_Property/White_Space")],
  [
    Trait.USES_JOINERS,
    (await data.codePoints(
      ...joiningTypes.map((type) => `Joining_Type/${type}`),
      ...syllabic.map((type) => `Indic_Syllabic_Category/${type}`),
      "Script_Extensions/Arabic",
    )).intersection(written).difference(await data.codePoints("Block/Combining_Diacritical_Marks")),
  ],
  [
    Trait.USES_ZWSP,
    await data.scripts("Thai Lao Khmer Myanmar Tai_Tham Tai_Le New_Tai_Lue Tai_Viet Javanese Balinese Tibetan"),
  ],
  [
    Trait.RIGHT_TO_LEFT,
    (await data.codePoints("Bidi_Class/Right_To_Left", "Bidi_Class/Arabic_Letter")).intersection(letters),
  ],
  [Trait.RIGHT_TO_LEFT_SCRIPT, rightToLeftScript],
  [Trait.MONGOLIAN, (await data.scripts("Mongolian")).intersection(letters)],
  [Trait.IDEOGRAPH, await data.codePoints("Binary_Property/Unified_Ideograph")],
  [Trait.EAST_ASIAN, (await data.scripts("Han Hiragana Katakana Hangul")).add(0x30fc).intersection(letters)],
  [Trait.VIRAMA, await data.codePoints("Indic_Syllabic_Category/Virama")],
  [Trait.SELECTOR, await data.codePoints("Binary_Property/Variation_Selector")],
  [Trait.LOOK_ALIKE, new Set(alikes.map(({ codePoint }) => codePoint))],
  [Trait.BLANK, blanks],
  [Trait.NUMBER_SIGN, await data.codePoints("Binary_Property/Prepended_Concatenation_Mark")],
];

/** Stretches of code points with the same value, as [first, count, value]. */
function stretches(valueOf: (codePoint: number) => number): [number, number, number][] {
  const found: [number, number, number][] = [];
  for (let codePoint = 0; codePoint <= 0x10ffff; codePoint++) {
    const last = found.at(-1);
    if (last?.[2] === valueOf(codePoint)) last[1]++;
    else found.push([codePoint, 1, valueOf(codePoint)]);
  }
  return found;
}

write("traits.ts", {
  HIDDEN_RANGES: stretches((codePoint) => Number(hidden.has(codePoint))).filter(([, , isHidden]) => isHidden)
    .map(([first, count]) => `\\u{${first.toString(16)}}-\\u{${(first + count - 1).toString(16)}}`).join(""),
  TRAIT_STRETCHES: stretches((codePoint) =>
    traitSets.reduce((bits, [bit, set]) => set.has(codePoint) ? bits | bit : bits, 0)
  )
    .map(([, count, bits]) => `${base36(count)} ${base36(bits)}`).join(" "),
});

/** Sorted sequences that hold a hidden character. Each starts with how many code points it shares with the one before. */
function packSequences(sequences: Iterable<string>): string {
  let previous: number[] = [];
  return [...sequences].sort().map(toCodePoints).filter((points) => points.some((point) => hidden.has(point)))
    .map((points) => {
      const shared = points.findIndex((point, index) => point !== previous[index]);
      previous = points;
      return [shared, ...points.slice(shared)].map(base36).join(".");
    }).join(" ");
}

const rgi = new Set(await data.sequences("RGI_Emoji"));
write("sequences.ts", {
  RGI_EMOJI: packSequences(rgi),
  UNQUALIFIED_EMOJI: packSequences(new Set(await data.sequences("Emoji_Test")).difference(rgi)),
  // A digit or `#` with a selector is no emoji, and would hide in code.
  VARIATION_PAIRS: packSequences(new Set((await data.variationPairs()).filter((pair) => pair.charCodeAt(0) > 0x7f))),
});

let lastFolded = 0;
write("folds.ts", {
  FOLDS: [...folds()].map(({ codePoint, text, kind }) => {
    const step = codePoint - lastFolded;
    lastFolded = codePoint;
    return `${step === 1 ? "" : base36(step)}:${kind}${text}`;
  }).join("\n"),
});

write("look_alikes.ts", {
  LOOK_ALIKES: alikes.map(({ codePoint, text, isTwin }) => `${base36(codePoint)}:${Number(isTwin)}${text}`).join("\n"),
});

const names = await data.characterNames();
const named = [...hidden, ...spaces, ...alikes.map(({ codePoint }) => codePoint)];
write("names.ts", {
  NAMES: named.sort((a, b) => a - b).filter((point) => /^[A-Z][A-Z\d -]+$/.test(names.get(point) ?? ""))
    .map((point) => `${base36(point)}:${names.get(point)}`).join("\n"),
});
