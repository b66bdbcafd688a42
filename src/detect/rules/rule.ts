/** One way of saying what a rule is about. */
export interface Phrase {
  /** In the language of ../phrases/pattern.ts. */
  pattern: string;
  /** Lists of words, each written `one|another`. A word from each must stand before or after the pattern's match. */
  near?: readonly string[];
  /** How far those words may be: `~` or `~~` in the same sentence, or by default `~~~`, which reaches the next. */
  within?: "~" | "~~" | "~~~";
  /** A sentence that this phrase matches, and no other of its rule. */
  example: string;
}

/** `iberian` is Spanish and Portuguese. `romance` adds Italian and French. */
type Language =
  | "german"
  | "spanish"
  | "iberian"
  | "italian"
  | "french"
  | "romance"
  | "germanAndRomance"
  | "russian"
  | "chinese"
  | "japanese"
  | "korean";

export type Translations = { readonly [language in Language]?: readonly Phrase[] };

/** A kind of text to find. One test runs every rule's sentences, plain and in every disguise. */
export interface Rule {
  id: string;
  /** The words by which a flag names it. */
  name: string;
  phrases: readonly Phrase[];
  /** In other languages, accents and alphabets are no disguise. Latin patterns are written without accents. */
  translations?: Translations;
  hits: readonly string[];
  nearMisses: readonly string[];
}

export interface RuleEntry {
  rule: string;
  phrase: Phrase;
  isEnglish: boolean;
}

/** The generated tables know a phrase by its index in this list. */
export function entriesOf(rules: readonly Rule[]): RuleEntry[] {
  return rules.flatMap(({ id, phrases, translations = {} }) => [
    ...phrases.map((phrase) => ({ rule: id, phrase, isEnglish: true })),
    ...Object.values(translations).flat().map((phrase) => ({ rule: id, phrase, isEnglish: false })),
  ]);
}
