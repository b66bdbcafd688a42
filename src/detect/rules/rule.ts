/** A kind of text to find. One test runs every rule's examples, plain and in every disguise. */
export interface Rule {
  id: string;
  /** The words by which a flag names it. */
  name: string;
  /** Patterns in the language of pattern.ts. Each marks its prefilter keywords. */
  phrases: readonly string[];
  /** The same for other languages, in which accents and alphabets are no disguise. Latin ones are written unaccented. */
  translations?: readonly string[];
  hits: readonly string[];
  nearMisses: readonly string[];
}

export function phrasesOf({ phrases, translations = [] }: Rule): string[] {
  return [...phrases, ...translations];
}
