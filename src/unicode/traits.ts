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
const ASCII_TRAITS = Uint16Array.from({ length: 0x80 }, (_, byte) => {
  const character = String.fromCharCode(byte);
  if (/[a-z]/i.test(character)) return LETTER;
  return (/[^ -~]/.test(character) ? HIDDEN : 0) | (/\s/.test(character) ? SPACE : 0);
});

/** The bits of `trait_bits.ts` for a code point. A negative number, which stands for no character, has none. */
export function traitsOf(codePoint: number): number {
  if (codePoint < 0x80) return codePoint < 0 ? 0 : ASCII_TRAITS[codePoint];
  return (table ??= unpack())[codePoint];
}
