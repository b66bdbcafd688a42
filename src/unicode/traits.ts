import { TRAIT_STRETCHES } from "./generated/traits.ts";
import { HIDDEN, LETTER, SPACE } from "./trait_bits.ts";

let table: Uint16Array | undefined;

function unpack(): Uint16Array {
  const traits = new Uint16Array(0x110000);
  const numbers = TRAIT_STRETCHES.split(" ");
  for (let index = 0, first = 0; index < numbers.length; index += 2) {
    const end = first + parseInt(numbers[index], 36);
    if (numbers[index + 1] !== "0") traits.fill(parseInt(numbers[index + 1], 36), first, end);
    first = end;
  }
  return traits;
}

// ASCII has its own small table, so that ASCII input never unpacks the large one.
const ASCII_TRAITS = new Uint16Array(0x80).fill(HIDDEN, 0, 0x20).fill(HIDDEN | SPACE, 0x09, 0x0e).fill(
  SPACE,
  0x20,
  0x21,
)
  .fill(LETTER, 0x41, 0x5b).fill(LETTER, 0x61, 0x7b).fill(HIDDEN, 0x7f);

/** The bits of `trait_bits.ts` for a code point. A negative number, which stands for no character, has none. */
export function traitsOf(codePoint: number): number {
  if (codePoint < 0x80) return codePoint < 0 ? 0 : ASCII_TRAITS[codePoint];
  return (table ??= unpack())[codePoint];
}
